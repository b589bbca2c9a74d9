import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { inMetres, type ReportOptions } from '../../../report/index.ts';
import { metres } from '../../state/world.ts';
import type { JobName, JobOutcome } from '../../work/jobs.ts';
import type { Watched } from '../../work/worker-queue.ts';

interface AwaitedProps<Name extends JobName> {
  readonly job: ReadonlySignal<Watched<Name>>;
  children(result: NonNullable<JobOutcome<Name>['result']>, options: ReportOptions): ComponentChildren;
}

/** A job's result, faded while a newer one is on its way. */
export function Awaited<Name extends JobName>({ job, children }: AwaitedProps<Name>): JSX.Element {
  const { outcome, busy } = job.value;
  const rate = metres.value;
  const content = useMemo(() => {
    if (outcome?.result) return children(outcome.result, { metres: rate });
    return <p class="hint">{inMetres(outcome?.issues?.[0]?.message ?? 'Working it out…', rate)}</p>;
  }, [outcome, children, rate]);
  return (
    <div class="stack" aria-busy={busy}>
      {content}
    </div>
  );
}
