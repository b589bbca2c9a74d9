import type { Amount } from '../dice/pool.ts';
import { refuse } from '../input/errors.ts';
import { snap } from '../input/length.ts';
import { LIMITS } from '../input/limits.ts';
import type { SurfaceClass } from '../input/materials.ts';
import { feet } from '../text/words.ts';

export type Rounding = 'down' | 'up' | 'nearest';

interface Bounds {
  /** Shorter falls are harmless, and longer ones count in full. */
  readonly from?: number;
  readonly maxDice?: number;
  readonly maxDamage?: number;
}

/** `each` for every step of distance; when cumulative, n times `each` for the nth step. */
export interface StepCurve extends Bounds {
  readonly shape: 'perStep' | 'cumulative' | 'flat';
  readonly each: Amount;
  readonly every: number;
  /** The distance that is free. */
  readonly beyond?: number;
  readonly round?: Rounding;
}

export type Band = { readonly upTo: number; readonly firm: Amount } & { readonly [Class in SurfaceClass]?: Amount };

export interface TableCurve extends Bounds {
  readonly shape: 'table';
  readonly bands: readonly Band[];
}

/** How distance becomes damage. It is data, so that a house rule can replace it. */
export type Curve = StepCurve | TableCurve;

const ROUND = { down: Math.floor, up: Math.ceil, nearest: Math.round };

function stepsIn({ every, beyond = 0, round }: StepCurve, distance: number, rounding: Rounding = 'down'): number {
  return ROUND[round ?? rounding](snap(Math.max(0, distance - beyond) / every));
}

export function bandAt({ bands }: TableCurve, distance: number): Band {
  const band = bands.find(({ upTo }) => distance <= upTo);
  if (band) return band;
  const end = feet(reachOf({ shape: 'table', bands }));
  return refuse(
    ['height'],
    `A drop of ${feet(distance)} is past the house rule's table, which ends at ${end}. Add a row.`,
  );
}

/** The damage for a distance, before the caps. `rounding` counts where the curve has none of its own. */
export function amountAt(curve: Curve, distance: number, surface: SurfaceClass, rounding?: Rounding): Amount {
  if (distance <= 0 || distance < (curve.from ?? 0)) return { count: 0, sides: 0, flat: 0 };
  if (curve.shape === 'table') {
    const band = bandAt(curve, distance);
    return band[surface] ?? band.firm;
  }
  const steps = stepsIn(curve, distance, rounding);
  const times = curve.shape === 'cumulative' ? (steps * (steps + 1)) / 2 : steps;
  return { count: curve.each.count * times, sides: curve.each.sides, flat: curve.each.flat * times + 0 };
}

/** The greatest distance that the curve covers within the limits of dice and damage, however its steps round. */
export function reachOf(curve: Curve): number {
  if (curve.shape === 'table') return curve.bands.at(-1)?.upTo ?? 0;
  const { each, maxDice, maxDamage } = curve;
  const times = Math.min(
    maxDice === undefined ? LIMITS.dice / each.count : Infinity,
    maxDamage === undefined ? LIMITS.damage / Math.abs(each.flat) : Infinity,
  );
  const steps = Math.floor(curve.shape === 'cumulative' ? (Math.sqrt(8 * times + 1) - 1) / 2 : times);
  return (curve.beyond ?? 0) + steps * curve.every;
}
