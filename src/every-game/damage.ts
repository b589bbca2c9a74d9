import { type Amount, amountText } from '../dice/pool.ts';
import type { Narrator } from '../engine/check.ts';
import { amountAt, bandAt, type Curve, type Rounding, type StepCurve } from '../engine/curve.ts';
import type { Adjustment, Impact } from '../engine/impact.ts';
import type { Drop } from '../engine/leg.ts';
import type { Rules } from '../engine/ruleset.ts';
import type { Outcome, Referee, Stage } from '../engine/stage.ts';
import { snap } from '../input/length.ts';
import type { SurfaceClass } from '../input/materials.ts';
import { capitalized, counted, feet, formatNumber } from '../text/words.ts';

export const D6_PER_10_FT: StepCurve = { shape: 'perStep', each: { count: 1, sides: 6, flat: 0 }, every: 10 };
export const HALF_THE_DISTANCE: StepCurve = { shape: 'flat', each: { count: 0, sides: 0, flat: 1 }, every: 2 };

/** What the damage curve gives for a distance, within the cap on dice. */
export function damageFor(
  { curve, ruleset }: Rules,
  narrator: Narrator,
  distance: number,
  surface: SurfaceClass,
  rounding?: Rounding,
): Amount {
  const amount = amountAt(curve, distance, surface, rounding);
  narrator.note('damage', () => curveSentence(curve, distance, surface, amount));
  const { maxDice = Infinity, maxDamage = Infinity } = curve;
  if (amount.count > maxDice) {
    // The flat part of a step goes with its dice.
    const capped = {
      count: maxDice,
      sides: amount.sides,
      flat: Math.trunc((amount.flat * maxDice) / amount.count) + 0,
    };
    narrator.note('cap', () => `A fall deals at most ${amountText(capped)}.`);
    return capped;
  }
  const usual = ruleset.curve;
  if (amount.count > (usual.maxDice ?? Infinity))
    narrator.note('cap', () => `The usual cap of ${usual.maxDice} dice does not hold.`);
  if (Math.min(amount.flat, maxDamage) > (usual.maxDamage ?? Infinity)) {
    narrator.note('cap', () => `The usual cap of ${usual.maxDamage} damage does not hold.`);
  }
  return amount;
}

/** An impact of that amount, held to the curve's cap on damage before any other adjustment. */
export function impactOf(
  rules: Rules,
  { count, sides, flat }: Amount,
  drop: Pick<Drop, 'where' | 'at'>,
  others?: readonly Adjustment[],
): Impact {
  return impactOfPools(rules, count > 0 ? [{ count, sides }] : undefined, flat, drop, others);
}

/** The same for dice of several kinds. */
export function impactOfPools(
  { curve: { maxDamage = Infinity } }: Rules,
  pools: Impact['pools'],
  flat: number,
  { where, at }: Pick<Drop, 'where' | 'at'>,
  others?: readonly Adjustment[],
): Impact {
  let most = flat;
  if (pools) for (const { count, sides } of pools) most += count * sides;
  return { pools, flat, adjustments: most > maxDamage ? [capAt(maxDamage), ...(others ?? [])] : others, where, at };
}

export function withAdjustments(impact: Impact, later: readonly Adjustment[]): Impact {
  return { ...impact, adjustments: [...(impact.adjustments ?? []), ...later] };
}

/** The outcome with a change to its impact, and to those of the stages that follow from it. */
export function withEachImpact(
  outcome: Outcome,
  referee: Referee,
  change: (impact: Impact, referee: Referee) => Impact,
): Outcome {
  const next = outcome.next?.map(
    (stage): Stage =>
      (later) =>
        withEachImpact(stage(later), later, change),
  );
  return { ...outcome, next, impact: outcome.impact && change(outcome.impact, referee) };
}

export function dealsDamage({ count, flat }: Amount): boolean {
  return count > 0 || flat > 0;
}

/** `cause` is what does it, such as "resistance". */
export function halving(clause: string, cause: string): Adjustment {
  return {
    kind: 'scale',
    amount: 1,
    over: 2,
    clause,
    cause,
    say: (before, after) => `${capitalized(cause)} halves ${before}, rounding down: ${after}.`,
  };
}

/** Takes feet off a distance, and says why. `reason` is a sentence's subject, such as "Cat Fall". */
export function shorten(
  narrator: Narrator,
  clause: string,
  distance: number,
  by: number,
  reason: () => string,
): number {
  if (by <= 0 || distance <= 0) return distance;
  const shorter = Math.max(0, snap(distance - by));
  narrator.note(clause, () => {
    const change = by === Infinity ? 'ignores any distance' : `makes the fall ${feet(by)} shorter`;
    return `${reason()} ${change}: ${feet(distance)} counts as ${feet(shorter)}.`;
  });
  return shorter;
}

function capAt(amount: number): Adjustment {
  return {
    kind: 'cap',
    amount,
    clause: 'cap',
    say: (before) => `A fall deals at most ${formatNumber(amount)}, not ${formatNumber(before)}.`,
  };
}

function curveSentence(curve: Curve, distance: number, surface: SurfaceClass, amount: Amount): string {
  const result =
    amount.count > 0 ? amountText(amount) : amount.flat > 0 ? `${formatNumber(amount.flat)} damage` : 'no damage';
  if (distance <= 0) return 'No distance is left, so there is no damage.';
  if (distance < (curve.from ?? 0)) return `A fall of less than ${feet(curve.from ?? 0)} is harmless.`;
  if (curve.shape === 'table') {
    const band = bandAt(curve, distance);
    return `${feet(distance)} is in the table's row up to ${feet(band.upTo)}, which gives ${result} for ${band[surface] ? surface : 'firm'}.`;
  }
  const { each, every, beyond, round = 'down' } = curve;
  if (each.count === 0 && each.flat === 1 && every === 2 && !beyond && curve.shape === 'flat') {
    const rounded = distance % 2 === 0 ? '' : `, rounded ${round === 'nearest' ? 'off' : round},`;
    return `Half of ${feet(distance)}${rounded} is ${result}.`;
  }
  const rate = each.count > 0 ? amountText(each) : counted(each.flat, 'point');
  const step = every === 1 ? 'foot' : feet(every);
  const per =
    curve.shape === 'cumulative' ? `for the first ${step}, twice that for the second and so on` : `per ${step}`;
  return `${feet(distance)}, at ${rate} ${per}${beyond ? ` beyond ${feet(beyond)}` : ''}, is ${result}.`;
}
