import { type Attempt, attempt } from './attempt.ts';
import { outlook } from './outlook.ts';

/** All that the page asks of the engine. It runs in workers, so that typing never waits for it. */
type Jobs = typeof import('./later-jobs.ts');

export type JobName = keyof Jobs;

export type JobOutcome<Name extends JobName> = Attempt<ReturnType<Jobs[Name]>>;

/** The first load can preview the commonest falls. For anything else it lacks a function, and the rest is fetched. */
export async function runJob(name: JobName, args: readonly unknown[]): Promise<JobOutcome<JobName>> {
  const run = (job: unknown) => attempt(() => (job as (...args: unknown[]) => never)(...args));
  try {
    if (name === 'outlook') return run(outlook);
  } catch {}
  return run((await import('./later-jobs.ts'))[name]);
}
