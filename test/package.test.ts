import { readdirSync, readFileSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';
import { expect, test } from 'vitest';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const { engines, dependencies } = packages[''];

test('every library that is installed with Plummet, or is in its command, runs on the oldest Node that we claim', () => {
  const bundled = [...readFileSync('dist/cli/licences.txt', 'utf8').matchAll(/^The library (.+)/gm)]
    .map(([, name]) => name)
    // Only its part for browsers is taken, which needs nothing but TextDecoder.
    .filter((name) => name !== '@exodus/bytes')
    .map((name) => `node_modules/${name}`);
  expect(bundled).toContain('node_modules/commander');
  const shipped = Object.entries(packages).filter(([path, { dev }]) => !dev || bundled.includes(path));
  const tooNew = shipped.filter(([, entry]) => !satisfies(minVersion(engines.node), entry.engines?.node ?? '*'));
  expect(tooNew.map(([path]) => path)).toEqual([]);
});

test('the library imports all of its declared dependencies, and nothing else', () => {
  const imported = readdirSync('dist/lib', { recursive: true })
    .filter((path) => /\.(js|ts)$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`dist/lib/${path}`, 'utf8').matchAll(/^[^/*\n]*\bfrom ['"]([^.'"][^'"]*)['"];$/gm),
    ])
    .map(([, target]) => /^(@[^/]+\/)?[^/]+/.exec(target)[0]);
  expect([...new Set(imported)].sort()).toEqual(Object.keys(dependencies));
});

test.each(['cli', 'lib', 'web'])('the licences in dist/%s link to no page that is not there', (folder) => {
  const text = readFileSync(`dist/${folder}/licences.txt`, 'utf8');
  expect(text).toContain('used under the Open Game License 1.0a');
  expect(text.match(/\]\((?!https?:|#).*?\)/g)).toBeNull();
});
