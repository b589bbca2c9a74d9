import type { JSX } from 'preact';
import type { Input, SafeHeightResult } from '../../../index.ts';
import { type ReportOptions, safeHeightReport } from '../../../report/index.ts';
import { ByHeightChart } from '../../charts/by-height.tsx';
import { bindingOf } from '../../form/binding.ts';
import { Fields } from '../../form/fields.tsx';
import { Blocks } from '../../parts/report.tsx';
import { byHeight, safeHeight, safeOptions } from '../../state/questions.ts';
import { rules } from '../../state/rules.ts';
import type { HeightRows } from '../../work/later-jobs.ts';
import { Awaited } from './awaited.tsx';

export function ByHeight(): JSX.Element {
  return <Awaited job={byHeight}>{chartOf}</Awaited>;
}

function chartOf(rows: HeightRows, options: ReportOptions): JSX.Element {
  return <ByHeightChart {...rows} {...options} />;
}

export function SafeHeight(): JSX.Element {
  const conditions = rules.value.conditions.slice(1);
  const inputs: Input[] = [
    {
      key: 'condition',
      kind: 'choice',
      label: 'To avoid',
      help: 'This condition, or any worse one.',
      options: conditions,
      default: conditions.at(-1) ?? '',
    },
    { key: 'chance', kind: 'number', label: 'Risk to accept', help: 'In percent: 5 is 5%.', default: '0%' },
  ];
  return (
    <>
      <Fields inputs={inputs} binding={bindingOf(safeOptions)} />
      <Awaited job={safeHeight}>{safeHeights}</Awaited>
    </>
  );
}

function safeHeights(result: SafeHeightResult, options: ReportOptions): JSX.Element {
  return <Blocks report={safeHeightReport(result, options)} />;
}
