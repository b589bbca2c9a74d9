import type { TableCell } from '../analysis/by-height.ts';
import type { Comparison, Variant } from '../analysis/compare.ts';
import type { Differences } from '../analysis/differences.ts';
import { capitalized, counted, feet, listed } from '../text/words.ts';
import {
  type Block,
  type Grid,
  itemsBlock,
  labelled,
  nameOf,
  noticeItems,
  type Report,
  type Tagged,
} from './blocks.ts';
import { inUnits, noticesFor, type ReportOptions, splitFacts, titleBlock } from './brief.ts';
import { average, chancesOf, damageWords, dangersOf } from './figures.ts';
import { riskColumns } from './risk-columns.ts';

const MAX_RUNS_LISTED = 8;

/** One faller under each variant that resolves the scene. Conditions share a column, since each game has its own. */
export function comparisonGrid({ variants }: Comparison, faller: number): Grid {
  const rows = variants.flatMap(({ label, title = label, fallers }) =>
    fallers.slice(faller, faller + 1).map((cell) => ({ title, ...cell })),
  );
  const columns = riskColumns(rows.map(({ conditions: _, ...risk }) => risk));
  const hasBody = rows.some(({ conditions }) => conditions);
  return {
    columns: ['Rules', 'Damage', ...(hasBody ? ['Worst outcomes'] : []), ...columns.map(({ title }) => title)],
    rows: rows.map((row) => [
      row.title,
      damageWords(row.formula),
      ...(hasBody ? [worstOutcomes(row)] : []),
      ...columns.map(({ cell }) => cell(row)),
    ]),
    wordColumns: hasBody ? 3 : 2,
  };
}

function worstOutcomes({ conditions = {} }: TableCell): string {
  const severe = dangersOf(conditions);
  const shown = severe.length > 0 ? severe.slice(-2).reverse() : [conditions.hurt ? 'hurt' : 'unhurt'];
  return chancesOf(conditions, shown);
}

/** What a variant refused, ignored or assumed, and where a house rule parts from its base. */
export function variantItems({ notices, error, differences, fallers }: Variant, why?: boolean): Tagged[] {
  return [
    ...(error ? [{ tag: 'error', text: error }] : []),
    ...(differences ? differenceSentences(differences).map((text) => ({ tag: 'house', text })) : []),
    ...noticeItems(noticesFor(notices, fallers, why)),
  ];
}

function differenceSentences({ base, upTo, runs }: Differences): string[] {
  if (runs.length === 0) return [`It gives the same odds as ${base} at every height up to ${feet(upTo)}.`];
  const sentences = runs.slice(0, MAX_RUNS_LISTED).map(({ from, to, base: theirs, house: ours }) => {
    const heights =
      from === to ? `at ${feet(from)}` : to === upTo ? `from ${feet(from)} up` : `from ${feet(from)} to ${feet(to)}`;
    const views = [
      (cell: TableCell): string => damageWords(cell.formula),
      (cell: TableCell): string => `a mean of ${average(cell.lethal)} lethal`,
      worstOutcomes,
    ];
    const view = views.find((show) => show(ours) !== show(theirs));
    return `It differs from ${base} ${heights}${view ? `: ${feet(from)} gives ${view(ours)}, not ${view(theirs)}` : ''}.`;
  });
  const more =
    runs.length > MAX_RUNS_LISTED ? `It also differs in ${counted(runs.length - MAX_RUNS_LISTED, 'more range')}. ` : '';
  return [...sentences, `${more}Heights up to ${feet(upTo)} were compared.`];
}

/** Each game uses other facts, so the fullest account stands for all. What a game ignores is among its notices. */
export function comparedFacts({ variants }: Comparison, faller: number): string {
  return variants
    .map(({ fallers }) => fallers[faller]?.facts ?? '')
    .reduce((a, b) => (b.length > a.length ? b : a), '');
}

/** For each fact that only some of the variants rest on, which do and which do not. */
function unevenFacts(variants: readonly Variant[], own: readonly string[][], name: string): Tagged[] {
  const groups = new Map<string, string[]>();
  for (const fact of new Set(own.flat())) {
    // A ruling that is being compared names its row already.
    if (variants.some(({ title }) => title?.includes(fact.split('"')[1] ?? '\n'))) continue;
    const labels = (counts: boolean): string[] =>
      variants.filter((_, index) => own[index]?.includes(fact) === counts).map(({ label, title = label }) => title);
    const where = `counts in ${listed(labels(true))}, and not in ${listed(labels(false), 'or')}`;
    groups.set(where, [...(groups.get(where) ?? []), fact]);
  }
  return [...groups].map(([where, facts]) => ({
    tag: 'given',
    text: labelled(name, `${capitalized(facts.join(', '))}: ${where}.`),
  }));
}

/** A grid for each faller, under the facts that count in every variant. What is true of only some names them. */
export function comparisonReport(comparison: Comparison, options: ReportOptions = {}): Report {
  const resolved = comparison.variants.filter(({ fallers }) => fallers.length > 0);
  const items: Tagged[] = [];
  const grids = (resolved[0]?.fallers ?? []).flatMap((faller, index, party): Block[] => {
    const { shared, own } = splitFacts(resolved.flatMap(({ fallers }) => fallers[index] ?? []));
    const name = nameOf(faller, index, party);
    items.push(...unevenFacts(resolved, own, party.length > 1 ? name : ''));
    return [
      titleBlock([], name ? [`for ${name}`, ...shared] : shared, index === 0 ? options : {}),
      { kind: 'grid', ...comparisonGrid(comparison, index) },
    ];
  });
  const notes = new Map<string, { tag: string; labels: string[] }>();
  for (const variant of comparison.variants)
    for (const { tag, text } of variantItems(variant, options.why))
      notes.set(text, { tag, labels: [...(notes.get(text)?.labels ?? []), variant.title ?? variant.label] });
  for (const [text, { tag, labels }] of notes) items.push({ tag, text: labelled(listed(labels), text) });
  return inUnits([...grids, ...itemsBlock(items)], options);
}
