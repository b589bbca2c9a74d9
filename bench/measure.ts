import { execFileSync } from 'node:child_process';

/** `turn` counts the calls, so that each can have another input and no cache of results helps. */
export type Work = (turn: number) => unknown;

const WARM_UP_CALLS = 2;
const CALLS = { min: 3, max: 41 };
const CALLS_MS = 1200;
const ROUNDS = 5;
const ROUND_MS = 100;

const memory = new Float64Array(1 << 20);
const records = Array.from({ length: 500 }, (_, index) => ({ id: index, name: `record ${(index * 7919) % 500}` }));
let turn = 0;

/** What a program does between two falls: it runs other code, makes garbage, and fills the processor's caches. */
function otherWork(): void {
  const copies: typeof records = JSON.parse(JSON.stringify(records));
  copies.sort((a, b) => (a.name < b.name ? -1 : 1));
  memory.fill(turn);
}

export function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] as number;
}

/**
 * Each work's median time for one call between other work, in milliseconds. The calls are too few for the compiler
 * to have done its best. The works take turns, so that a busy machine slows them alike.
 */
export function singleCalls(works: readonly Work[], { min, max } = CALLS): number[] {
  const samples = works.map((): number[] => []);
  const deadline = performance.now() + CALLS_MS;
  for (let call = -WARM_UP_CALLS; call < min || (call < max && performance.now() < deadline); call++) {
    turn++;
    for (const [index, work] of works.entries()) {
      otherWork();
      const start = performance.now();
      work(turn);
      if (call >= 0) samples[index]?.push(performance.now() - start);
    }
  }
  return samples.map(median);
}

/** Each work's median time per call when it is called over and over, in milliseconds. */
export function tightLoop(works: readonly Work[]): number[] {
  const samples = works.map((): number[] => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      let calls = 0;
      // The clock is read once a batch, since it costs as much as a small roll.
      for (let batch = 1; performance.now() - start < ROUND_MS; batch = Math.min(batch * 2, 512)) {
        for (let call = 0; call < batch; call++) work(turn++);
        calls += batch;
      }
      // The first round only warms up.
      if (round >= 0) samples[index]?.push((performance.now() - start) / calls);
    }
  }
  return samples.map(median);
}

/** Runs a whole process, and throws if it fails. */
export function node(words: readonly string[], cwd?: string, input?: string): void {
  execFileSync(process.execPath, words, {
    cwd,
    input,
    // Reading certificates would slow every start, and so flatter a ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    maxBuffer: Infinity,
    stdio: 'pipe',
  });
}

export function twoDigits(value: number): number {
  return Number(value.toPrecision(2));
}

export function duration(ms: number): string {
  const rounded = twoDigits(ms);
  const [value, unit] = rounded < 1 ? [ms * 1000, 'µs'] : rounded < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${twoDigits(value)} ${unit}`;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...columns: string[]): void {
  console.log();
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}
