import type { FallerOdds, OddsResult } from '../engine/results.ts';
import { formatNumber, spaced } from '../text/words.ts';
import { type Block, itemsBlock, labelled, nameOf, type Report, tagged } from './blocks.ts';
import { answerReport, type ReportOptions, sentence } from './brief.ts';
import { checkSentences, damageWords, hasNonlethal, riskWords, span, spread } from './figures.ts';
import { binsOf } from './histogram.ts';

const MAX_BARS = 16;
const MAX_BARS_IN_A_PARTY = 8;

/** The damage and its dangers in a few sentences. */
export function oddsHeadline(faller: FallerOdds): string {
  const { formula, hasDice, atWorst, total, lethal, landedOn } = faller;
  const dice = hasDice ? damageWords(formula) : '';
  const sentences = [
    total.min < total.max
      ? `Damage${dice && !atWorst ? ` ${dice}` : ''}: ${spread(total)}.`
      : `${total.max === 0 ? 'No' : formatNumber(total.max)} damage.`,
    dice && atWorst && `Dice at worst: ${dice}.`,
    hasNonlethal(faller) && (lethal.max === 0 ? 'None of it is lethal.' : `Lethal part: ${spread(lethal)}.`),
    sentence(riskWords(faller)),
    landedOn &&
      sentence([`damage to ${landedOn.name}: ${spread(landedOn.damage)}`, ...riskWords({ ...landedOn, harmless: 0 })]),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** With `why`, it has the chance of each amount of damage and of each condition. */
export function oddsReport(result: OddsResult, options: ReportOptions = {}): Report {
  const { fallers } = result;
  const checks = tagged('check', fallers.length === 1 ? checkSentences(fallers[0]?.checks ?? []) : []);
  const charts = (options.why ? fallers : []).flatMap(({ name, total, conditions = {} }, index): Block[] => {
    const bins = binsOf(total, fallers.length > 1 ? MAX_BARS_IN_A_PARTY : MAX_BARS);
    const who = fallers.length > 1 ? nameOf({ name }, index, fallers) : '';
    return Object.entries({
      Damage: bins.map((bin) => ({ label: span(bin), chance: bin.chance })),
      Condition: Object.entries(conditions).map(([label, chance]) => ({ label: spaced(label), chance })),
    }).flatMap(([title, bars]) => (bars.length > 1 ? { kind: 'bars', heading: labelled(who, title), bars } : []));
  });
  return answerReport(result, options, oddsHeadline, [...itemsBlock(checks), ...charts]);
}
