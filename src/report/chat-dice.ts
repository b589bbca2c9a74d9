import type { Formula } from '../engine/notation.ts';
import { formatNumber } from '../text/words.ts';

/** How one dice roller writes what ordinary notation has functions for. */
interface Syntax {
  /** What stands on each side of an operator. */
  readonly gap: string;
  readonly maxDiceInTerm: number;
  atLeastZero(dice: string): string;
  atMost(dice: string, amount: number): string;
  divided(dice: string, over: number): string;
}

const FOUNDRY: Syntax = {
  gap: ' ',
  maxDiceInTerm: 999,
  atLeastZero: (dice) => `max(${dice}, 0)`,
  atMost: (dice, amount) => `min(${dice}, ${amount})`,
  divided: (dice, over) => `floor(${dice} / ${over})`,
};

/** Every member of a group must hold dice if one does, hence the 0d0. */
const ROLL20: Syntax = {
  gap: '',
  maxDiceInTerm: 999,
  atLeastZero: (dice) => `{${dice}, 0d0}kh1`,
  atMost: (dice, amount) => `{${dice}, 0d0+${amount}}kl1`,
  divided: (dice, over) => `floor(${dice}/${over})`,
};

const AVRAE: Syntax = {
  gap: '',
  maxDiceInTerm: 1000,
  atLeastZero: (dice) => `(${dice},0)kh1`,
  atMost: (dice, amount) => `(${dice},${amount})kl1`,
  divided: (dice, over) => `${dice}//${over}`,
};

/** A command has to fit in a Discord message, with a name after it. */
const MAX_AVRAE_LENGTH = 1400;

/** The command that rolls some damage. `note` says what the command cannot do, or why there is none. */
export interface DiceCommand {
  readonly command?: string;
  readonly note?: string;
}

/** A button that rolls when it is clicked. */
export function foundryCommand(formula: Formula): DiceCommand {
  return { command: `[[/r ${written(formula, FOUNDRY)}]]` };
}

/** Roll20 refuses a group inside a group. Where that cannot be avoided, a cap is given in words. */
export function roll20Command(formula: Formula): DiceCommand {
  const commandFor = (part: Formula): string | undefined => {
    const dice = written(withOneFloor(part), ROLL20);
    return /\{[^}]*\{/.test(dice) ? undefined : `/roll ${dice}`;
  };
  const whole = commandFor(formula);
  if (whole) return { command: whole };
  const { uncapped, cap } = withoutCap(formula);
  const command = commandFor(uncapped);
  if (!command) return { note: 'Roll20 cannot roll these dice in one command.' };
  return { command, note: `The damage is at most ${formatNumber(cap)}, whatever the dice show.` };
}

export function avraeCommand(formula: Formula): DiceCommand {
  if (countDice(formula) > AVRAE.maxDiceInTerm)
    return { note: 'Avrae cannot roll these dice, as it rolls at most 1,000.' };
  const command = `!r ${written(formula, AVRAE)}`;
  return command.length > MAX_AVRAE_LENGTH
    ? { note: 'These dice are too long for one command to Avrae.' }
    : { command };
}

function written(formula: Formula, syntax: Syntax): string {
  const joined = (operator: string, ...terms: (string | number)[]): string =>
    terms.join(`${syntax.gap}${operator}${syntax.gap}`);
  switch (formula.kind) {
    case 'dice': {
      const label = formula.nonlethal ? '[nonlethal]' : '';
      const counts = split(formula.count, syntax.maxDiceInTerm);
      return joined('+', ...counts.map((count) => `${count}d${formula.sides}${label}`));
    }
    case 'flat':
      return String(formula.amount);
    case 'sum':
      return joined('+', ...formula.terms.map((term) => written(term, syntax)));
    case 'subtract': {
      const difference = joined('-', written(formula.of, syntax), formula.amount);
      return formula.stopsAtZero ? syntax.atLeastZero(difference) : difference;
    }
    case 'cap':
      return syntax.atMost(written(formula.of, syntax), formula.amount);
    case 'scale': {
      const { of, amount, over } = formula;
      const factor = isSum(of, syntax) ? `(${written(of, syntax)})` : written(of, syntax);
      const product = amount === 1 ? factor : joined('*', factor, amount);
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

/** What is 0 or less stays so when it is halved or lessened, so only the last stop at 0 is needed. */
function withOneFloor(formula: Formula, isStoppedLater = false): Formula {
  switch (formula.kind) {
    case 'subtract': {
      const of = withOneFloor(formula.of, isStoppedLater || formula.stopsAtZero);
      return { ...formula, of, stopsAtZero: formula.stopsAtZero && !isStoppedLater };
    }
    case 'scale':
    case 'cap':
      return { ...formula, of: withOneFloor(formula.of, isStoppedLater) };
    case 'sum':
      return { ...formula, terms: formula.terms.map((term) => withOneFloor(term)) };
    default:
      return formula;
  }
}

/** Takes the caps out of a formula, and gives the one cap that does the same when it comes last. */
function withoutCap(formula: Formula): { uncapped: Formula; cap: number } {
  if (!('of' in formula)) return { uncapped: formula, cap: Infinity };
  const { uncapped, cap } = withoutCap(formula.of);
  if (formula.kind === 'cap') return { uncapped, cap: Math.min(cap, formula.amount) };
  const changed = formula.kind === 'scale' ? Math.floor((cap * formula.amount) / formula.over) : cap - formula.amount;
  return { uncapped: { ...formula, of: uncapped }, cap: Math.max(changed, 0) };
}
