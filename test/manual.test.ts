import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkedParty, openFile } from '../src/files/index.ts';
import { describeRules, houseRule, parseScene, sceneInputs } from '../src/index.ts';
import { folderWith, plummet } from './support/command.ts';
import { asProject, blocksIn, PAGES, pageText } from './support/manual.ts';
import { RULESET_NAMES } from './support/scenes.ts';

const COMMANDS = blocksIn('console').flatMap(({ code }) =>
  code
    .split(/^\$ plummet /m)
    .slice(1)
    .map((example) => example.match(/^(.*?)\n(.*)$/s).slice(1)),
);

test.each(COMMANDS)('plummet %s', (words, shown) => {
  const { stdout, stderr } = plummet(words);
  // A last line of "…" stands for the rest of the output.
  const length = shown.endsWith('…\n') ? shown.length - '…\n'.length : Infinity;
  expect((stdout + stderr).slice(0, length)).toBe(shown.slice(0, length));
});

test('the TypeScript examples pass the type checker, and print what the manual shows', () => {
  const examples = blocksIn('ts');
  const folder = folderWith(Object.fromEntries(examples.map(({ code }, index) => [`${index}.mts`, code])));
  const node = asProject(folder);
  const files = examples.map((_, index) => `${index}.mts`);
  node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', '--target', 'es2023', ...files);
  expect(examples.length).toBeGreaterThan(5);
  for (const [index, { place, output }] of examples.entries()) expect(node(`${index}.mjs`), place).toBe(output ?? '');
});

test("the published types have every ruleset's own inputs and results", () => {
  const { scene, faller } = sceneInputs();
  const results = ['seconds', 'round', 'apCost', 'apLeft', 'underwater', 'prone'];
  const code = `import type { FallerInput, FallerRoll, SceneInput } from 'plummet';
    ${JSON.stringify(scene.map(({ key }) => key))} satisfies (keyof SceneInput)[];
    ${JSON.stringify(faller.map(({ key }) => key))} satisfies (keyof FallerInput)[];
    ${JSON.stringify(results)} satisfies (keyof FallerRoll)[];`;
  const node = asProject(folderWith({ 'keys.mts': code }));
  expect(node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'keys.mts')).toBe('');
});

test('the outside ruleset in the manual is the file that the command loads', () => {
  expect(pageText('custom-rulesets')).toContain(readFileSync('examples/rulesets/hard-knocks.mjs', 'utf8'));
});

test.each(blocksIn('yaml'))('the file in $place is valid', ({ code }) => {
  const asParty = (data) => checkedParty(data, 'dice-pool');
  const read = /^extends:/m.test(code) ? houseRule : /^height:/m.test(code) ? parseScene : asParty;
  expect(() => openFile(code).check(read)).not.toThrow();
});

test.each(PAGES)('the links in $path lead somewhere', ({ path, text }) => {
  const anchorsOf = (page) =>
    [...page.text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...text.matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return anchor ? !anchorsOf(PAGES.find((page) => page.path === target)).includes(anchor) : !existsSync(target);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the scene reference has every key, option and material', () => {
  const { scene, faller, things, check } = sceneInputs();
  const wordsOf = (inputs = []) =>
    inputs.flatMap(({ key, options = [], inputs }) => [key, ...options, ...wordsOf(inputs)]);
  const words = [
    ...wordsOf([...scene, ...faller, ...check, ...Object.values(things).flat()]),
    ...Object.keys({ ...things, ...describeRules('dice-pool').materials }),
  ];
  expect(words.filter((word) => !pageText('scenes').includes(`\`${word}\``))).toEqual([]);
});

describe.each(RULESET_NAMES)('the page of %s', (name) => {
  const { rulings, parameters, features } = describeRules(name);

  test('has every feature', () => {
    expect(features.filter((feature) => !pageText(`rulesets/${name}`).includes(feature.name))).toEqual([]);
  });

  test('has every ruling, with its default first', () => {
    for (const { key, options } of rulings.filter(({ key }) => key !== 'metres'))
      expect(pageText(`rulesets/${name}`)).toContain(`| \`${key}\` | \`${options.join('`, `')}\` |`);
    expect(pageText('scenes')).toContain('`metres: exact`');
  });

  test('has every parameter, with its default', () => {
    const rows = [...pageText(`rulesets/${name}`).matchAll(/^\| `(\w+)` \| (-?\d+)(?: ft)? \|/gm)];
    const base = { pf1: 'srd-3.5', 'srd-5.2': 'srd-5.1' }[name];
    const inherited = base ? describeRules(base).parameters.map((input) => `${input.key} ${input.default}`) : [];
    expect(rows.map(([, key, value]) => `${key} ${value}`)).toEqual(
      parameters.map((input) => `${input.key} ${input.default}`).filter((row) => !inherited.includes(row)),
    );
  });
});
