import type { Advice, AdviceOption, FallerAdvice } from '../analysis/advise.ts';
import { compareRisks } from '../engine/ranking.ts';
import type { Range } from '../engine/results.ts';
import { counted, formatNumber } from '../text/words.ts';
import { itemsBlock, labelled, nameOf, type Report, type Tagged, tagged } from './blocks.ts';
import { answerReport, itemsByWho, type ReportOptions, sentence } from './brief.ts';
import { average, checkSentences, riskWords } from './figures.ts';

const MAX_OPTIONS_LISTED = 3;

function verdictOn([best, next]: readonly AdviceOption[]): string {
  if (!best) return 'The rules allow no way down.';
  if (!next) return `${best.label}. The rules have no better way down.`;
  return compareRisks(best, next) === 0 ? `${best.label}; the next choice is just as safe.` : `${best.label}.`;
}

/** The mean and the worst case, and then the chances of no damage and of each danger. */
export function optionSentences(option: AdviceOption): string[] {
  const { total, lethal } = option;
  if (total.max === 0) return ['No damage, for certain.'];
  const figures = (damage: Range): string =>
    damage.min === damage.max ? `${average(damage)}` : `mean ${average(damage)}, worst ${formatNumber(damage.max)}`;
  const lethalPart =
    figures(lethal) === figures(total) ? '' : lethal.max === 0 ? ' (none lethal)' : ` (lethal: ${figures(lethal)})`;
  const damage = `${figures(total)}${total.min === total.max ? ' damage' : ''}${lethalPart}`;
  return [sentence([damage]), sentence(riskWords(option))].filter(Boolean);
}

/** In brief, a faller who is alone gets its first few options, and each of a group the best. */
export function adviceReport(result: Advice, options: ReportOptions = {}): Report {
  const { why } = options;
  const isAlone = result.fallers.length === 1;
  const warnings = result.fallers.map((faller) => tagged('warning', faller.warnings));
  const lists = result.fallers.flatMap((faller, index, all) => {
    const shown = faller.options.slice(0, why ? Infinity : isAlone ? MAX_OPTIONS_LISTED : 0);
    const items = shown.flatMap((option, rank): Tagged[] => [
      { tag: `${rank + 1}.`, text: `${option.label}. ${optionSentences(option).join(' ')}` },
      ...tagged('', checkSentences(why || rank === 0 ? option.checks : [])),
    ]);
    const more = isAlone ? faller.options.length - shown.length : 0;
    if (more > 0) items.push({ tag: '', text: `${counted(more, 'more choice is', 'more choices are')} no safer.` });
    return itemsBlock(items, isAlone ? '' : nameOf(faller, index, all));
  });
  const headline = ({ name, options: ranked }: FallerAdvice): string =>
    [
      labelled(name || !isAlone || ranked.length < 2 ? '' : 'Best', verdictOn(ranked)),
      ...(isAlone ? [] : ranked.slice(0, 1).flatMap(optionSentences)),
    ].join(' ');
  const outcomes = result.fallers.flatMap((faller) => faller.options);
  const warned = itemsBlock(itemsByWho(result.fallers.map(nameOf), warnings));
  return answerReport(result, options, headline, [...lists, ...warned], outcomes);
}
