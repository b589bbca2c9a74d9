import { DAMAGED_LINK, decodeLink } from '../../files/link.ts';
import { describeRules, type KeptRoll, type RulesInput } from '../../index.ts';
import { isGroup } from '../../input/raw.ts';
import { refuse } from '../work/attempt.ts';
import { queue } from './answer.ts';
import { type Draft, fitsScene, isSame, omit } from './draft.ts';
import { members, rows } from './fallers.ts';
import { change } from './history.ts';
import { changedHealthText, openScene } from './place-scene.ts';
import { fall, isFallLogged, PART_KEYS, setup } from './session.ts';
import { fromFirstFormat, withCreatureIds } from './upgrade.ts';

/** All that a link holds. A house rule is inside the scene. */
export interface Shared {
  readonly scene: Draft;
  /** Each faller's rolls. */
  readonly rolls?: readonly (readonly KeptRoll[])[] | undefined;
  readonly isAsking?: boolean | undefined;
  /** Like the ids in the scene, it means something only on the device that made the link. */
  readonly fallId?: string | undefined;
}

export async function readLink(text: string): Promise<Shared> {
  const { format, contents } = await decodeLink(text);
  const { scene, rolls = [], ids = [], fallId = '' } = contents;
  const isWhole =
    fitsScene(scene) &&
    Array.isArray(rolls) &&
    rolls.every((ofFaller) => Array.isArray(ofFaller) && ofFaller.every(isGroup)) &&
    Array.isArray(ids) &&
    [...ids, fallId].every((id) => typeof id === 'string');
  if (!isWhole) refuse(DAMAGED_LINK);
  describeRules(scene.rules as RulesInput);
  if (format === 1) return fromFirstFormat(scene, contents);
  const { issues } = rolls.flat().length > 0 ? await queue.run('answer', [scene, { keep: rolls, dice: [] }]) : {};
  if (issues?.some(({ keys }) => keys[0] === 'keep')) refuse(DAMAGED_LINK);
  return { ...contents, scene: withCreatureIds(scene, ids) };
}

/** Shows a link's fall. Nothing that is saved on the device changes. */
export function openLink({ scene, rolls = [], isAsking, fallId }: Shared): void {
  const sheetIn = (facts: Draft): Draft => omit(facts, 'id', ...PART_KEYS);
  change('opening the link', () => {
    // Someone else's Mira is not this party's Mira, unless they agree in every number.
    const { changed } = openScene(scene, (facts) => [
      ...members.peek().filter(({ id }) => id === facts.id),
      ...members.peek().filter(({ name, faller }) => name !== '' && isSame(sheetIn(faller), sheetIn(facts))),
    ]);
    const made = rows.peek().map(({ id }, index) => [id, rolls[index] ?? []] as const);
    fall.value = {
      id: fallId || fall.peek().id,
      rolls: Object.fromEntries(made.filter(([, kept]) => kept.length > 0)),
      isAsking: isAsking === true,
    };
    if (!isFallLogged.peek() || setup.peek().falling.length === 0) return changedHealthText(changed, 'link');
    fall.value = { ...fall.peek(), appliedTo: scene };
    return undefined;
  });
}
