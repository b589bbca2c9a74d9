import type { JSX } from 'preact';
import { chanceOfOrWorse, type TableRow } from '../../index.ts';
import { inMetres, type ReportOptions } from '../../report/index.ts';
import { tableGrid } from '../../report/table.ts';
import { feet, formatNumber, spaced } from '../../text/words.ts';
import type { HeightRows } from '../work/later-jobs.ts';
import { colourOf } from './conditions.tsx';
import { type Bar, Plot } from './plot.tsx';

interface Series {
  readonly name: string;
  readonly colour: string;
  readonly columns: readonly Bar[];
}

/** The chance of each condition by height, or the damage if the faller has no hit points. */
export function ByHeightChart({ height, table, metres }: HeightRows & ReportOptions): JSX.Element {
  const { rows } = table;
  const maxDamage = Math.max(1, ...rows.map(({ total }) => total.max));
  const hasBody = rows[0]?.conditions !== undefined;
  const series = hasBody ? conditionSeries(rows) : damageSeries(rows, maxDamage);
  const step = rows[1]?.height ?? 1;
  const flagAt = (own: number) => ({
    at: Math.min(1, (own / step + 0.5) / rows.length),
    label: inMetres(`this fall, ${feet(own)}`, metres),
  });
  return (
    <Plot
      caption={series.map(({ name, colour }) => (
        <span key={name} class="key" style={{ '--colour': colour }}>
          {name}{' '}
        </span>
      ))}
      ceiling={hasBody ? '100%' : formatNumber(maxDamage)}
      series={series}
      gap={0}
      labels={rows.map((row) => inMetres(feet(row.height), metres))}
      maxTicks={6}
      flags={height === undefined ? [] : [flagAt(height)]}
      table={{ caption: 'Risk by height', grid: () => tableGrid(table, { metres }) }}
    />
  );
}

/** Stacked with the worst at the bottom, so that each edge reads as "this or worse". */
function conditionSeries(rows: readonly TableRow[]): Series[] {
  return Object.keys(rows[0]?.conditions ?? {}).map((name, rank, { length }) => ({
    name: spaced(name),
    colour: colourOf(rank, length),
    columns: rows.map(({ conditions = {} }) => {
      const top = chanceOfOrWorse(conditions, name);
      return [top - (conditions[name] ?? 0), top];
    }),
  }));
}

function damageSeries(rows: readonly TableRow[], max: number): Series[] {
  const upTo = (key: 'min' | 'mean' | 'max'): Bar[] => rows.map(({ total }) => [0, total[key] / max]);
  return [
    { name: 'most damage', colour: 'var(--risk-1)', columns: upTo('max') },
    { name: 'mean', colour: 'var(--risk-3)', columns: upTo('mean') },
    { name: 'least', colour: 'var(--risk-6)', columns: upTo('min') },
  ];
}
