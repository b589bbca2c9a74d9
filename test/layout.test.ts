import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { RULESET_NAMES } from './support/scenes.ts';

const BASE = ['text', 'input', 'scene'];
const CORE = [...BASE, 'dice', 'engine', 'every-game', 'rulesets', 'explain', 'resolve', 'analysis'];
const PUBLIC = ['index.ts', 'report', 'files', 'party', 'line', 'evening', 'characters', ...BASE];
const below = (layer) => CORE.slice(0, CORE.indexOf(layer));

const MAY_IMPORT = {
  text: [],
  input: ['text', 'dice/pool.ts'],
  scene: ['text', 'input', 'dice/pool.ts'],
  dice: [],
  engine: below('engine'),
  'every-game': below('every-game'),
  rulesets: below('rulesets'),
  explain: below('explain'),
  resolve: below('resolve'),
  analysis: below('analysis'),
  report: [...CORE, 'party', 'line', 'evening'],
  evening: [...CORE, 'party', 'line'],
  party: CORE,
  line: [...CORE, 'party'],
  characters: [...BASE, 'rulesets', 'files'],
  files: [...CORE, 'party', 'characters'],
  cli: [...PUBLIC, 'rulesets/house/house-rule.ts', '../package.json'],
  web: PUBLIC,
};

function sourcesIn(layer) {
  const paths = readdirSync(`src/${layer}`, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  return paths.map((path) => ({
    path: join('src', layer, path),
    text: readFileSync(join('src', layer, path), 'utf8'),
  }));
}

const importsOf = ({ path, text }) =>
  [...text.matchAll(/(?:from |import |import\()'(\.[^']+)'/g)].map(([, target]) => join(dirname(path), target));

test.each(
  readdirSync('src')
    .filter((name) => !name.includes('.'))
    .map((layer) => [layer, MAY_IMPORT[layer]]),
)('%s imports only from %j', (layer, allowed) => {
  const imports = sourcesIn(layer)
    .flatMap(importsOf)
    .map((path) => relative('src', path));
  expect(sourcesIn(layer).length).toBeGreaterThan(0);
  expect(imports.filter((target) => ![layer, ...allowed].some((start) => target.startsWith(start)))).toEqual([]);
});

test('no files import each other in a circle, even for types', () => {
  const imports = new Map(sourcesIn('.').map((source) => [source.path, importsOf(source)]));
  const leadsBack = (path) => {
    const reached = new Set(imports.get(path));
    for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next);
    return reached.has(path);
  };
  expect(imports.get(join('src', 'index.ts'))).toContain(join('src', 'resolve', 'roll.ts'));
  expect([...imports.keys()].filter(leadsBack)).toEqual([]);
});

test('the engine names no ruleset', () => {
  const naming = sourcesIn('engine').filter(({ text }) => RULESET_NAMES.some((name) => text.includes(name)));
  expect(naming.map(({ path }) => path)).toEqual([]);
});

test('the library bundles for a browser, and runs without Node', async () => {
  const { outputFiles } = await build({
    entryPoints: ['dist/lib/index.js'],
    bundle: true,
    write: false,
    globalName: 'plummet',
    logLevel: 'error',
  });
  expect(runInNewContext(`${outputFiles[0].text}; plummet.roll({ height: 40 }).fallers[0].notation`)).toBe('4d6');
});
