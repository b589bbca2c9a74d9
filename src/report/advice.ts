import type { Advice, AdviceOption } from '../analysis/advise.ts';
import { compareRisks } from '../engine/ranking.ts';
import { capitalized, counted, formatNumber } from '../text/words.ts';
import { type Block, closingBlock, itemsBlock, labelled, nameOf, type Report } from './blocks.ts';
import { average, chancesOf, checkSentence, percent } from './figures.ts';

const MAX_CHECKS_LISTED = 6;

export function verdictOn([best, next]: readonly AdviceOption[]): string {
  if (!best) return 'The rules allow no way down.';
  if (!next) return `${best.label}: there is no other choice.`;
  return compareRisks(best, next) === 0 ? `${best.label}; the next choice is just as safe.` : `${best.label}.`;
}

/** The chance of no damage, the mean and the worst case, and then each condition's chance. */
export function optionSentences({ total, lethal, harmless, conditions }: AdviceOption): string[] {
  if (total.max === 0) return ['No damage, for certain.'];
  const lethalPart =
    lethal.max === total.max && average(lethal) === average(total)
      ? ''
      : ` (lethal: mean ${average(lethal)}, worst ${formatNumber(lethal.max)})`;
  const damage = `No damage ${percent(harmless)}. Mean ${average(total)}, worst ${formatNumber(total.max)}${lethalPart}.`;
  if (!conditions) return [damage];
  return [damage, `${capitalized(chancesOf(conditions, Object.keys(conditions).slice(1)))}.`];
}

export function checkSentences(checks: AdviceOption['checks']): string[] {
  if (checks.length <= MAX_CHECKS_LISTED) return checks.map(checkSentence);
  const shown = checks.slice(0, MAX_CHECKS_LISTED - 1);
  return [...shown.map(checkSentence), `Then up to ${counted(checks.length - shown.length, 'more check')}.`];
}

export function adviceReport({ rules, fallers, notices }: Advice): Report {
  const blocks = fallers.flatMap((faller, index): Block[] => [
    { kind: 'lead', lines: [labelled(nameOf(faller, index, fallers) || 'Best', verdictOn(faller.options))] },
    ...itemsBlock(faller.warnings.map((text) => ({ tag: 'warning', text }))),
    ...faller.options.flatMap((option, rank) =>
      itemsBlock(
        [...optionSentences(option), ...checkSentences(option.checks)].map((text) => ({ tag: '', text })),
        `${rank + 1}. ${option.label}`,
      ),
    ),
  ]);
  return [{ kind: 'title', text: rules }, ...blocks, ...closingBlock(fallers, notices)];
}
