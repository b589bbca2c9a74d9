import { listRulesets, preview, type SceneInput } from '../../index.ts';
import { type Attempt, attempt } from './attempt.ts';

/** All that the page asks of the engine. It runs in workers, so that typing never waits for it. */
type Jobs = typeof import('./later-jobs.ts');

export type JobName = keyof Jobs;

export type Outcome<Name extends JobName> = Attempt<ReturnType<Jobs[Name]>>;

/** The first load can preview a fall under the default game. The rest of the engine is fetched when it is needed. */
export async function runJob(name: JobName, args: readonly unknown[]): Promise<Outcome<JobName>> {
  const isAtHand = name === 'preview' && (args[0] as SceneInput).rules === listRulesets()[0]?.name;
  const job = isAtHand ? preview : (await import('./later-jobs.ts'))[name];
  return attempt(() => (job as (...args: unknown[]) => never)(...args));
}
