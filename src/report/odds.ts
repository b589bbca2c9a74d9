import type { FallerOdds, OddsResult } from '../engine/results.ts';
import { capitalized, formatNumber, spaced } from '../text/words.ts';
import { type Block, labelled, nameOf, type Report } from './blocks.ts';
import { answerReport, type ReportOptions } from './brief.ts';
import { chancesOf, damageWords, dangersOf, hasNonlethal, percent, span, spread } from './figures.ts';
import { binsOf } from './histogram.ts';

const MAX_BARS = 16;
const MAX_BARS_IN_A_PARTY = 8;

/** The damage and its dangers in a few sentences. */
export function damageSentences(faller: FallerOdds): string[] {
  const { formula, hasDice, hasChecks: atWorst, total, lethal, harmless, conditions = {}, landedOn } = faller;
  const dice = hasDice ? damageWords(formula) : '';
  const sentences = [
    total.min < total.max
      ? `Damage${dice && !atWorst ? ` ${dice}` : ''}: ${spread(total)}.`
      : `${total.max === 0 ? 'No' : formatNumber(total.max)} damage.`,
    dice && atWorst && `Dice at worst: ${dice}.`,
    hasNonlethal(faller) && (lethal.max === 0 ? 'None of it is lethal.' : `Lethal part: ${spread(lethal)}.`),
  ];
  const chances = [
    harmless > 0 && harmless < 1 && `no damage ${percent(harmless)}`,
    chancesOf(conditions, dangersOf(conditions)),
  ];
  if (chances.some(Boolean)) sentences.push(`${capitalized(chances.filter(Boolean).join(', '))}.`);
  if (landedOn) {
    const { name, damage, conditions = {} } = landedOn;
    const dangers = chancesOf(conditions, dangersOf(conditions));
    sentences.push(`Damage to ${name}: ${spread(damage)}${dangers && `, ${dangers}`}.`);
  }
  return sentences.filter((text) => typeof text === 'string' && text !== '') as string[];
}

/** With `why`, it has the chance of each amount of damage and of each condition. */
export function oddsReport(result: OddsResult, options: ReportOptions = {}): Report {
  const { fallers } = result;
  const charts = (options.why ? fallers : []).flatMap(({ name, total, conditions = {} }, index): Block[] => {
    const bins = binsOf(total, fallers.length > 1 ? MAX_BARS_IN_A_PARTY : MAX_BARS);
    const who = fallers.length > 1 ? nameOf({ name }, index, fallers) : '';
    return Object.entries({
      Damage: bins.map((bin) => ({ label: span(bin), chance: bin.chance })),
      Condition: Object.entries(conditions).map(([label, chance]) => ({ label: spaced(label), chance })),
    }).flatMap(([title, bars]) => (bars.length > 1 ? { kind: 'bars', heading: labelled(who, title), bars } : []));
  });
  return answerReport(result, options, (faller) => damageSentences(faller).join(' '), charts);
}
