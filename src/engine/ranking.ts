import { quote, refuse } from '../input/errors.ts';
import { findName, unknownName } from '../input/names.ts';
import { isGroup } from '../input/raw.ts';
import type { ConditionChances, ConditionName, Risk } from './results.ts';

/** The greatest number below 1. */
export const NEARLY_CERTAIN = 1 - Number.EPSILON / 2;

/** Keeps rounding from showing an uncertain thing as impossible or certain. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), NEARLY_CERTAIN);
}

/** Numbers this close are one number, reached by two routes of rounding. */
const SAME_WITHIN = 1e-12;

export function isGreater(a: number, b: number): boolean {
  return a > b * (1 + SAME_WITHIN);
}

function order(a: number, b: number): number {
  return isGreater(a, b) ? 1 : isGreater(b, a) ? -1 : 0;
}

function sumOf(chances: readonly number[], from: number, to: number): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += chances[index] as number;
  return sum;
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
  const [chances, rank] = [Object.values(conditions), names.indexOf(name)];
  const worse = sumOf(chances, rank, chances.length);
  return worse === 0 ? 0 : sumOf(chances, 0, rank) === 0 ? 1 : uncertain(worse);
}

/** A risk as figures that can be averaged: the chance of each condition, and then the mean lethal and total damage. */
export type Rating = readonly number[];

export function ratingOf({ conditions = {}, lethal, total }: Risk): Rating {
  return [...Object.values(conditions), lethal.mean, total.mean];
}

/** The rating of a group. One who has no hit points counts as unhurt, and by its damage. */
export function meanRating(ratings: readonly Rating[]): Rating {
  if (ratings.length === 1) return ratings[0] as Rating;
  const length = Math.max(...ratings.map((rating) => rating.length));
  const whole = ratings.map((rating) =>
    rating.length < length ? [1, ...Array(length - 3).fill(0), ...rating] : rating,
  );
  return Array.from({ length }, (_, index) => whole.reduce((sum, rating) => sum + rating[index], 0) / ratings.length);
}

/**
 * Negative if `a` is the lesser risk: by the chance of the worst condition, then of the next worst or worse, and so
 * on, then by mean lethal and mean total damage.
 */
export function compareRatings(a: Rating, b: Rating): number {
  const count = a.length - 2;
  for (let rank = count - 1; rank > 0; rank--) {
    const ours = sumOf(a, rank, count);
    const theirs = sumOf(b, rank, count);
    // Near certainty, only the chance of getting off lighter has digits left to compare.
    const found = ours > 0.5 && theirs > 0.5 ? order(sumOf(b, 0, rank), sumOf(a, 0, rank)) : order(ours, theirs);
    if (found !== 0) return found;
  }
  return order(a[count] as number, b[count] as number) || order(a[count + 1] as number, b[count + 1] as number);
}

export function compareRisks(a: Risk, b: Risk): number {
  return compareRatings(ratingOf(a), ratingOf(b));
}
