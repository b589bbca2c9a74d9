import { DAMAGED_LINK, decodeLink } from '../../files/link.ts';
import { describeRules, type KeptRoll, type RulesInput } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { isGroup } from '../../input/raw.ts';
import { queue } from './answer.ts';
import { type Facts, fitsScene } from './facts.ts';
import { rows } from './fallers.ts';
import { change } from './history.ts';
import { openScene } from './place-scene.ts';
import { fall, isFallLogged } from './session.ts';
import { fromFirstFormat, withCreatureIds } from './upgrade.ts';

/** All that a link holds. A house rule is inside the scene. */
interface Shared {
  readonly scene: Facts;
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
  if (!isWhole) refuse([], DAMAGED_LINK);
  describeRules(scene.rules as RulesInput);
  if (format === 1) return fromFirstFormat(scene, contents);
  const { issues } = rolls.flat().length > 0 ? await queue.run('answer', [scene, { keep: rolls, dice: [] }]) : {};
  if (issues?.some(({ keys }) => keys[0] === 'keep')) refuse([], DAMAGED_LINK);
  return { ...contents, scene: withCreatureIds(scene, ids) };
}

/** Shows a link's fall. Nothing that is saved on the device changes. */
export function openLink({ scene, rolls = [], isAsking, fallId }: Shared): void {
  change('opening the link', () => {
    const said = openScene(scene, 'link');
    const made = rows.peek().map(({ id }, index) => [id, rolls[index] ?? []] as const);
    fall.value = {
      id: fallId || fall.peek().id,
      rolls: Object.fromEntries(made.filter(([, kept]) => kept.length > 0)),
      isAsking: isAsking === true,
    };
    if (!isFallLogged.peek()) return said;
    fall.value = { ...fall.peek(), appliedTo: scene };
    return '';
  });
}
