import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { MUTANTS_REACHED } from './copy.ts';
import type { Request } from './worker.ts';

export interface Trial {
  /** The first test that failed, crashed or ran too long. */
  readonly failure?: { readonly test: number; readonly message: string };
  /** The mutants whose code ran, on or not, the latest first. */
  readonly reached: readonly number[];
  readonly seconds: number;
}

const START = `import('${import.meta.resolve('tsx/esm/api')}')
  .then((tsx) => tsx.register())
  .then(() => import('${import.meta.resolve('./worker.ts')}'))`;

/**
 * Counts time on the processor, so that a busy machine kills no mutant. A test that waits uses none, so the clock
 * counts too, at a fifth of its rate.
 */
function stopwatch(): () => number {
  const [used, clock] = [process.cpuUsage(), Date.now()];
  return () => Math.max(process.cpuUsage(used).user / 1e6, (Date.now() - clock) / 5e3);
}

/** Runs tests in one worker, and replaces it when a mutant hangs it or fills its memory. */
export class Trials {
  private readonly progress = new Int32Array(new SharedArrayBuffer(4));
  private readonly lastReached: Float64Array;
  private worker: Worker | undefined;

  constructor(mutants: number) {
    this.lastReached = new Float64Array(new SharedArrayBuffer(8 * mutants));
  }

  /** `limit` is in seconds, for each test. */
  async run(request: Request, limit: number): Promise<Trial> {
    const { progress, lastReached } = this;
    if (!this.worker) {
      const resourceLimits = { maxOldGenerationSizeMb: 2_000 };
      this.worker = new Worker(START, { eval: true, workerData: { progress, lastReached }, resourceLimits });
      await once(this.worker, 'message');
    }
    progress.fill(0);
    lastReached.fill(0);
    const seconds = stopwatch();
    const tooLong = new AbortController();
    let current = { test: progress[0], seconds };
    const watch = setInterval(() => {
      if (current.test !== progress[0]) current = { test: progress[0], seconds: stopwatch() };
      if (current.seconds() > limit) tooLong.abort();
    }, 100);
    this.worker.postMessage(request);
    const [message] = await once(this.worker, 'message', { signal: tooLong.signal }).catch(async () => {
      await this.stop();
      return ['It ran out of time or of memory.'];
    });
    clearInterval(watch);
    const here = [...lastReached.entries()]
      .filter(([, time]) => time > 0)
      .sort(([, first], [, second]) => second - first);
    const inCommand = readFileSync(MUTANTS_REACHED, 'utf8').match(/\d+/g)?.map(Number).reverse() ?? [];
    return {
      failure: message === undefined ? undefined : { test: progress[0] as number, message },
      reached: [...new Set([...inCommand, ...here.map(([id]) => id)])],
      seconds: seconds(),
    };
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}
