// Runs bundled test files. Each trial loads its bundle anew, so that a mutant acts on what modules compute as they
// load, and leaves nothing in their caches. Vitest's own runner takes some ten times as long to do that.
import childProcess from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isModuleNamespaceObject } from 'node:util/types';
import { compileFunction } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import * as vitest from 'vitest';
import { MUTANTS_ON, MUTANTS_REACHED } from './copy.ts';

/** Loading counts as test 0. */
export interface Request {
  readonly file: string;
  readonly code: string;
  readonly on: readonly number[];
  readonly first: number;
  readonly last: number;
}

type Step = (...values: unknown[]) => unknown;

/** Shared memory, which can still be read when a test never ends. */
const { progress, lastReached } = workerData as { progress: Int32Array; lastReached: Float64Array };
const require = createRequire(import.meta.url);
const bundles = new Map<string, Step>();

require('fast-check').configureGlobal({ endOnFailure: true });
// Matchers ask the runner which file they are in.
Object.assign(globalThis, { __vitest_worker__: {} });
vitest.expect.extend({
  toMatchFileSnapshot: (text, path) => ({ pass: text === readFileSync(`test/${path}`, 'utf8'), message: () => path }),
});
// A command that a mutant hangs must not outlive its test.
for (const name of ['spawn', 'spawnSync'] as const) {
  const start = childProcess[name] as Step;
  const limited: Step = (file, words, options) => start(file, words, { timeout: 6_000, ...(options as object) });
  Object.assign(childProcess, { [name]: limited });
}
// Work that a failed test left behind must not fail the next one.
process.on('unhandledRejection', () => {}).on('uncaughtException', () => {});

/** A bundle takes the whole of a package for its default export, as is right only for CommonJS. */
function load(name: string): unknown {
  const exports = require(name);
  const isFunction = isModuleNamespaceObject(exports) && typeof exports.default === 'function';
  return isFunction ? Object.assign(exports.default, exports) : exports;
}

/** Gives `test` or `describe` its `each`. */
function withEach(declare: (body: Step) => void): unknown {
  const each =
    (rows: unknown[]) =>
    (_: string, ...rest: Step[]): void => {
      const body = rest.find((part) => typeof part === 'function');
      const lists = rows.every(Array.isArray) ? rows : rows.map((row) => [row]);
      for (const list of lists) declare(() => body?.(...list));
    };
  return Object.assign(each([[]]), { each });
}

async function run({ file, code, on, first, last }: Request): Promise<void> {
  const isOn = new Uint8Array(lastReached.length);
  for (const id of on) isOn[id] = 1;
  let clock = 0;
  const isMutantOn = (id: number): boolean => {
    lastReached[id] = ++clock;
    return isOn[id] === 1;
  };

  Object.assign(globalThis, { isMutantOn });
  writeFileSync(MUTANTS_ON, JSON.stringify(on));
  writeFileSync(MUTANTS_REACHED, '');

  const tests: Step[][] = [[]];
  const cleanUps: Step[] = [];
  let hooks: { before: Step[]; after: Step[] } = { before: [], after: [] };
  const api = {
    ...vitest,
    test: withEach((body) => tests.push([...hooks.before, body, ...hooks.after])),
    describe: withEach((body) => {
      const outer = hooks;
      hooks = { before: [...outer.before], after: [...outer.after] };
      body();
      hooks = outer;
    }),
    beforeEach: (hook: Step) => hooks.before.push(hook),
    afterEach: (hook: Step) => hooks.after.unshift(hook),
    onTestFinished: (hook: Step) => cleanUps.push(hook),
  };

  if (!bundles.has(file)) bundles.set(file, compileFunction(code, ['require'], { filename: file }) as Step);
  bundles.get(file)?.((name: string) => (name === 'vitest' ? api : load(name)));
  for (let index = first; index <= last && index < tests.length; index++) {
    progress[0] = index;
    try {
      for (const step of tests[index] ?? []) await step();
    } finally {
      vitest.vi.restoreAllMocks();
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    }
  }
}

parentPort?.on('message', (request: Request) =>
  run(request).then(
    () => parentPort?.postMessage(undefined),
    (error) => parentPort?.postMessage(String(error)),
  ),
);
parentPort?.postMessage('ready');
