import type { TableCell } from '../analysis/by-height.ts';
import type { FallerSafeHeight, SafeHeightResult } from '../analysis/safe-height.ts';
import type { TableResult } from '../analysis/table.ts';
import { METRES_PER_FOOT, type Metres, snap } from '../input/length.ts';
import { capitalized, feet, formatNumber } from '../text/words.ts';
import { closingBlock, type Grid, itemsBlock, labelled, nameOf, noticeItems, type Report } from './blocks.ts';
import { average, dangersOf, percent } from './figures.ts';
import { type Column, riskColumns } from './risk-columns.ts';

export interface TableStyle {
  /** Shows heights in metres, at the rate of this ruling. */
  readonly metres?: Metres | boolean | undefined;
}

export function tableGrid({ rows }: TableResult, { metres }: TableStyle = {}): Grid {
  const heightOf = (height: number): string =>
    metres ? `${formatNumber(snap(height * METRES_PER_FOOT[metres === 'exact' ? metres : 'game']))} m` : feet(height);
  const surfaces = rows[0]?.surfaces;
  if (surfaces) {
    return {
      columns: ['Height', ...surfaces.map(({ onto }) => capitalized(onto))],
      rows: rows.map(({ height, surfaces: cells = [] }) => [heightOf(height), ...cells.map(surfaceCell)]),
      wordColumns: surfaces.length + 1,
    };
  }
  const columns = [...timeColumns(rows), ...riskColumns(rows)];
  const hasDice = rows.some((row) => row.hasDice);
  return {
    columns: ['Height', ...(hasDice ? ['Dice'] : []), ...columns.map(({ title }) => title)],
    rows: rows.map((row) => [
      heightOf(row.height),
      ...(hasDice ? [row.notation] : []),
      ...columns.map(({ cell }) => cell(row)),
    ]),
    wordColumns: hasDice ? 2 : 1,
  };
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
function surfaceCell({ notation, total, lethal, conditions = {} }: TableCell): string {
  const worst = dangersOf(conditions).at(-1);
  const notes = [
    total.min < total.max && `mean ${average(total)}`,
    average(lethal) !== average(total) && `${average(lethal)} lethal`,
    worst && `${worst} ${percent(conditions[worst] as number)}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${notation} (${notes.join(', ')})` : notation;
}

export function tableReport(result: TableResult, style?: TableStyle): Report {
  const { rules, name, facts, notices } = result;
  return [
    { kind: 'title', text: [rules, name && `for ${name}`, facts].filter(Boolean).join(', ') },
    { kind: 'grid', ...tableGrid(result, style) },
    ...itemsBlock(noticeItems(notices)),
  ];
}

export function safeHeightSentences({
  name,
  condition,
  chance,
  height,
  risk,
  breach,
}: FallerSafeHeight & Pick<SafeHeightResult, 'condition' | 'chance'>): string[] {
  const harm = condition === 'dead' ? 'death' : `being ${condition} or worse`;
  const promise =
    chance === 0
      ? `there is no chance of ${harm}`
      : `the chance of ${harm} stays at or under ${Number((chance * 100).toPrecision(6))}%`;
  if (!breach) return [labelled(name, `No height is too risky: up to the limit of ${feet(height)}, ${promise}.`)];
  if (breach.height === 0)
    return [labelled(name, `No height is safe: the creature is ${condition} or worse before it falls.`)];
  const atHeight = chance === 0 ? '' : `At ${feet(height)} it is ${percent(risk)}. `;
  return [
    labelled(name, `Up to ${feet(height)}, ${promise}.`),
    `${atHeight}At ${feet(breach.height)} it is ${percent(breach.risk)}.`,
  ];
}

export function safeHeightReport({ rules, condition, chance, fallers, notices }: SafeHeightResult): Report {
  const lines = fallers.flatMap((faller, index) => {
    const sentences = safeHeightSentences({ ...faller, name: nameOf(faller, index, fallers), condition, chance });
    return fallers.length > 1 ? sentences.join(' ') : sentences;
  });
  return [{ kind: 'title', text: rules }, { kind: 'lead', lines }, ...closingBlock(fallers, notices)];
}
