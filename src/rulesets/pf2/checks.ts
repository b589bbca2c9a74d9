import { type Check, D20 } from '../../engine/check.ts';
import type { Referee } from '../../engine/stage.ts';
import { capitalized } from '../../text/words.ts';

const DEGREES = ['critical failure', 'failure', 'success', 'critical success'] as const;
const CRITICAL_MARGIN = 10;

export type Degree = (typeof DEGREES)[number];

/** Ten over or under the DC is critical, and a natural 20 or 1 then moves the result one degree. */
export function degreeOf({ dc = 0 }: Check, total: number, face: number): Degree {
  const byTotal = total >= dc + CRITICAL_MARGIN ? 3 : total >= dc ? 2 : total > dc - CRITICAL_MARGIN ? 1 : 0;
  const byNatural = face === D20.sides ? 1 : face === 1 ? -1 : 0;
  return DEGREES[byTotal + byNatural] ?? (DEGREES[byTotal] as Degree);
}

export function isSuccess(degree: Degree): boolean {
  return degree === 'success' || degree === 'critical success';
}

export function rollsCheck(check: Check): Check {
  return { ...check, passes: (total, face) => isSuccess(degreeOf(check, total, face)) };
}

export function rollDegree(referee: Referee, check: Check): Degree {
  return referee.grade(
    check,
    (total, face) => degreeOf(check, total, face),
    (degree) => `${capitalized(degree)}.`,
  );
}
