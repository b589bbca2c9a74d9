import type { JSX } from 'preact';
import type { Input, SafeHeightResult } from '../../../index.ts';
import { factItems } from '../../../report/blocks.ts';
import { safeHeightSentences } from '../../../report/table.ts';
import { ByHeightChart } from '../../charts/by-height.tsx';
import { bindingOf } from '../../form/binding.ts';
import { Fields } from '../../form/fields.tsx';
import { TaggedList } from '../../parts/blocks.tsx';
import { byHeight, safeHeight, safeOptions } from '../../state/later-questions.ts';
import { rules } from '../../state/rules.ts';
import type { HeightRows } from '../../work/later-jobs.ts';
import { Awaited, assumptionItems } from './awaited.tsx';

export function ByHeight(): JSX.Element {
  return <Awaited job={byHeight}>{chartOf}</Awaited>;
}

function chartOf(rows: HeightRows): JSX.Element {
  return <ByHeightChart {...rows} />;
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

function safeHeights({ condition, chance, fallers: answers, notices }: SafeHeightResult): JSX.Element {
  return (
    <>
      {answers.map((answer, index) => (
        <div key={index}>
          <p class="lead">{safeHeightSentences({ ...answer, condition, chance }).join(' ')}</p>
          <TaggedList items={factItems([answer])} />
        </div>
      ))}
      <TaggedList items={assumptionItems(notices)} />
    </>
  );
}
