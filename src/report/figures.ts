import { needText, type RollRequest } from '../engine/check.ts';
import { type Formula, formulaText } from '../engine/notation.ts';
import { isGreater } from '../engine/ranking.ts';
import type { ConditionChances, Range, Risk, WorstCase } from '../engine/results.ts';
import { capitalized, counted, formatNumber, signed, spaced } from '../text/words.ts';

/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${Number((chance * 100).toFixed(1))}%`;
}

export function average({ mean, max }: Range): string {
  return max > 0 && mean < 0.05 ? '<0.1' : formatNumber(Number(mean.toFixed(1)));
}

export function span({ min, max }: Pick<Range, 'min' | 'max'>): string {
  return min === max ? formatNumber(min) : `${formatNumber(min)}–${formatNumber(max)}`;
}

/** Such as "mean 14, range 4–24". */
export function spread(damage: Range): string {
  return damage.min === damage.max
    ? `always ${formatNumber(damage.min)}`
    : `mean ${average(damage)}, range ${span(damage)}`;
}

export function hasNonlethal({ total, lethal }: Pick<Risk, 'total' | 'lethal'>): boolean {
  return isGreater(total.mean, lethal.mean);
}

/** The conditions worse than being hurt, the mildest first. */
export function severeOf(conditions: ConditionChances = {}): string[] {
  return Object.keys(conditions).slice(2);
}

/** Those of them that can happen. */
export function dangersOf(conditions: ConditionChances): string[] {
  return severeOf(conditions).filter((condition) => conditions[condition]);
}

/** Such as "stunned 62.4%, dead <0.1%". */
export function chanceWords(conditions: ConditionChances, names: readonly string[]): string {
  return names.map((name) => `${spaced(name)} ${percent(conditions[name] ?? 0)}`).join(', ');
}

/** Such as "no damage 26.2%, stunned 62.4%": each chance that is not plain from the damage itself. */
export function riskWords(risk: Pick<Risk, 'harmless' | 'conditions' | 'effects'>): string[] {
  const { harmless, conditions = {}, effects = {} } = risk;
  const none = harmless > 0 && harmless < 1 ? `no damage ${percent(harmless)}` : '';
  const failures = Object.entries(effects).map(([effect, chance]) => `${effect} by a failed check ${percent(chance)}`);
  return [none, chanceWords(conditions, dangersOf(conditions)), ...failures].filter(Boolean);
}

/** The last thing that a formula does, in words, and what it does that to. */
export function lastChange(formula: Formula): { of: Formula; words: string } | undefined {
  if (formula.kind === 'sum' && formula.unlessZero) {
    const [of, added] = formula.terms as [Formula, Formula];
    return { of, words: `plus ${formulaText(added)} if any is left` };
  }
  if (!('of' in formula)) return undefined;
  const { of, amount } = formula;
  if (formula.kind !== 'scale') return { of, words: `${formula.kind === 'cap' ? 'at most' : 'less'} ${amount}` };
  const { over } = formula;
  const times = over === 1 ? `times ${amount}` : `times ${amount}/${over}`;
  return { of, words: { 0.5: 'halved', 2: 'doubled' }[amount / over] ?? times };
}

/** Damage as a person says it, such as "6d6, less 25, halved". */
export function damageWords(formula: Formula): string {
  const change = lastChange(formula);
  if (change) return `${damageWords(change.of)}, ${change.words}`;
  if (formula.kind !== 'sum') return formulaText(formula);
  return formula.terms.map((term) => (lastChange(term) ? `(${damageWords(term)})` : damageWords(term))).join(' + ');
}

/** Dice in a table, which says of each that is not certain that it is the worst. */
export function diceCell({ formula, atWorst }: Pick<WorstCase, 'formula' | 'atWorst'>): string {
  return `${damageWords(formula)}${atWorst ? ' at worst' : ''}`;
}

/** Such as "Reflex +2 to catch the ledge, DC 15: needs 13 or more (40%)". */
export function checkSentence(request: RollRequest & { repeats?: boolean; afterDamage?: number }): string {
  const { who, faller, check, purpose, bonus = 0, dc, needed, under, chance, keep, repeats, afterDamage } = request;
  const roller = who === faller ? '' : `${capitalized(who)}: `;
  const when = afterDamage === undefined ? '' : `After a blow of ${afterDamage} or more: `;
  const opening = `${when}${roller}${check}${under && bonus === 0 ? '' : ` ${signed(bonus)}`} ${purpose}`;
  if (chance === undefined) return `${opening}.`;
  const sentence = `${opening}${under ? '' : `, DC ${dc}`}: ${needText(chance, needed, under)}`;
  if (chance === 0 || chance === 1) return `${sentence}.`;
  return `${sentence} (${percent(chance)}${keep ? ' with two dice' : ''})${repeats ? ', again until one fails' : ''}.`;
}

const MAX_CHECKS_LISTED = 6;

export function checkSentences(checks: WorstCase['checks']): string[] {
  if (checks.length <= MAX_CHECKS_LISTED) return checks.map(checkSentence);
  const shown = checks.slice(0, MAX_CHECKS_LISTED - 1);
  return [...shown.map(checkSentence), `Then up to ${counted(checks.length - shown.length, 'more check')}.`];
}
