import type { TableCell } from '../analysis/by-height.ts';
import type { FallerSafeHeight, SafeHeightResult } from '../analysis/safe-height.ts';
import type { TableResult, TableRow } from '../analysis/table.ts';
import { capitalized, feet, spaced } from '../text/words.ts';
import { type Grid, itemsBlock, labelled, type Report } from './blocks.ts';
import { answerReport, explanation, inUnits, type ReportOptions, splitFacts, titleBlock } from './brief.ts';
import { type Column, gridOf, riskColumns } from './columns.ts';
import { average, checkSentences, dangersOf, diceCell, percent } from './figures.ts';
import { inMetres } from './metres.ts';

export function tableGrid({ rows }: TableResult, { metres }: ReportOptions = {}): Grid {
  const height: Column<TableRow> = { title: 'Height', cell: (row) => inMetres(feet(row.height), metres) };
  const surfaces = rows[0]?.surfaces?.map(({ onto }, index) => ({
    title: capitalized(onto),
    cell: (row: TableRow) => surfaceCell(row.surfaces?.[index] as TableCell),
  }));
  if (surfaces) return gridOf(rows, [height, ...surfaces]);
  const dice = rows.some(({ hasDice }) => hasDice) ? [{ title: 'Dice', cell: diceCell }] : [];
  return gridOf(rows, [height, ...dice], [...timeColumns(rows), ...riskColumns(rows)]);
}

function timeColumns(rows: readonly TableCell[]): Column<TableCell>[] {
  const columns: Column<TableCell>[] = [];
  if (rows.some(({ seconds }) => seconds !== undefined))
    columns.push({ title: 'Seconds', cell: ({ seconds = 0 }) => seconds.toFixed(2) });
  if (rows.some(({ round = 1 }) => round > 1)) columns.push({ title: 'Round', cell: ({ round = 1 }) => String(round) });
  if (rows.some(({ apCost }) => apCost !== undefined))
    columns.push({ title: 'AP', cell: ({ apCost = 0 }) => String(apCost) });
  return columns;
}

/** The dice, the mean, and the worst condition that can come of it. */
function surfaceCell(cell: TableCell): string {
  const { total, lethal, conditions = {} } = cell;
  const worst = dangersOf(conditions).at(-1);
  const notes = [
    total.min < total.max && `mean ${average(total)}`,
    average(lethal) !== average(total) && `${average(lethal)} lethal`,
    worst && `${spaced(worst)} ${percent(conditions[worst] as number)}`,
  ].filter(Boolean);
  return `${diceCell(cell)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export function tableReport(result: TableResult, options: ReportOptions = {}): Report {
  const { rules, name, rows, notices } = result;
  const title = titleBlock([rules], [...(name ? [`for ${name}`] : []), ...splitFacts([result]).shared], options);
  const from = rows.length > 1 ? `From ${feet(rows.at(-1)?.height ?? 0)}` : '';
  const checks = checkSentences(result.checks).map((text) => ({ tag: 'check', text: labelled(from, text) }));
  const cells = rows.flatMap((row): TableCell[] => row.surfaces ?? [row]);
  const closing = explanation({ fallers: [result], notices }, options, cells);
  return inUnits([title, { kind: 'grid', ...tableGrid(result) }, ...itemsBlock(checks), ...closing], options);
}

export function safeHeightReport(result: SafeHeightResult, options: ReportOptions = {}): Report {
  const { condition, chance } = result;
  const harm = condition === 'dead' ? 'death' : `being ${spaced(condition)} or worse`;
  const promise =
    chance === 0
      ? `there is no chance of ${harm}`
      : `the chance of ${harm} stays at or under ${Number((chance * 100).toPrecision(6))}%`;
  const headline = ({ height, risk, breach }: FallerSafeHeight): string => {
    if (!breach) return `No height is too risky: up to the limit of ${feet(height)}, ${promise}.`;
    if (breach.height === 0) return `No height is safe: the creature is ${spaced(condition)} or worse before it falls.`;
    const atHeight = chance === 0 ? '' : ` At ${feet(height)} it is ${percent(risk)}.`;
    return `Up to ${feet(height)}, ${promise}.${atHeight} At ${feet(breach.height)} it is ${percent(breach.risk)}.`;
  };
  // Whether a milder condition ends in death changes no safe height.
  return answerReport(result, options, headline, [], [{ conditions: { dead: 0, [condition]: 1 } }]);
}
