import { healthText, isHealthKey, partyCreatures } from '../../index.ts';
import { listed } from '../../text/words.ts';
import { newId } from './device.ts';
import { type Draft, isSame, mapEach, type Other, omit, pick, withOthers } from './draft.ts';
import { called, type Row } from './fallers.ts';
import { change } from './history.ts';
import { partBeside } from './party.ts';
import { withRulings } from './rules.ts';
import { fall, freshFall, freshSetup, PART_KEYS, setup, withPlaceIds } from './session.ts';

interface Placed {
  readonly facts: Draft;
  readonly id: string;
  readonly name: unknown;
  readonly member: Row | undefined;
}

/**
 * Within a change: replaces all that is set up with this scene. Each of its creatures is the first free member that
 * `candidates` gives, or else a stranger. It returns the members whose hit points are not those that the scene gave.
 */
export function openScene(
  { fallers = [], bystanders = [], rulings = {}, ...world }: Draft,
  candidates: (facts: Draft) => readonly Row[],
  partOf = partBeside,
): { changed: Row[] } {
  const placed: Placed[] = [];
  for (const facts of [fallers, bystanders].flat() as Draft[]) {
    const member = candidates(facts).find((row) => !placed.some(({ id }) => id === row.id));
    placed.push({ facts, member, name: facts.name, id: member?.id ?? String(facts.id ?? newId()) });
  }
  const strangers: Draft[] = [];
  const parts = placed.map(({ facts, id, member }) => {
    if (member) return [id, partOf(member.faller, facts)];
    const isPart = (key: string): boolean =>
      PART_KEYS.includes(key) || Boolean(key === 'spell' && (facts.spell as Draft).by);
    strangers.push({ ...pick(facts, (key) => !isPart(key)), id });
    return [id, pick(facts, isPart)];
  });
  const link = (other: Other): Other => {
    const withId = placed.find(({ facts }) => other.id !== undefined && facts.id === other.id);
    const found = withId ?? called(other.name, [...placed, ...partyCreatures(strangers)]);
    // Whoever the scene names but does not list gets an id too, so that no member is taken for it later.
    return found
      ? { ...omit(other, 'name'), id: found.id }
      : { ...other, id: other.id ?? (other.name && `-${other.name}`) };
  };
  setup.value = {
    ...freshSetup(),
    world: withRulings(withPlaceIds(withOthers(world, link)), rulings as Draft),
    falling: placed.slice(0, (fallers as Draft[]).length).map(({ id }) => id),
    parts: mapEach<Draft, Draft>(Object.fromEntries(parts), (part) => withOthers(part, link)),
    strangers,
  };
  fall.value = freshFall();
  const differs = ({ facts, member }: Placed): boolean =>
    Object.keys(facts).some(isHealthKey) && !isSame(partyCreatures([facts])[0]?.health, member?.health);
  return { changed: placed.filter(differs).flatMap(({ member }) => member ?? []) };
}

/** Says that members fall with the hit points that they have now. */
export function changedHealthText(changed: readonly Row[], source: 'link' | 'file'): string {
  const now = changed.map(({ name, health }) => `${name || 'a member'} has ${healthText(health)}`);
  return now.length > 0 ? `The party's hit points are used in place of the ${source}'s: ${listed(now)}.` : '';
}

export function clearScene(): void {
  change('starting afresh', () => {
    setup.value = freshSetup();
    fall.value = freshFall();
    return 'Started afresh.';
  });
}
