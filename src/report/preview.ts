import type { Preview } from '../resolve/preview.ts';
import { itemsBlock, nameOf, type Report } from './blocks.ts';
import { answerReport, itemsByWho, type ReportOptions } from './brief.ts';
import { checkSentence, damageWords } from './figures.ts';

/** Who rolls what against which number, before anything is rolled. */
export function previewReport(result: Preview, options: ReportOptions = {}): Report {
  const { fallers } = result;
  const checks = fallers.map((faller) => [{ tag: 'check', text: faller.checks.map(checkSentence).join('\n') }]);
  const headline = ({ formula, notation, atWorst }: Preview['fallers'][number]): string =>
    notation === '0' ? 'No damage.' : `Damage${atWorst ? ' at worst' : ''}: ${damageWords(formula)}.`;
  return answerReport(result, options, headline, itemsBlock(itemsByWho(fallers.map(nameOf), checks)));
}
