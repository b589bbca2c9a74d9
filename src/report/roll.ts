import type { RollResult } from '../engine/results.ts';
import type { Preview } from '../resolve/preview.ts';
import { factItems, itemsBlock, labelled, nameOf, type Report } from './blocks.ts';
import { answerReport, byWho, explanation, inUnits, type ReportOptions, splitFacts, titleBlock } from './brief.ts';
import { checkSentence, damageWords } from './figures.ts';

/** The lines to read aloud, and their reasons. A line says how its faller is left, so its own facts wait for `why`. */
export function rollReport(result: RollResult, options: ReportOptions = {}): Report {
  const { rules, seed, fallers, dice } = result;
  const { why, understood } = options;
  const isSeeded = seed !== undefined && dice.length > 0;
  const facts = why || understood ? [] : splitFacts(fallers).shared;
  const items = fallers.map((faller, index) => ({
    name: faller.done ? nameOf(faller, index, fallers) : '',
    text: faller.summary,
  }));
  const title = titleBlock(isSeeded ? [rules, `seed ${seed}`] : [rules], facts, options);
  const given = itemsBlock(why ? factItems(fallers) : []);
  return inUnits([title, { kind: 'headlines', items }, ...explanation(result, options), ...given], options);
}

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
