import type { Dice } from '../dice/pool.ts';
import { refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { formatNumber } from '../text/words.ts';
import type { Check, Place } from './check.ts';

/** Dice of one side are not rolled. */
export interface Pool extends Dice {
  readonly nonlethal?: boolean | undefined;
  /** Rolled until it fails or no dice are left. Each pass removes a die. */
  readonly streak?: Check | undefined;
}

/** A change to the damage once it is rolled, in whole numbers and never below 0. */
export interface Adjustment {
  /** `add` counts only if there is damage; `scale` multiplies by `amount / over` and rounds down. */
  readonly kind: 'subtract' | 'add' | 'scale' | 'cap';
  readonly amount: number;
  readonly over?: number;
  readonly clause: string;
  /** What causes it, for the line that is read aloud, such as "Slow Fall". */
  readonly cause?: string;
  /** The explanation, shown only if the damage changes. */
  say(before: number, after: number): string;
}

/** Turns one part in `oneIn` of the adjusted damage non-lethal, rounding down. */
export interface Conversion {
  readonly oneIn: number;
  readonly clause: string;
  /** The explanation, where the split needs one. */
  say?(lethal: number, nonlethal: number): string | undefined;
}

/** What the creature that is landed on takes of an impact. */
export interface Share {
  /** The share is taken before this adjustment of the faller's, or else after them all. */
  readonly before?: Adjustment;
  readonly adjustments: readonly Adjustment[];
  readonly knocksProne?: boolean;
  /** It comes of that creature's own critical failure. */
  readonly isCritical?: boolean;
}

/** The damage of hitting one surface, as data, so that rolling it and working out its odds need no rule of their own. */
export interface Impact {
  readonly pools?: readonly Pool[] | undefined;
  /** It may be negative, but the damage never is. */
  readonly flat?: number | undefined;
  /** A streak takes off each die's part of `flat` with the die. */
  readonly flatGoesWithDice?: boolean | undefined;
  readonly adjustments?: readonly Adjustment[] | undefined;
  readonly conversion?: Conversion | undefined;
  /** Lethal damage in the same blow, in parts that have their own adjustments and none of those. */
  readonly extra?: readonly Impact[] | undefined;
  /** The type of damage of such a part. */
  readonly type?: string | undefined;
  /** It comes of the creature's own critical failure. */
  readonly isCritical?: boolean | undefined;
  readonly share?: Share | undefined;
  /** Such as "at the ledge after 25 ft". */
  readonly where?: string | undefined;
  /** What tells this damage roll from the faller's others. Without it, `where` does. */
  readonly at?: Place | undefined;
}

export interface Damage {
  readonly lethal: number;
  readonly nonlethal: number;
}

export const NO_DAMAGE: Damage = { lethal: 0, nonlethal: 0 };

export function adjust(damage: number, { kind, amount, over = 1 }: Adjustment): number {
  switch (kind) {
    case 'subtract':
      return Math.max(0, damage - amount);
    case 'add':
      return damage > 0 ? damage + amount : 0;
    case 'scale':
      return Math.floor((damage * amount) / over);
    case 'cap':
      return Math.min(damage, amount);
  }
}

/** Is told of each adjustment that changes the damage. */
type OnChange = (adjustment: Adjustment, before: number, after: number) => void;

/**
 * What the impact deals, before its `extra`, when its lethal dice and flat amount come to `rolled`. An adjustment
 * works on the damage of both kinds together, and on the lethal part; the difference is non-lethal.
 */
export function settle(
  { adjustments, conversion }: Impact,
  rolled: number,
  rolledNonlethal: number,
  onChange?: OnChange,
): Damage {
  let lethal = Math.max(0, rolled);
  let total = Math.max(0, rolled + rolledNonlethal);
  if (adjustments) {
    for (const adjustment of adjustments) {
      const after = adjust(total, adjustment);
      if (after !== total) onChange?.(adjustment, total, after);
      total = after;
      lethal = adjust(lethal, adjustment);
    }
  }
  if (conversion) lethal -= Math.floor(lethal / conversion.oneIn);
  return { lethal, nonlethal: total - lethal };
}

/** The flat amount once a streak has left this many of the dice. */
export function flatFor({ flat = 0, flatGoesWithDice, pools }: Impact, diceLeft: number): number {
  return flatGoesWithDice && pools?.[0] ? Math.trunc((flat * diceLeft) / pools[0].count) + 0 : flat;
}

/** The same dice, as the creature that is landed on takes them. */
export function shareOf(
  { pools, flat, adjustments = [] }: Impact,
  { before, adjustments: own, isCritical }: Share,
  cap: { readonly amount: number; readonly clause: string } | undefined,
): Impact {
  const first = before ? adjustments.slice(0, adjustments.indexOf(before)) : adjustments;
  const capped = cap ? [{ ...cap, kind: 'cap', say: () => `It is held to ${cap.amount}.` } as const] : [];
  return { pools, flat, adjustments: [...first, ...own, ...capped], isCritical };
}

/** Whether the damage is just the sum of its parts. */
export function isPlain({ adjustments, conversion, flat = 0, flatGoesWithDice }: Impact): boolean {
  return !adjustments?.length && !conversion && flat >= 0 && !flatGoesWithDice;
}

export function diceIn({ pools, extra }: Impact): number {
  let dice = 0;
  if (extra) for (const part of extra) dice += diceIn(part);
  if (pools) for (const pool of pools) dice += pool.count;
  return dice;
}

/** The damage when every die shows its highest face. */
export function maxDamageOf(impact: Impact): Damage {
  let rolled = impact.flat ?? 0;
  let rolledNonlethal = 0;
  for (const { count, sides, nonlethal } of impact.pools ?? []) {
    if (nonlethal) rolledNonlethal += count * sides;
    else rolled += count * sides;
  }
  const damage = settle(impact, rolled, rolledNonlethal);
  if (!impact.extra) return damage;
  const lethal = impact.extra.reduce((sum, part) => sum + maxDamageOf(part).lethal, damage.lethal);
  return { lethal, nonlethal: damage.nonlethal };
}

export function checkSize(dice: number, flatDamage: number): void {
  if (dice > LIMITS.dice) {
    refuse(
      ['height'],
      `This fall needs ${formatNumber(dice)} dice or more, past the limit of ${formatNumber(LIMITS.dice)}.`,
    );
  }
  if (flatDamage > LIMITS.damage) {
    refuse(
      ['height'],
      `This fall deals ${formatNumber(flatDamage)} or more, past the limit of ${formatNumber(LIMITS.damage)}.`,
    );
  }
}
