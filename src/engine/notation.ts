import { diceText } from '../dice/pool.ts';
import { type Adjustment, adjust, type Impact, type Pool, settle } from './impact.ts';

/** Damage as an expression. `scale` rounds down, and `stopsAtZero` is set where the difference can be negative. */
export type Formula =
  | { kind: 'dice'; count: number; sides: number; nonlethal?: true }
  | { kind: 'flat'; amount: number }
  /** With `unlessZero`, the second of two terms is added only if the first, which is at most `max`, is more than 0. */
  | { kind: 'sum'; terms: Formula[]; unlessZero?: { max: number } }
  | { kind: 'subtract'; of: Formula; amount: number; stopsAtZero: boolean }
  | { kind: 'scale'; of: Formula; amount: number; over: number }
  | { kind: 'cap'; of: Formula; amount: number };

type DiceTerm = Extract<Formula, { kind: 'dice' }>;

function diceTerm({ count, sides, nonlethal }: Pool): DiceTerm {
  return nonlethal ? { kind: 'dice', count, sides, nonlethal } : { kind: 'dice', count, sides };
}

function sumOf(terms: Formula[], flat: number): Formula {
  if (flat > 0 || terms.length === 0) terms.push({ kind: 'flat', amount: flat });
  return terms.length === 1 ? (terms[0] as Formula) : { kind: 'sum', terms };
}

/** The damage of several impacts, with equal dice joined. Dice of another type stay apart, as a save may halve them. */
export function formulaOf(impacts: readonly Impact[], cap = Infinity): Formula {
  const only = impacts.length === 1 && cap === Infinity ? (impacts[0] as Impact) : undefined;
  // The usual fall, one bare pool, is worth a short cut: this runs for every roll and every row.
  if (
    only?.pools?.length === 1 &&
    only.pools[0]?.count &&
    only.pools[0].sides > 1 &&
    !only.flat &&
    !only.adjustments &&
    !only.extra
  )
    return diceTerm(only.pools[0]);
  const dice: DiceTerm[] = [];
  const adjusted: Formula[] = [];
  let flat = 0;
  let max = 0;
  const add = (impact: Impact): void => {
    const pools = impact.pools?.filter(({ count, sides }) => count > 0 && sides > 1) ?? [];
    if (pools.length > 0 && (impact.type || impact.adjustments?.length || (impact.flat ?? 0) < 0)) {
      const term = adjustedTerm(pools, impact);
      if (term.max > 0) adjusted.push(term.formula);
      max += term.max;
      return;
    }
    const ones = (impact.pools ?? []).reduce((sum, { count, sides }) => sum + (sides === 1 ? count : 0), 0);
    const { lethal, nonlethal } = settle(impact, (impact.flat ?? 0) + ones, 0);
    flat += lethal + nonlethal;
    max += lethal + nonlethal;
    for (const pool of pools) {
      max += pool.count * pool.sides;
      const same = dice.find(({ sides, nonlethal }) => sides === pool.sides && !nonlethal === !pool.nonlethal);
      if (same) same.count += pool.count;
      else dice.push(diceTerm(pool));
    }
  };
  for (const impact of impacts) {
    add(impact);
    impact.extra?.forEach(add);
  }
  if (dice.length + adjusted.length === 0) return { kind: 'flat', amount: Math.min(flat, cap) };
  const sum = sumOf(adjusted.length === 0 ? dice : [...dice, ...adjusted], flat);
  return max > cap ? { kind: 'cap', of: sum, amount: cap } : sum;
}

/** An adjustment that changes nothing is left out. */
function adjustedTerm(
  pools: readonly Pool[],
  { flat = 0, adjustments = [] }: Impact,
): { formula: Formula; max: number } {
  const added = Math.max(0, flat);
  let formula = sumOf(pools.map(diceTerm), added);
  let min = pools.reduce((sum, { count }) => sum + count, added);
  let max = pools.reduce((sum, { count, sides }) => sum + count * sides, added);
  const penalty = { kind: 'subtract', amount: added - flat } as Adjustment;
  for (const adjustment of [penalty, ...adjustments]) {
    const { kind, amount, over = 1 } = adjustment;
    if (adjust(min, adjustment) === min && adjust(max, adjustment) === max) continue;
    if (kind === 'subtract') formula = { kind, of: formula, amount, stopsAtZero: min < amount };
    else if (kind === 'scale') formula = { kind, of: formula, amount, over };
    else if (kind === 'cap') formula = { kind, of: formula, amount };
    else
      formula = { kind: 'sum', terms: [formula, { kind: 'flat', amount }], ...(min === 0 && { unlessZero: { max } }) };
    [min, max] = [adjust(min, adjustment), adjust(max, adjustment)];
  }
  return { formula, max };
}

function isOneTerm(formula: Formula): boolean {
  return formula.kind === 'subtract' ? formula.stopsAtZero : formula.kind !== 'sum' || !!formula.unlessZero;
}

/** Notation has no "if". The first remainder moves 0 past the greatest value, and the second brings it back. */
function sumUnlessZero([of, added]: Formula[], max: number): string {
  const step = Number(formulaText(added as Formula)) + 1;
  return `(((${formulaText(of as Formula)} + ${max}) % ${max + 1} + ${step}) % ${max + step})`;
}

export function formulaText(formula: Formula): string {
  switch (formula.kind) {
    case 'dice':
      return diceText(formula);
    case 'flat':
      return String(formula.amount);
    case 'sum':
      return formula.unlessZero
        ? sumUnlessZero(formula.terms, formula.unlessZero.max)
        : formula.terms.map(formulaText).join(' + ');
    case 'subtract': {
      const difference = `${formulaText(formula.of)} - ${formula.amount}`;
      return formula.stopsAtZero ? `max(${difference}, 0)` : difference;
    }
    case 'cap':
      return `min(${formulaText(formula.of)}, ${formula.amount})`;
    case 'scale': {
      const factor = isOneTerm(formula.of) ? formulaText(formula.of) : `(${formulaText(formula.of)})`;
      const product = formula.amount === 1 ? factor : `${factor} * ${formula.amount}`;
      return formula.over === 1 ? product : `floor(${product} / ${formula.over})`;
    }
  }
}

export function notationOf(formula: Formula): Notation {
  return { notation: formulaText(formula), hasDice: formula.kind !== 'flat', formula };
}

/** Damage in dice notation. */
export interface Notation {
  notation: string;
  hasDice: boolean;
  /** The notation as data. */
  formula: Formula;
}
