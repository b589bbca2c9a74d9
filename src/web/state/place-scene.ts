import { healthText, isHealthKey, partyCreatures } from '../../index.ts';
import { listed } from '../../text/words.ts';
import { newId } from './device.ts';
import { agree, type Facts, type Other, omit, pick, withOthers } from './facts.ts';
import { called, members, rowsWith } from './fallers.ts';
import { withRulings } from './rules.ts';
import { PART_KEYS, setup, startAfresh, withPlaceIds } from './session.ts';

const isPartKey = (key: string): boolean => PART_KEYS.includes(key) || key === 'spell';

/** Someone else's Mira is not this party's Mira, unless they agree in every number. */
function twinOf(facts: Facts): string | undefined {
  const sheetIn = (each: Facts): Facts => omit(each, 'id', ...PART_KEYS);
  return members.peek().find(({ name, faller }) => name && agree(sheetIn(faller), sheetIn(facts)))?.id;
}

/**
 * Within a change: replaces all that is set up with this scene, in which anyone without a known id is a stranger.
 * Only a line can give a member other hit points, so it returns a sentence about those that a link or a file gave.
 */
export function openScene(scene: Facts, source: 'line' | 'file' | 'link'): string {
  const { fallers = [], bystanders = [], rulings = {}, ...world } = scene;
  const all = [fallers, bystanders].flat() as Facts[];
  // A stranger who is landed on needs a row too, or it could never be added.
  for (const { landsOn: below } of all as { landsOn?: Other }[])
    if (below?.hp && below.name && !below.id && !called(below.name, all)) all.push(below);
  const placed = all.map((facts) => {
    const [own] = [facts.id, twinOf(facts)].flatMap(rowsWith);
    const known =
      !own?.isStranger || (source === 'line' && setup.peek().byHand.includes(own.memberId)) ? own : undefined;
    return { facts, known, name: facts.name, id: known?.id ?? String(facts.id ?? newId()) };
  });
  const strangers = placed.flatMap(({ facts, known, id }) =>
    known ? [] : { ...pick(facts, (key) => !isPartKey(key)), id },
  );
  const link = (other: Other): Other => {
    const withId = placed.find(({ facts }) => other.id !== undefined && facts.id === other.id);
    const found = withId ?? called(other.name, [...placed, ...partyCreatures(strangers)]);
    if (found) return { ...(all.some((each) => agree(each, other)) ? {} : omit(other, 'name')), id: found.id };
    // Whoever a link names but does not list gets an id too, so that no member is taken for it.
    return source === 'link' && other.name ? { id: `-${other.name}`, ...other } : other;
  };
  const parts = placed.map(({ facts, known, id }) => {
    const sheet: Facts = known?.faller ?? {};
    const isNews = (key: string): boolean => source === 'line' || !(isHealthKey(key) || agree(sheet[key], facts[key]));
    return [id, withOthers(pick(omit(facts, 'id', 'name'), known ? isNews : isPartKey), link)];
  });
  startAfresh({
    world: withRulings(withPlaceIds(withOthers(world, link)), rulings as Facts),
    falling: placed.slice(0, (fallers as Facts[]).length).map(({ id }) => id),
    parts: Object.fromEntries(parts),
    strangers,
  });
  const changed = placed.flatMap(({ facts, known }) => {
    const differs =
      known && Object.keys(facts).some(isHealthKey) && !agree(partyCreatures([facts])[0]?.health, known.health);
    return differs ? `${known.name || 'a member'} has ${healthText(known.health)}` : [];
  });
  return changed.length > 0 ? `The party's hit points are used in place of the ${source}'s: ${listed(changed)}.` : '';
}
