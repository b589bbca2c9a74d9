import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { FallerOdds, Input, OddsResult } from '../../../index.ts';
import { isEmpty } from '../../../input/raw.ts';
import { hasNonlethal } from '../../../report/figures.ts';
import { oddsReport, type ReportOptions, safeHeightReport } from '../../../report/index.ts';
import { ByHeightChart } from '../../charts/by-height.tsx';
import { ConditionBars } from '../../charts/conditions.tsx';
import { DamageChart, type DamageMark } from '../../charts/damage.tsx';
import { bindingOf } from '../../form/binding.ts';
import { Controls } from '../../form/fields.tsx';
import { Blocks } from '../../parts/report.tsx';
import { Disclosure } from '../../parts/sections.tsx';
import { fallers } from '../../state/fallers.ts';
import { byHeight, odds, safeHeight, safeOptions } from '../../state/questions.ts';
import { rules } from '../../state/rules.ts';
import { Awaited } from './awaited.tsx';

const BY_HEIGHT = <Awaited job={byHeight}>{(rows, options) => <ByHeightChart {...rows} {...options} />}</Awaited>;

export function OddsTab(): JSX.Element {
  const hasHitPoints = useComputed(() => fallers.value.some(({ hp }) => !isEmpty(hp))).value;
  return (
    <>
      <Awaited job={odds}>{thisFall}</Awaited>
      {hasHitPoints ? (
        <>
          <h3>Risk by height</h3>
          {BY_HEIGHT}
          <h3>How high is safe</h3>
          <SafeHeight />
        </>
      ) : (
        <Disclosure title="Damage by height">{() => BY_HEIGHT}</Disclosure>
      )}
    </>
  );
}

function SafeHeight(): JSX.Element {
  const options = rules.value.conditions.slice(1);
  const worst = options.at(-1) ?? '';
  const inputs: Input[] = [
    { key: 'condition', kind: 'choice', label: 'To avoid', help: 'Or any worse.', options, default: worst },
    { key: 'chance', kind: 'number', label: 'Risk to accept', help: 'In percent: 5 is 5%.', default: '0%' },
  ];
  return (
    <>
      <Controls inputs={inputs} binding={bindingOf(safeOptions)} />
      <Awaited job={safeHeight}>{(result, style) => <Blocks report={safeHeightReport(result, style)} />}</Awaited>
    </>
  );
}

function thisFall(result: OddsResult, options: ReportOptions): JSX.Element {
  const faller = result.fallers[0] as FallerOdds;
  const { total, lethal, conditions, thresholds = [], landedOn } = faller;
  const on = (...kinds: ('lethal' | 'total')[]): DamageMark[] =>
    thresholds
      .map((threshold) => ({ ...threshold, amount: Math.min(...kinds.map((kind) => threshold[kind] ?? Infinity)) }))
      .filter(({ amount }) => amount < Infinity);
  return (
    <>
      <Blocks report={oddsReport(result, options).filter(({ kind }) => kind !== 'reasons')} />
      {hasNonlethal(faller) ? (
        <>
          <DamageChart title="All damage" damage={total} thresholds={on('total')} />
          <DamageChart title="Lethal damage" damage={lethal} thresholds={on('lethal')} />
        </>
      ) : (
        <DamageChart title="Damage" damage={total} thresholds={on('lethal', 'total')} />
      )}
      {conditions ? (
        <ConditionBars title="How it ends" conditions={conditions} />
      ) : (
        <p class="hint">Give the faller hit points to see the chance of each condition, and how high is safe.</p>
      )}
      {landedOn?.conditions && (
        <ConditionBars title={`How it ends for ${landedOn.name}`} conditions={landedOn.conditions} />
      )}
    </>
  );
}
