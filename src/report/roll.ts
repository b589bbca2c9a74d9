import type { RollResult } from '../engine/results.ts';
import type { Preview } from '../resolve/preview.ts';
import { itemsBlock, nameOf, type Report } from './blocks.ts';
import {
  answerReport,
  explanation,
  inUnits,
  itemsByWho,
  type ReportOptions,
  sentence,
  splitFacts,
  titleBlock,
} from './brief.ts';
import { checkSentence, damageWords } from './figures.ts';

/** Who rolls what against which number, before anything is rolled. */
export function previewReport(result: Preview, options: ReportOptions = {}): Report {
  const { fallers } = result;
  const checks = fallers.map((faller) => [{ tag: 'check', text: faller.checks.map(checkSentence).join('\n') }]);
  const headline = ({ formula, notation, atWorst }: Preview['fallers'][number]): string =>
    notation === '0' ? 'No damage.' : `Damage${atWorst ? ' at worst' : ''}: ${damageWords(formula)}.`;
  return answerReport(result, options, headline, itemsBlock(itemsByWho(fallers.map(nameOf), checks)));
}

/** The lines to read aloud, and their reasons. A line says how its faller is left, so its own facts wait for `why`. */
export function rollReport(result: RollResult, options: ReportOptions = {}): Report {
  const { rules, seed, fallers, dice } = result;
  const { why, understood } = options;
  const isSeeded = seed !== undefined && dice.length > 0;
  const { shared, own } = splitFacts(fallers);
  const items = fallers.map((faller, index) => ({
    name: faller.done ? nameOf(faller, index, fallers) : '',
    text: faller.summary,
  }));
  const title = titleBlock(isSeeded ? [rules, `seed ${seed}`] : [rules], understood && !why ? [] : shared, options);
  const ownFacts = why ? own.map((facts) => [{ tag: 'given', text: sentence(facts) }]) : [];
  const given = itemsByWho(fallers.map(nameOf), ownFacts);
  return inUnits([title, { kind: 'headlines', items }, ...explanation(result, options), ...itemsBlock(given)], options);
}
