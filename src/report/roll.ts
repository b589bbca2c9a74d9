import type { RollResult } from '../engine/results.ts';
import { itemsBlock, nameOf, type Report } from './blocks.ts';
import { explanation, inUnits, itemsByWho, type ReportOptions, sentence, splitFacts, titleBlock } from './brief.ts';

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
  const given = itemsByWho(
    fallers.map(nameOf),
    why ? own.map((facts) => [{ tag: 'given', text: sentence(facts) }]) : [],
  );
  return inUnits([title, { kind: 'headlines', items }, ...explanation(result, options), ...itemsBlock(given)], options);
}
