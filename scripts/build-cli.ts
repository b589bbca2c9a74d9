import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type BuildOptions, build, type OutputOptions } from 'rolldown';
import { licencesFor } from './licences.ts';

const INPUT: BuildOptions = {
  // The libraries' browser builds are the smaller ones.
  platform: 'browser',
  external: [/^node:(?!child_process)/, ...builtinModules],
  resolve: {
    alias: {
      picocolors: resolve('node_modules/picocolors/picocolors.js'),
      '@exodus/bytes/encoding-browser.js': resolve('scripts/text-decoder.mjs'),
      'node:child_process': resolve('scripts/no-child-process.cjs'),
      'string-width': resolve('scripts/lazy-string-width.cjs'),
    },
  },
  transform: { target: 'node20' },
};

const OUTPUT: OutputOptions = {
  dir: 'dist/cli',
  // Node starts CommonJS sooner than ES modules, and reads plain ASCII sooner than other text.
  format: 'cjs',
  strict: true,
  comments: false,
  minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
};

/** The first of these to load a file fills its cache. A larger cache slows every start, so the plainest come first. */
const WARM_UPS = [
  'roll 40ft --hp 24 --onto stone',
  'roll scenes/rope-bridge.yaml',
  'roll 40ft --party party.yaml --who Mira --apply',
  'Mira is shoved 40 ft onto cobbles past a ledge at 10 ft, Brann grabs --party party.yaml',
  'Mira takes 1 --party party.yaml',
  'play --party party.yaml',
  'party add cliff-troll.txt --party party.yaml',
  'table --csv',
];

export async function buildCli(): Promise<void> {
  await build({ ...INPUT, input: 'src/cli/plummet.ts', output: OUTPUT });
  chmodSync('dist/cli/plummet.cjs', 0o755);
  // What the source loads with import() gets a file of its own, which a start that does not need it never reads.
  const { output } = await build({
    ...INPUT,
    input: 'src/cli/main.ts',
    output: {
      ...OUTPUT,
      dynamicImportInCjs: false,
      codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
    },
  });
  const sources = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeFileSync('dist/cli/licences.txt', licencesFor(sources));
  warmUp();
}

function warmUp(): void {
  const cwd = mkdtempSync(join(tmpdir(), 'plummet-'));
  cpSync('examples', cwd, { recursive: true });
  const runner = ['--import', import.meta.resolve('tsx'), resolve('scripts/warm-code-cache.ts')];
  for (const line of WARM_UPS) execFileSync(process.execPath, [...runner, ...line.split(' ')], { cwd });
  rmSync(cwd, { recursive: true });
}
