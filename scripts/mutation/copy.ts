import { cpSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

/** The command runs in a process of its own, so it learns of the mutants and tells of them through files. */
export const MUTANTS_ON = 'mutants-on.json';
export const MUTANTS_REACHED = 'mutants-reached.txt';

function commandPreamble(folder: string): string {
  const pathOf = (name: string): string => JSON.stringify(join(folder, name));
  return `const importModule = (url) => import(url);
    const isMutantOn = ((on, reached) => (id) => {
      if (!reached.has(id) && reached.add(id)) require('node:fs').appendFileSync(${pathOf(MUTANTS_REACHED)}, id + ' ');
      return on.includes(id);
    })(require(${pathOf(MUTANTS_ON)}), new Set());`;
}

/** Copies the built project into a new folder, with these sources in place of the real ones, and in its command too. */
export function copyWith(sources: ReadonlyMap<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'plummet-mutants-'));
  for (const name of readdirSync('.').filter((name) => name !== '.git')) {
    if (name === 'node_modules') symlinkSync(resolve(name), join(folder, name), 'junction');
    else cpSync(name, join(folder, name), { recursive: true });
  }
  for (const [path, text] of sources) writeFileSync(join(folder, path), text);
  buildSync({
    absWorkingDir: folder,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli/plummet.cjs',
    bundle: true,
    platform: 'node',
    minifyWhitespace: true,
    logLevel: 'error',
    banner: { js: commandPreamble(folder) },
  });
  return folder;
}
