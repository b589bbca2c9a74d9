import type { ConditionChances, Risk } from '../engine/results.ts';
import { capitalized, spaced } from '../text/words.ts';
import type { Grid } from './blocks.ts';
import { average, hasNonlethal, percent, severeOf, span } from './figures.ts';

export interface Column<Row> {
  readonly title: string;
  cell(row: Row): string;
}

/** The columns of words come first, and then those of figures. */
export function gridOf<Row>(rows: readonly Row[], words: Column<Row>[], figures: Column<Row>[] = []): Grid {
  const columns = [...words, ...figures];
  return {
    columns: columns.map(({ title }) => title),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
    wordColumns: words.length,
  };
}

/** The columns that say something about these risks: one that is empty or repeats another is left out. */
export function riskColumns(risks: readonly Risk[]): Column<Risk>[] {
  const chanceColumns = (
    key: 'conditions' | 'effects',
    namesOf: (chances: ConditionChances) => string[],
  ): Column<Risk>[] =>
    [...new Set(risks.flatMap((risk) => namesOf(risk[key] ?? {})))].map((name) => ({
      title: capitalized(spaced(name)),
      cell: ({ [key]: chances = {} }) => percent(Object.hasOwn(chances, name) ? (chances[name] as number) : 0),
    }));
  const mayBeHarmless = risks.some(({ harmless }) => harmless > 0);
  return [
    { title: 'Mean', cell: ({ total }) => average(total) },
    ...(risks.some(hasNonlethal) ? [{ title: 'Lethal', cell: ({ lethal }: Risk) => average(lethal) }] : []),
    { title: 'Range', cell: ({ total }) => span(total) },
    ...(mayBeHarmless ? [{ title: 'No damage', cell: ({ harmless }: Risk) => percent(harmless) }] : []),
    ...chanceColumns('conditions', severeOf),
    ...chanceColumns('effects', Object.keys).map(({ title, cell }) => ({ title: `${title} by check`, cell })),
  ];
}
