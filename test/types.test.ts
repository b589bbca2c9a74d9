import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

test('the public types accept sound programs and reject faulty ones', () => {
  const { stdout, status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'test/types'], {
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

/** The text of each declaration that a built file exports, by its name. */
function exportsOf(path) {
  const statements = readFileSync(path, 'utf8')
    .replace(/\/\*\*.*?\*\//gs, '')
    .split(/^(?=export |import |declare |type |interface )/m);
  return new Map(
    statements.flatMap((text) => {
      const [, names, target] = text.match(/^export (?:type )?(\*|\{.*?\}) from '(.*)\.[jt]s'/s) ?? [];
      if (!target) return [...text.matchAll(/^export (?:declare )?\w+ (\w+)/g)].map(([, name]) => [name, text]);
      const all = [...exportsOf(join(dirname(path), `${target}.d.ts`))];
      return all.filter(([name]) => names === '*' || names.match(/\w+/g).includes(name));
    }),
  );
}

test('every type in the signature of a public function can be imported', () => {
  const files = readdirSync('dist/lib', { recursive: true }).filter((path) => path.endsWith('.d.ts'));
  const declarations = files.map((path) => readFileSync(join('dist/lib', path), 'utf8')).join('');
  const ours = new Set(declarations.match(/(?<=^(?:export )?(?:declare )?(?:type|interface|class) )\w+/gm));
  const exported = new Map(['.', 'files', 'report'].flatMap((entry) => [...exportsOf(`dist/lib/${entry}/index.d.ts`)]));
  const functions = [...exported].filter(([, text]) => text.startsWith('export declare function'));
  const hidden = functions.flatMap(([name, text]) => {
    const parameters = text.match(/(?<=[<,] ?(?:const )?)[A-Z]\w*(?= extends| =|[,>]\()/g) ?? [];
    const types = text.match(/\b[A-Z]\w*/g) ?? [];
    return types
      .filter((type) => ours.has(type) && !exported.has(type) && !parameters.includes(type))
      .map((type) => `${name}: ${type}`);
  });
  expect(functions.map(([name]) => name)).toEqual(expect.arrayContaining(['roll', 'openFile', 'asText']));
  expect(hidden).toEqual([]);
});
