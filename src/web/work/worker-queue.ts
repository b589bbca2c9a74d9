import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { issueAt } from '../../input/errors.ts';
import type { JobName, JobOutcome } from './jobs.ts';

/** A job that nobody wants any more may run on this long, since a new worker takes time to start. */
const GRACE_MS = 150;

interface Task {
  readonly name: JobName;
  readonly args: readonly unknown[];
  readonly signal: AbortSignal;
  finish(outcome: JobOutcome<never>): void;
}

/** One worker, and the jobs that wait for it. */
export class WorkerQueue {
  private worker: Worker | undefined;
  private running: Task | undefined;
  private waiting: Task[] = [];

  /** Once `signal` aborts, the promise never settles. */
  run<Name extends JobName>(
    name: Name,
    args: readonly unknown[],
    signal = new AbortController().signal,
  ): Promise<JobOutcome<Name>> {
    return new Promise((finish) => {
      const task = { name, args, signal, finish };
      const giveUp = (): void => {
        if (this.running === task) this.end(undefined, true);
      };
      signal.addEventListener('abort', () => setTimeout(giveUp, GRACE_MS));
      this.waiting.push(task);
      this.startNext();
    });
  }

  private startNext(): void {
    this.waiting = this.waiting.filter(({ signal }) => !signal.aborted);
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.worker ??= this.spawn();
    this.worker.postMessage({ name: this.running.name, args: this.running.args });
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => this.end(data, false);
    worker.onerror = ({ message = 'its script did not load' }) =>
      this.end({ issues: [issueAt([], `The engine stopped (${message}). Reload the page.`)] }, true);
    return worker;
  }

  private end(outcome: JobOutcome<never> | undefined, stopsWorker: boolean): void {
    if (stopsWorker) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    if (outcome && !this.running?.signal.aborted) this.running?.finish(outcome);
    this.running = undefined;
    this.startNext();
  }
}

export interface Watched<Name extends JobName> {
  /** The last one, which is out of date while `busy`. */
  readonly outcome?: JobOutcome<Name> | undefined;
  readonly busy: boolean;
}

/** A job's outcome, which follows its arguments for as long as something shows it. */
export function watch<Name extends JobName>(
  queue: WorkerQueue,
  name: Name,
  argsOf: () => readonly unknown[],
): ReadonlySignal<Watched<Name>> {
  // As text, so that a change that leaves the arguments equal starts no work.
  const args = computed(() => JSON.stringify(argsOf()));
  let stop: (() => void) | undefined;
  const last = signal<{ args?: string; outcome?: JobOutcome<Name> }>(
    {},
    {
      watched() {
        stop = effect(() => {
          const [asked, wanted] = [args.value, new AbortController()];
          queue.run(name, JSON.parse(asked), wanted.signal).then((outcome) => {
            last.value = { args: asked, outcome };
          });
          return () => wanted.abort();
        });
      },
      unwatched: () => stop?.(),
    },
  );
  return computed(() => ({ outcome: last.value.outcome, busy: last.value.args !== args.value }));
}
