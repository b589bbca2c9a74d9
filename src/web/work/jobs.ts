import {
  type OddsResult,
  odds,
  type Preview,
  parseScene,
  preview,
  type RollOptions,
  type RollResult,
  roll,
  type Scene,
  type SceneInput,
} from '../../index.ts';
import { type Attempt, attempt } from './attempt.ts';

export interface Answer {
  readonly scene: Scene;
  readonly preview: Preview;
  readonly roll: RollResult;
}

function answer(given: SceneInput, options: RollOptions): Answer {
  const scene = parseScene(given);
  return { scene, preview: preview(scene), roll: roll(scene, options) };
}

/** With only the faller at `place` in its result. */
function oddsOf(scene: SceneInput, place: number): OddsResult {
  const result = odds(scene);
  return { ...result, fallers: result.fallers.slice(place, place + 1) };
}

/** What the first screen needs. The other jobs are fetched when one is first asked for. */
const FIRST_JOBS = { answer, odds: oddsOf };

/** All that the page asks of the engine. It runs in workers, so that typing never waits for it. */
type Jobs = typeof FIRST_JOBS & typeof import('./later-jobs.ts');

export type JobName = keyof Jobs;

export type Outcome<Name extends JobName> = Attempt<ReturnType<Jobs[Name]>>;

export async function runJob(name: JobName, args: readonly unknown[]): Promise<Outcome<JobName>> {
  const jobs: Partial<Jobs> = name in FIRST_JOBS ? FIRST_JOBS : await import('./later-jobs.ts');
  return attempt(() => (jobs[name] as (...args: unknown[]) => never)(...args));
}
