import type { Formula } from '../engine/notation.ts';
import { lastChange } from './figures.ts';

/** How one dice roller writes what ordinary notation has functions for. */
export interface Syntax {
  /** What stands on each side of an operator. */
  readonly gap: string;
  readonly maxDiceInTerm: number;
  /** It refuses a group in braces inside another. */
  readonly isFlat?: boolean;
  /** Why it cannot roll these dice, if it cannot. */
  refusal?(formula: Formula, dice: string): string | undefined;
  atLeastZero(dice: string): string;
  atMost(dice: string, amount: number): string;
  divided(dice: string, over: number): string;
}

export const FOUNDRY: Syntax = {
  gap: ' ',
  maxDiceInTerm: 999,
  atLeastZero: (dice) => `max(${dice}, 0)`,
  atMost: (dice, amount) => `min(${dice}, ${amount})`,
  divided: (dice, over) => `floor(${dice} / ${over})`,
};

/** Every member of a group must hold dice if one does, hence the 0d0. */
export const ROLL20: Syntax = {
  isFlat: true,
  gap: '',
  maxDiceInTerm: 999,
  atLeastZero: (dice) => `{${dice}, 0d0}kh1`,
  atMost: (dice, amount) => `{${dice}, 0d0+${amount}}kl1`,
  divided: (dice, over) => `floor(${dice}/${over})`,
};

/** A command has to fit in a Discord message, with words after it. */
const MAX_AVRAE_LENGTH = 1400;

export const AVRAE: Syntax = {
  refusal(formula, dice) {
    if (countDice(formula) > 1000) return 'Avrae cannot roll these dice, as it rolls at most 1,000.';
    return dice.length > MAX_AVRAE_LENGTH ? 'These dice are too long for one command to Avrae.' : undefined;
  },
  gap: '',
  maxDiceInTerm: 1000,
  atLeastZero: (dice) => `(${dice},0)kh1`,
  atMost: (dice, amount) => `(${dice},${amount})kl1`,
  divided: (dice, over) => `${dice}//${over}`,
};

/** Dice for a roller, or a `refusal` that says why there are none. `rest` is what it cannot do to them, in words. */
export function diceFor(
  formula: Formula,
  syntax: Syntax,
  rest: string[] = [],
): { dice?: string; rest: string[]; refusal?: string } {
  const dice = inSyntax(formula, syntax);
  if (!hasCondition(formula) && !(syntax.isFlat && /\{[^}]*\{/.test(dice))) {
    const refusal = syntax.refusal?.(formula, dice);
    return refusal ? { rest, refusal } : { dice, rest };
  }
  const change = lastChange(formula);
  if (change) return diceFor(change.of, syntax, [change.words, ...rest]);
  return { rest, refusal: 'No one command can roll these dice.' };
}

/** A number that is added only to damage of more than 0 is told in words, which a table can check. */
function hasCondition(formula: Formula): boolean {
  if (formula.kind === 'sum') return !!formula.unlessZero || formula.terms.some(hasCondition);
  return 'of' in formula && hasCondition(formula.of);
}

function inSyntax(formula: Formula, syntax: Syntax): string {
  const between = (operator: string, ...terms: (string | number)[]): string =>
    terms.join(`${syntax.gap}${operator}${syntax.gap}`);
  switch (formula.kind) {
    case 'dice': {
      const label = formula.nonlethal ? '[nonlethal]' : '';
      const counts = split(formula.count, syntax.maxDiceInTerm);
      return between('+', ...counts.map((count) => `${count}d${formula.sides}${label}`));
    }
    case 'flat':
      return String(formula.amount);
    case 'sum':
      return between('+', ...formula.terms.map((term) => inSyntax(term, syntax)));
    case 'subtract': {
      // Of two subtractions in a row, only the last need stop at 0.
      const { of } = formula;
      const inner = syntax.isFlat && formula.stopsAtZero && of.kind === 'subtract' ? { ...of, stopsAtZero: false } : of;
      const difference = between('-', inSyntax(inner, syntax), formula.amount);
      return formula.stopsAtZero ? syntax.atLeastZero(difference) : difference;
    }
    case 'cap':
      return syntax.atMost(inSyntax(formula.of, syntax), formula.amount);
    case 'scale': {
      const { of, amount, over } = formula;
      const factor = isSum(of, syntax) ? `(${inSyntax(of, syntax)})` : inSyntax(of, syntax);
      const product = amount === 1 ? factor : between('*', factor, amount);
      return over === 1 ? product : syntax.divided(product, over);
    }
  }
}

function isSum(formula: Formula, syntax: Syntax): boolean {
  if (formula.kind === 'dice') return formula.count > syntax.maxDiceInTerm;
  return formula.kind === 'sum' || (formula.kind === 'subtract' && !formula.stopsAtZero);
}

/** 2,000 in parts of at most 999 is 999, 999 and 2. */
function split(count: number, max: number): number[] {
  return count > max ? [max, ...split(count - max, max)] : [count];
}

function countDice(formula: Formula): number {
  if (formula.kind === 'sum') return formula.terms.reduce((count, term) => count + countDice(term), 0);
  if (formula.kind === 'flat') return 0;
  return formula.kind === 'dice' ? formula.count : countDice(formula.of);
}
