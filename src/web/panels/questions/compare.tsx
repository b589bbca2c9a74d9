import type { JSX } from 'preact';
import type { Comparison } from '../../../index.ts';
import { comparisonReport, type ReportOptions } from '../../../report/index.ts';
import { GridTable } from '../../parts/grid-table.tsx';
import { Blocks } from '../../parts/report.tsx';
import { comparison } from '../../state/questions.ts';
import { Awaited } from './awaited.tsx';

export function CompareTab(): JSX.Element {
  return <Awaited job={comparison}>{sideBySide}</Awaited>;
}

function sideBySide(result: Comparison, options: ReportOptions): JSX.Element {
  const report = comparisonReport(result, options);
  const grid = report.find((block) => block.kind === 'grid');
  return (
    <>
      {grid && <GridTable grid={grid} caption="This fall under each ruleset" />}
      <Blocks report={report} />
    </>
  );
}
