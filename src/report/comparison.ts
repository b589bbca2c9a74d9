import type { TableCell } from '../analysis/by-height.ts';
import type { Comparison, Variant } from '../analysis/compare.ts';
import type { Differences } from '../analysis/differences.ts';
import { capitalized, counted, feet, formatNumber } from '../text/words.ts';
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
import { average, chancesOf, dangersOf } from './figures.ts';
import { riskColumns } from './risk-columns.ts';

const MAX_RUNS_LISTED = 8;

/** One faller under each variant that resolves the scene. Conditions share a column, since each game has its own. */
export function comparisonGrid({ variants }: Comparison, faller: number): Grid {
  const rows = variants.flatMap(({ label, fallers }) =>
    fallers.slice(faller, faller + 1).map((cell) => ({ label, ...cell })),
  );
  const columns = riskColumns(rows.map(({ conditions: _, ...risk }) => risk));
  const hasBody = rows.some(({ conditions }) => conditions);
  return {
    columns: ['Rules', 'Damage', ...(hasBody ? ['Worst outcomes'] : []), ...columns.map(({ title }) => title)],
    rows: rows.map((row) => [
      row.label,
      row.notation,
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
export function variantItems({ notices, error, differences }: Variant): Tagged[] {
  return [
    ...(error ? [{ tag: 'error', text: error }] : []),
    ...(differences ? differenceSentences(differences).map((text) => ({ tag: 'house', text })) : []),
    ...noticeItems(notices),
  ];
}

function differenceSentences({ base, upTo, runs }: Differences): string[] {
  if (runs.length === 0) return [`It gives the same odds as ${base} at every height up to ${feet(upTo)}.`];
  const sentences = runs.slice(0, MAX_RUNS_LISTED).map(({ from, to, base: theirs, house: ours }) => {
    const heights =
      from === to
        ? `at ${feet(from)}`
        : to === upTo
          ? `from ${feet(from)} up`
          : `from ${formatNumber(from)} to ${feet(to)}`;
    const views = [
      (cell: TableCell): string => cell.notation,
      (cell: TableCell): string => `a mean of ${average(cell.lethal)} lethal`,
      worstOutcomes,
    ];
    const view = views.find((show) => show(ours) !== show(theirs));
    return `It differs from ${base} ${heights}${view ? `: ${feet(from)} gives ${view(ours)}, not ${view(theirs)}` : ''}.`;
  });
  const more =
    runs.length > MAX_RUNS_LISTED ? `It also differs in ${counted(runs.length - MAX_RUNS_LISTED, 'more range')}. ` : '';
  return [...sentences, `${more}Every foot up to ${feet(upTo)} was compared.`];
}

/** Each game uses other facts, so the fullest account stands for all. What a game ignores is among its notices. */
export function comparedFacts({ variants }: Comparison, faller: number): string {
  return variants
    .map(({ fallers }) => fallers[faller]?.facts ?? '')
    .reduce((a, b) => (b.length > a.length ? b : a), '');
}

export function comparisonReport(comparison: Comparison): Report {
  const party = comparison.variants.find(({ fallers }) => fallers.length > 0)?.fallers ?? [];
  const grids = party.flatMap((faller, index): Block[] => {
    const title = labelled(nameOf(faller, index, party), capitalized(comparedFacts(comparison, index)));
    const grid: Block = { kind: 'grid', ...comparisonGrid(comparison, index) };
    return title ? [{ kind: 'title', text: title }, grid] : [grid];
  });
  return [...grids, ...comparison.variants.flatMap((variant) => itemsBlock(variantItems(variant), variant.label))];
}
