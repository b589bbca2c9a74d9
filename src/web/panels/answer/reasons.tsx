import type { JSX } from 'preact';
import type { RollResult } from '../../../index.ts';
import { nameOf, stepItem } from '../../../report/blocks.ts';
import { counted } from '../../../text/words.ts';
import { BasisKey } from '../../parts/blocks.tsx';
import { TaggedList } from '../../parts/report.tsx';
import { Disclosure } from '../../parts/sections.tsx';

export function Reasons({ fallers }: Pick<RollResult, 'fallers'>): JSX.Element | null {
  const count = fallers.reduce((sum, { steps }) => sum + steps.length, 0);
  if (count === 0) return null;
  return (
    <div class="disclosures">
      <Disclosure title="Why" inside={counted(count, 'reason')}>
        {() => (
          <>
            {fallers.map((faller, index) => (
              <>
                {fallers.length > 1 && <h3>{nameOf(faller, index, fallers)}</h3>}
                <TaggedList items={faller.steps.map(stepItem)} />
              </>
            ))}
            <BasisKey />
          </>
        )}
      </Disclosure>
    </div>
  );
}
