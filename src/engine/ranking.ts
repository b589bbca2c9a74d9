import { quote, refuse } from '../input/errors.ts';
import { findName, unknownName } from '../input/names.ts';
import { isGroup } from '../input/raw.ts';
import { uncertain } from './odds.ts';
import type { ConditionChances, ConditionName, Risk } from './results.ts';

/** Numbers this close are one number, reached by two routes of rounding. */
const SAME_WITHIN = 1e-12;

export function isGreater(a: number, b: number): boolean {
  return a > b * (1 + SAME_WITHIN);
}

function order(a: number, b: number): number {
  return isGreater(a, b) ? 1 : isGreater(b, a) ? -1 : 0;
}

/** The chances of a milder condition than the one of this rank, and of that one or a worse. */
function sidesOf(chances: readonly number[], rank: number): [milder: number, worse: number] {
  let milder = 0;
  let worse = 0;
  for (let index = 0; index < chances.length; index++) {
    if (index < rank) milder += chances[index] as number;
    else worse += chances[index] as number;
  }
  return [milder, worse];
}

/** The chance of a condition or a worse one. */
export function chanceOfOrWorse(conditions: ConditionChances, condition: ConditionName): number {
  if (!isGroup(conditions) || !Object.values(conditions).every((chance) => typeof chance === 'number')) {
    refuse(
      ['conditions'],
      `${quote(conditions)} is not the conditions of a result. Those need hit points in the scene.`,
    );
  }
  const names = Object.keys(conditions);
  const name =
    (typeof condition === 'string' && findName(condition, names)) ||
    refuse(['condition'], unknownName(condition, 'condition of these rules', names));
  const [milder, worse] = sidesOf(Object.values(conditions), names.indexOf(name));
  return worse === 0 ? 0 : milder === 0 ? 1 : uncertain(worse);
}

/**
 * Negative if `a` is the lesser risk: by the chance of the worst condition, then of the next worst or worse, and so
 * on, then by mean lethal and mean total damage.
 */
export function compareRisks(a: Risk, b: Risk): number {
  const ours = Object.values(a.conditions ?? {});
  const theirs = Object.values(b.conditions ?? {});
  for (let rank = ours.length - 1; rank > 0; rank--) {
    const [ourMilder, ourWorse] = sidesOf(ours, rank);
    const [theirMilder, theirWorse] = sidesOf(theirs, rank);
    // Near certainty, only the chance of getting off lighter has digits left to compare.
    const found = ourWorse > 0.5 && theirWorse > 0.5 ? order(theirMilder, ourMilder) : order(ourWorse, theirWorse);
    if (found !== 0) return found;
  }
  return order(a.lethal.mean, b.lethal.mean) || order(a.total.mean, b.total.mean);
}
