import type { TableCell } from '../analysis/by-height.ts';
import type { Comparison, Variant } from '../analysis/compare.ts';
import type { Differences } from '../analysis/differences.ts';
import { capitalized, counted, feet, listed } from '../text/words.ts';
import { type Grid, itemsBlock, nameOf, noticeItems, type Report, stepItem, type Tagged } from './blocks.ts';
import { byWho, inUnits, itemsByWho, noticesFor, type ReportOptions, splitFacts, titleBlock } from './brief.ts';
import { type Column, gridOf, riskColumns } from './columns.ts';
import { average, chanceWords, damageWords, dangersOf, diceCell } from './figures.ts';

const MAX_RUNS_LISTED = 8;

function variantTitle({ label, title }: Variant): string {
  return title ?? label;
}

/** One faller under each variant that resolves the scene. Conditions share a column, since each game has its own. */
function comparisonGrid(variants: readonly Variant[], faller: number): Grid {
  const rows = variants.map((variant) => ({ title: variantTitle(variant), ...(variant.fallers[faller] as TableCell) }));
  const words: Column<(typeof rows)[number]>[] = [
    { title: 'Rules', cell: ({ title }) => title },
    { title: 'Damage', cell: diceCell },
  ];
  if (rows.some(({ conditions }) => conditions)) words.push({ title: 'Worst outcomes', cell: worstOutcomes });
  return gridOf(rows, words, riskColumns(rows.map(({ conditions: _, ...risk }) => risk)));
}

function worstOutcomes({ conditions = {} }: TableCell): string {
  const severe = dangersOf(conditions);
  const shown = severe.length > 0 ? severe.slice(-2).reverse() : [conditions.hurt ? 'hurt' : 'unhurt'];
  return chanceWords(conditions, shown);
}

/** What a variant refused, ignored or assumed, and where a house rule parts from its base. */
function variantItems({ notices, error, differences, fallers }: Variant, why?: boolean): Tagged[] {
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

/** For each fact that only some of the variants rest on, which do and which do not. */
function unevenFacts(variants: readonly Variant[], own: readonly string[][]): Tagged[] {
  const titles = variants.map(variantTitle);
  // A ruling that is being compared names its row already.
  const facts = own.map((list, index) => list.filter((fact) => !titles[index]?.includes(fact.split('"')[1] ?? '\n')));
  const without = (some: readonly string[]): string[] => titles.filter((title) => !some.includes(title));
  const where = (some: readonly string[]): string =>
    `counts in ${listed(some)}, and not in ${listed(without(some), 'or')}`;
  const [, ...groups] = byWho(titles, facts, where);
  return groups.map(([games, list]) => ({ tag: 'given', text: `${capitalized(list.join(', '))}: ${games}.` }));
}

/** A grid for each faller, under the facts that count in every variant. What is true of only some names them. */
export function comparisonReport({ variants }: Comparison, options: ReportOptions = {}): Report {
  const resolved = variants.filter(({ fallers }) => fallers.length > 0);
  const names = resolved[0]?.fallers.map(nameOf) ?? [];
  const facts = names.map((_, index) => splitFacts(resolved.flatMap(({ fallers }) => fallers[index] ?? [])));
  const grids = facts.flatMap(
    ({ shared }, index): Report => [
      titleBlock([], names[index] ? [`for ${names[index]}`, ...shared] : shared, index === 0 ? options : {}),
      { kind: 'grid', ...comparisonGrid(resolved, index) },
    ],
  );
  const uneven = facts.map(({ own }) => unevenFacts(resolved, own));
  const notes = variants.map((variant) => variantItems(variant, options.why));
  const closing = [...itemsByWho(names, uneven), ...itemsByWho(variants.map(variantTitle), notes, listed)];
  const steps = (options.why ? resolved : []).flatMap((variant) =>
    variant.fallers.flatMap(({ steps }, index) =>
      itemsBlock(steps.map(stepItem), [variantTitle(variant), names[index]].filter(Boolean).join(', ')),
    ),
  );
  return inUnits([...grids, ...steps, ...itemsBlock(closing)], options);
}
