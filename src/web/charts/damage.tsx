import type { JSX } from 'preact';
import type { Chances } from '../../index.ts';
import { percent, span } from '../../report/figures.ts';
import { type Bin, binsOf } from '../../report/histogram.ts';
import { formatNumber, spaced } from '../../text/words.ts';
import { Plot } from './plot.tsx';

export interface DamageMark {
  readonly condition: string;
  readonly amount: number;
}

interface DamageChartProps {
  readonly title: string;
  readonly damage: Chances;
  readonly thresholds: readonly DamageMark[];
}

const MAX_BARS = 40;

export function DamageChart({ title, damage, thresholds }: DamageChartProps): JSX.Element | null {
  if (damage.min === damage.max) return null;
  const bins = binsOf(damage, MAX_BARS);
  const greatest = Math.max(...bins.map(({ chance }) => chance));
  const labelOf = ({ condition, amount }: DamageMark): string => `${spaced(condition)} at ${formatNumber(amount)}`;
  const inRange = thresholds.filter(({ amount }) => amount > damage.min && amount <= damage.max);
  const rowOf = (bin: Bin): string[] => [span(bin), percent(bin.chance)];
  const grid = () => ({ columns: ['Amount', 'Chance'], rows: bins.map(rowOf), wordColumns: 1 });
  return (
    <Plot
      caption={
        <>
          <strong>{title}</strong> {thresholds.map(labelOf).join(', ')}
        </>
      }
      ceiling={percent(greatest)}
      series={[{ colour: 'var(--bar)', columns: bins.map(({ chance }) => [0, chance / greatest]) }]}
      gap={bins.length < 4 ? 0.6 : 0.16}
      labels={bins.map(({ min, max }, index) =>
        index === 0 && max > min ? `≤${formatNumber(max)}` : formatNumber(min),
      )}
      maxTicks={7}
      flags={inRange.map((threshold) => ({ at: placeOf(threshold.amount, bins), label: labelOf(threshold) }))}
      table={{ caption: `${title}: the chance of each amount`, grid }}
    />
  );
}

/** The place just before an amount, as a share of the width. Bins are drawn equally wide, though they are not. */
function placeOf(amount: number, bins: readonly Bin[]): number {
  const index = bins.findIndex(({ max }) => max >= amount);
  const { min, max } = bins[index] as Bin;
  return (index + Math.max(0, amount - min) / (max - min + 1)) / bins.length;
}
