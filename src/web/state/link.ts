import { batch } from '@preact/signals';
import { DAMAGED_LINK, decodeLink } from '../../files/link.ts';
import { describeRules, healthText, type KeptRoll, type RulesInput } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { isGroup } from '../../input/raw.ts';
import { isSame } from '../../party/entries.ts';
import { listed } from '../../text/words.ts';
import { queue } from './answer.ts';
import { type Draft, fitsScene, pick, tidy } from './draft.ts';
import { fall } from './fall.ts';
import { cast, creatures, lineup, ROLE_KEYS, type Row } from './fallers.ts';
import { confirm } from './messages.ts';
import { isLogged, saved } from './party.ts';
import { placeScene } from './place-scene.ts';
import { restoreSession } from './session.ts';

/** All that a link holds. A house rule is inside the scene. */
export interface Shared {
  readonly scene: Draft;
  /** Each faller's rolls. */
  readonly rolls?: readonly (readonly KeptRoll[])[] | undefined;
  readonly isAsking?: boolean | undefined;
  /** The rest means something only on the device that made the link: who is who, and which fall this is. */
  readonly ids?: readonly string[] | undefined;
  readonly fallId?: string | undefined;
  readonly entryId?: string | undefined;
}

export async function readLink(text: string): Promise<Shared> {
  const { format, contents } = await decodeLink(text);
  const { scene, rolls = [], ids = [], fallId = '', entryId = '' } = contents;
  const isWhole =
    fitsScene(scene) &&
    Array.isArray(rolls) &&
    rolls.every((ofFaller) => Array.isArray(ofFaller) && ofFaller.every(isGroup)) &&
    Array.isArray(ids) &&
    [...ids, fallId, entryId].every((id) => typeof id === 'string');
  if (!isWhole) refuse([], DAMAGED_LINK);
  describeRules(scene.rules as RulesInput);
  if (format === 1) return (await import('./first-link.ts')).fromFirstFormat(scene, contents);
  const shared = contents as unknown as Shared;
  if (rolls.flat().length === 0) return shared;
  const { issues } = await queue.run('answer', [scene, { keep: rolls, dice: [] }]);
  return issues?.some(({ keys }) => keys[0] === 'keep') ? refuse([], DAMAGED_LINK) : shared;
}

/** Shows a link's fall. Nothing that is saved on the device changes. */
export function openLink({ scene, rolls = [], isAsking, ids = [], fallId, entryId }: Shared): void {
  const members = creatures.peek().filter(({ home }) => home === saved);
  const sheetIn = (facts: Draft): Draft => pick(tidy(facts), (key) => !ROLE_KEYS.includes(key));
  // Someone else's Mira is not this party's Mira, unless they agree in every number.
  const {
    session,
    ids: placed,
    changed,
  } = placeScene(scene, (facts, index, taken) => {
    const free = members.filter((row) => !taken.has(row));
    const agrees = ({ name, sheet }: Row): boolean => name !== '' && isSame(sheetIn(sheet), sheetIn(facts));
    return free.find(({ id }) => id === ids[index]) ?? free.find(agrees);
  });
  const { falling, standIn } = session.lineup;
  const rollsById = (falling.length > 0 ? falling : [standIn]).map((id, index) => [id, rolls[index] ?? []] as const);
  const opened = {
    id: fallId || session.fall.id,
    rolls: Object.fromEntries(rollsById.filter(([, made]) => made.length > 0)),
    isAsking: isAsking === true,
  };
  batch(() => {
    restoreSession({ ...session, fall: opened });
    if (entryId && isLogged(entryId) && session.guests.fallers.length === 0) {
      const applied = { entryId, cast: { scene, ids: placed }, lineup: lineup.peek(), after: cast.peek().scene };
      fall.value = { ...opened, applied };
    } else if (changed.length > 0) confirm(changedHealthText(changed, 'link'));
  });
}

/** Says that members fall with the hit points that they have now. */
export function changedHealthText(changed: readonly Row[], source: 'link' | 'file'): string {
  const now = changed.map(({ name, health }) => `${name || 'a member'} has ${health && healthText(health)}`);
  return `The party's hit points are used in place of the ${source}'s: ${listed(now)}.`;
}
