// MUTATION_SHARE=0.1 mutates a tenth of the lines, picked by MUTATION_SEED. A sample has no mutant that spans lines.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const { MUTATION_SHARE: share, MUTATION_SEED: seed = '1' } = process.env;

const files = ['src/rulesets', 'src/every-game', 'src/engine', 'src/analysis'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `${folder}/${path}`),
);

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .map((_, index) => `${file}:${index + 1}-${index + 1}`);

const isPicked = (line) => createHash('sha256').update(`${seed} ${line}`).digest().readUInt32BE() < share * 2 ** 32;

export default {
  mutate: share ? files.flatMap(linesOf).filter(isPicked) : files,
  testRunner: 'vitest',
  vitest: { configFile: 'scripts/mutation/vitest.config.ts', related: false },
  plugins: ['@stryker-mutator/vitest-runner', './scripts/mutation/wording.mjs'],
  ignorers: ['wording'],
  concurrency: 1,
  // Stryker would read tsconfig.json through an API that TypeScript 7 no longer has.
  tsconfigFile: 'none',
  reporters: ['progress', 'clear-text'],
  clearTextReporter: { logTests: false, reportTests: false },
};
