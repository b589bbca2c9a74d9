import type { Band, Curve, StepCurve } from '../../engine/curve.ts';
import { D6_PER_10_FT } from '../../every-game/damage.ts';
import { issueAt, type Keys, Problem } from '../../input/errors.ts';
import { type About, type Checked, group, list, type Reading, required } from '../../input/field.ts';
import { LIMITS } from '../../input/limits.ts';
import { amount, choice, length, number, other, type Value } from '../../input/values.ts';
import { feet } from '../../text/words.ts';

const MAX_BANDS = 500;

/** A number, or `none`, which reads as Infinity. */
function cap(about: About, max: number): Value<number | 'none', number> {
  const { read } = number(about, { min: 1, max });
  return other(about, (value, reading) => {
    if (typeof value === 'string' && /^\s*(none|no|off|unlimited)\s*$/i.test(value)) return Infinity;
    const result = read(value, reading);
    return result instanceof Problem ? new Problem(`${result.message} Write none for no cap.`) : (result as number);
  });
}

const BAND_FIELDS = {
  upTo: required(length({ label: 'Up to', help: 'The greatest distance in this row.' }, { aboveZero: true })),
  firm: required(amount({ label: 'Firm', help: 'The damage on firm ground, and on any class with no column.' })),
  stone: amount({ label: 'Stone', help: 'The damage on stone.' }),
  soft: amount({ label: 'Soft', help: 'The damage on soft ground.' }),
  water: amount({ label: 'Water', help: 'The damage in water.' }),
};

export const DAMAGE_FIELDS = {
  curve: choice({ label: 'Curve', help: 'How distance becomes damage.' }, ['perStep', 'cumulative', 'flat', 'table']),
  dice: amount({ label: 'Dice', help: 'perStep and cumulative: the dice for one step, such as 1d6.' }),
  points: number({ label: 'Points', help: 'flat: the damage for one step.' }, { min: 1, max: LIMITS.bonus }),
  every: length({ label: 'Step', help: 'The length of one step.' }, { aboveZero: true }),
  from: length({ label: 'From', help: 'Shorter falls are harmless, and longer ones count in full.' }),
  beyond: length({ label: 'Beyond', help: 'The distance that is free.' }),
  round: choice({ label: 'Rounding', help: 'How a part of a step is rounded.' }, ['down', 'up', 'nearest']),
  table: list(
    { label: 'Table', help: 'table: rows of rising height, each with the damage by class of surface.' },
    group({ label: 'Row', help: 'One band of heights.' }, BAND_FIELDS),
    MAX_BANDS,
  ),
  maxDice: cap({ label: 'Most dice', help: 'The cap on dice, or none.' }, LIMITS.dice),
  maxDamage: cap({ label: 'Most damage', help: 'The cap on damage, or none.' }, LIMITS.damage),
};

type Changes = Checked<typeof DAMAGE_FIELDS>;

const KEYS_OF_CURVE: Record<Curve['shape'], readonly (keyof Changes)[]> = {
  perStep: ['dice', 'every', 'beyond', 'round', 'maxDice'],
  cumulative: ['dice', 'every', 'beyond', 'round', 'maxDice'],
  flat: ['points', 'every', 'beyond', 'round'],
  table: ['table', 'maxDice'],
};

const POINT_PER_FOOT: StepCurve = { shape: 'flat', each: { count: 0, sides: 0, flat: 1 }, every: 1 };

/** The base's curve with a house rule's changes. Faults go to `reading.issues`. */
export function changeCurve(base: Curve, changes: Changes, reading: Reading): Curve {
  const fault = (keys: Keys, message: string): void => void reading.issues.push(issueAt(keys, message));
  const shape = changes.curve ?? (changes.table ? 'table' : base.shape);
  for (const key of new Set(Object.values(KEYS_OF_CURVE).flat())) {
    if (changes[key] === undefined || KEYS_OF_CURVE[shape].includes(key)) continue;
    fault(['damage', key], `"${key}" makes no sense for a ${shape} curve. Remove it, or set another curve.`);
  }
  const finite = (limit: number | undefined): number | undefined => (limit === Infinity ? undefined : limit);
  const maxDice = shape === 'flat' ? undefined : finite(changes.maxDice ?? base.maxDice);
  const maxDamage = finite(changes.maxDamage ?? base.maxDamage);
  if (shape === 'table')
    return {
      shape,
      bands: checkedBands(changes.table ?? [], maxDice, reading),
      from: changes.from,
      maxDice,
      maxDamage,
    };

  // Steps of points and steps of dice have nothing in common, so a change between them starts afresh.
  const isAlike = base.shape !== 'table' && (base.shape === 'flat') === (shape === 'flat');
  const start = isAlike ? base : shape === 'flat' ? POINT_PER_FOOT : D6_PER_10_FT;
  if (changes.dice?.count === 0)
    fault(['damage', 'dice'], 'These are no dice. For a fixed amount, use the flat curve with points.');
  const points = changes.points === undefined ? undefined : { count: 0, sides: 0, flat: changes.points };
  const { every = start.every, beyond = start.beyond, round = start.round } = changes;
  return {
    shape,
    each: (shape === 'flat' ? points : changes.dice) ?? start.each,
    every,
    from: changes.from,
    beyond,
    round,
    maxDice,
    maxDamage,
  };
}

function checkedBands(
  bands: readonly Band[],
  maxDice: number | undefined,
  { issues, places }: Reading,
): readonly Band[] {
  if (bands.length === 0 && !issues.some(({ path }) => path.startsWith('damage.table'))) {
    issues.push(issueAt(['damage', 'table'], 'A table curve needs rows, such as { upTo: 20 ft, firm: 2d6 }.'));
  }
  bands.forEach((band, index) => {
    const place = places.get(band) ?? [];
    const above = bands[index - 1]?.upTo ?? 0;
    if (band.upTo <= above) {
      issues.push(
        issueAt(
          [...place, 'upTo'],
          `${feet(band.upTo)} is not above the row before, which ends at ${feet(above)}. Put the rows in rising order.`,
        ),
      );
    }
    for (const [column, cell] of Object.entries(band)) {
      if (typeof cell === 'object' && cell.count > (maxDice ?? Infinity)) {
        issues.push(
          issueAt(
            [...place, column],
            `${cell.count} dice are more than the cap of ${maxDice}. Raise maxDice, or set it to none.`,
          ),
        );
      }
    }
  });
  return bands;
}
