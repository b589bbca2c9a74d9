import type { ComponentChildren, JSX } from 'preact';
import type { Grid } from '../../report/blocks.ts';
import { GridTable } from '../parts/report.tsx';
import { Disclosure } from '../parts/sections.tsx';

/** The longest label's share of a plot on a phone. */
const LABEL_WIDTH = 0.34;

/** Something to label, at a share of the plot's width. */
interface Mark {
  readonly at: number;
  readonly label: string;
}

/** A column from `bottom` to `top`, as shares of the plot's height. */
export type Bar = readonly [bottom: number, top: number];

interface PlotProps {
  readonly caption: ComponentChildren;
  /** The value at the top of the plot. */
  readonly ceiling: string;
  readonly series: readonly { readonly colour: string; readonly columns: readonly Bar[] }[];
  /** The share of a column's width that is left clear. */
  readonly gap: number;
  /** One for each column. No more than `maxTicks` of them show, so that they fit a phone. */
  readonly labels: readonly string[];
  readonly maxTicks: number;
  readonly flags: readonly Mark[];
  readonly table: { readonly caption: string; grid(): Grid };
}

/** Columns of equal width, with the same figures as a table. The labels are HTML, so they keep their size. */
export function Plot({ caption, ceiling, series, gap, labels, maxTicks, flags, table }: PlotProps): JSX.Element {
  const outline = ([bottom, top]: Bar, index: number): string =>
    `M${index + gap / 2} ${1 - top}h${1 - gap}V${1 - bottom}h${gap - 1}z`;
  return (
    <div>
      <figure class="plot">
        <figcaption class="hint">{caption}</figcaption>
        <div class="frame" style={{ '--flags': flags.length }} aria-hidden="true">
          <span class="ceiling">{ceiling}</span>
          <svg viewBox={`0 0 ${series[0]?.columns.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            {series.map(({ colour, columns }) => (
              <path key={colour} fill={colour} d={columns.map(outline).join('')} />
            ))}
          </svg>
          {stacked(flags).map(({ at, label, leftward }, row) => (
            <span key={label} class={leftward ? 'flag leftward' : 'flag'} style={{ '--at': at, '--row': row }}>
              <span>{label}</span>
            </span>
          ))}
          {ticksFor(labels, maxTicks).map(({ at, label }) => (
            <span key={label} class="axis-label" style={{ '--at': at }}>
              {label}
            </span>
          ))}
        </div>
      </figure>
      <Disclosure title="As a table">
        {() => <GridTable grid={table.grid()} caption={table.caption} pinsLast />}
      </Disclosure>
    </div>
  );
}

/** From the top row down, each turned so that its label stays inside the plot and crosses no other flag's line. */
function stacked(flags: readonly Mark[]): (Mark & { leftward: boolean })[] {
  const firstNearEdge = Math.min(...flags.map(({ at }) => at).filter((at) => at > 1 - LABEL_WIDTH));
  const turned = flags.map((flag) => ({ ...flag, leftward: flag.at > firstNearEdge - LABEL_WIDTH }));
  const rank = ({ at, leftward }: (typeof turned)[number]): number => (leftward ? -at : at);
  return turned.sort((a, b) => rank(a) - rank(b));
}

function ticksFor(labels: readonly string[], max: number): Mark[] {
  const every = [1, 2, 5, 10, 20].find((stride) => labels.length / stride <= max) ?? labels.length;
  return labels.flatMap((label, index) => (index % every === 0 ? { at: (index + 0.5) / labels.length, label } : []));
}
