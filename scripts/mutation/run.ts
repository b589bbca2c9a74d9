// Mutation testing in about one pass of the tests. They run with every living mutant switched on, and only a test
// that fails is run again, to find the mutants that fail it alone. One mutant can hide another, but cannot kill it.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { copyWith } from './copy.ts';
import { type Mutant, sampleOf } from './sample.ts';
import { type Trial, Trials } from './trials.ts';
import type { Request } from './worker.ts';

const FOLDERS = 'rulesets engine every-game resolve analysis party evening line characters report explain web/state';
/** Seconds after which a test is taken to hang, unless it is slow with no mutant too. */
const USUAL_LIMIT = 3;
const LONGEST_LIMIT = 30;
/** A search repeats a test many times, so a file with a slower one than this waits until few mutants are left. */
const QUICK = 0.3;
const UNREACHED = '  (never reached)';
/** Of all possible mutants, at most one in this many is on at once. */
const MUTANTS_APART = 40;

type Bundle = Pick<Request, 'file' | 'code'> & { readonly mayWait: boolean };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    tests: { type: 'string', default: '' },
    survivors: { type: 'string' },
  },
});
const paths = positionals.length > 0 ? positionals : FOLDERS.split(' ').map((folder) => `src/${folder}`);
const { mutants, total, sources } = await sampleOf(paths, Number(values.count), values.seed);
// With the report of an earlier run on the same sample, only its survivors are tried again.
const earlier = values.survivors && readFileSync(values.survivors, 'utf8').replaceAll(UNREACHED, '');
const living = new Set(mutants.filter((mutant) => !earlier || earlier.includes(describe(mutant))).map(({ id }) => id));
const reached = new Set<number>();
/** The files that wait, with the seconds of their slow test. */
const waiting = new Map<string, number>();
const trials = new Trials(mutants.length);

const copy = copyWith(sources);
process.chdir(copy);
process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => {
    console.log('Stopped before all the tests had run.');
    process.exit(1);
  });
// As in vitest.config.ts.
process.env.NODE_EXTRA_CA_CERTS = '';

/** The test files that can meet a mutant. The slow kinds come last, when fewer mutants are left to search among. */
function testFiles(): string[] {
  const files = readdirSync('test').filter((name) => name.endsWith('.test.ts') && name.match(values.tests));
  const kinds = [/\.\.\/src\//, /\bforAll\(|fast-check/, /support\/tabs/, /support\/command/];
  const kindOf = (file: string): number => {
    const text = readFileSync(file, 'utf8');
    // Tests of the build need the real one.
    return text.includes('support/releases') ? -1 : kinds.findLastIndex((sign) => sign.test(text));
  };
  return kinds.flatMap((_, kind) => files.map((name) => `test/${name}`).filter((file) => kindOf(file) === kind));
}

/** A file that cannot be bundled becomes one that fails as it loads. */
async function bundleOf(file: string, mayWait: boolean): Promise<Bundle> {
  const code = await build({
    absWorkingDir: copy,
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
    logLevel: 'silent',
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(file)) },
  }).then(
    ({ outputFiles }) => outputFiles.map(({ text }) => text).join(''),
    (error) => `throw ${JSON.stringify(error.message)}`,
  );
  return { file, code, mayWait };
}

/** Of mutants that fail a test together, the first that does so with those before it. */
async function suspectAmong(ids: readonly number[], run: (on: number[]) => Promise<Trial>): Promise<number> {
  let [passing, failing] = [0, ids.length];
  // What ran last is the likeliest cause of a crash or a hang, so it is tried first.
  for (let size = 1; failing - passing > 1; size = (passing + failing) >> 1) {
    if ((await run(ids.slice(0, size))).failure) failing = size;
    else passing = size;
  }
  return ids[failing - 1] ?? -1;
}

/** Takes from `on` the mutants that fail one test. Those that do so alone die, and the others are returned. */
async function killWith(bundle: Bundle, test: number, on: Set<number>): Promise<number[]> {
  const request = { ...bundle, first: test, last: test };
  const control = await trials.run({ ...request, on: [] }, LONGEST_LIMIT);
  if (control.failure) {
    console.log(
      `Left out, as it fails with no mutant: test ${test} of ${bundle.file}. ${short(control.failure.message)}`,
    );
    return [];
  }
  if (bundle.mayWait && control.seconds > QUICK) {
    waiting.set(bundle.file, control.seconds);
    on.clear();
  }
  const run = (some: number[]): Promise<Trial> => trials.run({ ...request, on: some }, 1.5 + 5 * control.seconds);
  const setAside: number[] = [];
  while (on.size > 0) {
    const together = await run([...on]);
    const suspects = together.failure ? together.reached.filter((id) => on.has(id)) : [];
    const suspect = await suspectAmong(suspects, run);
    if (!on.delete(suspect)) break;
    if ((await run([suspect])).failure) living.delete(suspect);
    else setAside.push(suspect);
  }
  return setAside;
}

/** Runs a file with these mutants on. Those that fail a test only with others get a run of their own. */
async function killAmong(group: readonly number[], bundle: Bundle): Promise<void> {
  const on = new Set(group);
  const setAside: number[] = [];
  for (let first = 0; on.size > 0; ) {
    const { failure, ...trial } = await trials.run({ ...bundle, on: [...on], first, last: Infinity }, USUAL_LIMIT);
    for (const id of trial.reached) reached.add(id);
    if (!failure) break;
    const before = on.size;
    setAside.push(...(await killWith(bundle, failure.test, on)));
    if (failure.test === 0 && on.size === before) break;
    first = Math.max(failure.test + 1, first);
  }
  if (setAside.length < group.length) await killAmong(setAside, bundle);
}

function short(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/(?<=^.{90}).+/, '…');
}

function describe({ file, line, original, replacement }: Mutant): string {
  return `${file}:${line}  ${short(original)}  →  ${short(replacement)}`;
}

function report(): void {
  const survivors = inOrder.filter(({ id }) => living.has(id));
  console.log(survivors.map((mutant) => describe(mutant) + (reached.has(mutant.id) ? '' : UNREACHED)).join('\n'));
  for (const path of ['', ...paths].reverse()) {
    const count = (list: readonly Mutant[]): number => list.filter(({ file }) => file.startsWith(path)).length;
    console.log(`${path || `A sample of ${total}`}: ${count(mutants) - count(survivors)} of ${count(mutants)} killed`);
  }
}

// The denser the sample, the likelier it is that one mutant hides another, so neighbours go into different groups.
const inOrder = mutants.toSorted((first, second) => first.file.localeCompare(second.file) || first.line - second.line);
const groups = Math.ceil((living.size / total) * MUTANTS_APART);

async function killIn(bundle: Bundle): Promise<void> {
  const ids = inOrder.map(({ id }) => id).filter((id) => living.has(id));
  const groupOf = (group: number): number[] => ids.filter((_, index) => index % groups === group);
  for (let group = 0; group < groups; group++) await killAmong(groupOf(group), bundle);
  const state = bundle.mayWait && waiting.has(bundle.file) ? 'some of ' : '';
  process.stderr.write(`${living.size} left after ${state}${bundle.file}, at ${Math.round(process.uptime())} s\n`);
}

// A run that is interrupted also says what has survived so far.
process.prependListener('exit', report);
for (const file of testFiles()) await killIn(await bundleOf(file, true));
for (const [file] of [...waiting].sort(([, first], [, second]) => first - second))
  await killIn(await bundleOf(file, false));
await trials.stop();
