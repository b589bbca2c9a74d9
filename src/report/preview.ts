import type { Preview } from '../resolve/preview.ts';
import { itemsBlock, labelled, type Report } from './blocks.ts';
import { answerReport, byWho, type ReportOptions } from './brief.ts';
import { checkSentence, damageWords } from './figures.ts';

/** Who rolls what against which number, before anything is rolled. */
export function previewReport(result: Preview, options: ReportOptions = {}): Report {
  const { fallers } = result;
  const checks = byWho(
    fallers,
    fallers.map((faller) => [faller.checks.map(checkSentence).join('\n')]),
  ).flatMap(([who, [list]]) =>
    list ? list.split('\n').map((text) => ({ tag: 'check', text: labelled(who, text) })) : [],
  );
  const headline = ({ formula, notation, checks }: Preview['fallers'][number]): string =>
    notation === '0' ? 'No damage.' : `Damage${checks.length > 0 ? ' at worst' : ''}: ${damageWords(formula)}.`;
  return answerReport(result, options, headline, itemsBlock(checks));
}
