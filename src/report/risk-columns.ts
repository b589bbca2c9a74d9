import type { Risk } from '../engine/results.ts';
import { capitalized, spaced } from '../text/words.ts';
import { average, hasNonlethal, percent, severeOf, span } from './figures.ts';

export interface Column<Row> {
  readonly title: string;
  cell(row: Row): string;
}

/** The columns that say something about these risks: one that is empty or repeats another is left out. */
export function riskColumns(risks: readonly Risk[]): Column<Risk>[] {
  const conditions = new Set(risks.flatMap((risk) => severeOf(risk.conditions)));

  const mayBeHarmless = risks.some(({ harmless }) => harmless > 0);
  const chanceColumn = (condition: string): Column<Risk> => ({
    title: capitalized(spaced(condition)),
    cell: ({ conditions: chances = {} }) =>
      Object.hasOwn(chances, condition) ? percent(chances[condition] as number) : '',
  });
  return [
    { title: 'Mean', cell: ({ total }) => average(total) },
    ...(risks.some(hasNonlethal) ? [{ title: 'Lethal', cell: ({ lethal }: Risk) => average(lethal) }] : []),
    { title: 'Range', cell: ({ total }) => span(total) },
    ...(mayBeHarmless ? [{ title: 'No damage', cell: ({ harmless }: Risk) => percent(harmless) }] : []),
    ...[...conditions].map(chanceColumn),
  ];
}
