import { DAMAGED_LINK } from '../../files/link.ts';
import { parseDice } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { queue, toKeep } from './answer.ts';
import type { Draft } from './draft.ts';
import type { Shared } from './link.ts';
import { warn } from './messages.ts';
import { withIds } from './session.ts';

/** Reads a link of format 1, whose dice are one list in the order in which they were asked for. */
export async function fromFirstFormat(given: Draft, { dice: typed, mode }: Draft): Promise<Shared> {
  if (typeof typed !== 'string' || !['ready', 'auto', 'ask'].includes(mode as string)) refuse([], DAMAGED_LINK);
  const [scene, dice] = [withIds(given), parseDice(typed)];
  if (dice.length === 0) return { scene, isAsking: mode === 'ask' };
  const { result } = await queue.run('replayFirstFormat', [scene, dice, mode === 'auto']);
  if (result) return { scene, rolls: result.fallers.map(({ rolls }) => rolls.map(toKeep)), isAsking: !!result.next };
  warn('A rule of this fall has been corrected since the link was made, so its rolls are asked for again.');
  return { scene };
}
