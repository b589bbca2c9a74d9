// A bundler loads a file whole or not at all, but a new visitor's first answer needs every game's keys and few of
// their rules. So each file of the engine is cut in two: what that answer uses, and the functions that can come later.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build, transformSync } from 'esbuild';
import type { Plugin } from 'rolldown';
import { type ESTree, parseSync } from 'rolldown/utils';

/** A function at the top of a file, or a method of a class there. */
interface Piece {
  readonly name: string;
  readonly text: string;
  /** The text up to the start of its body. */
  readonly head: string;
  readonly className?: string;
  readonly isExported?: boolean;
}

interface Source {
  /** JavaScript, with `export` taken off its declarations. */
  readonly code: string;
  readonly imports: string;
  readonly pieces: readonly Piece[];
  /** What it declares beside functions. */
  readonly data: readonly string[];
}

const ENGINE = /^src.(dice|engine|every-game|explain|party|resolve|rulesets|scene).+\.ts$/;
const WHOLE_ENGINE = resolve('src/web/work/whole-engine.ts');
const LATER = '?later';

/** What the first screen can ask of the library before the rest has come. */
const FIRST_SCREEN = `
  import * as answer from './state/answer.ts';
  import { scene } from './state/fallers.ts';
  import { chooseRules, rules, rulesChoices } from './state/rules.ts';
  import { changeWorld, metres, world } from './state/world.ts';
  import { outlook } from './work/outlook.ts';
  show(answer, outlook(scene.value));
  for (const { id } of rulesChoices.value) {
    chooseRules(id);
    for (const height of [undefined, '12 m', 'high']) {
      changeWorld(['height'], height);
      show(scene.value, world.value, rules.value, metres.value);
    }
  }`;

/** Leaves the later halves out of the first load. Importing `WHOLE_ENGINE` joins them to their files again. */
export async function laterFunctions(): Promise<Plugin> {
  const called = await calledByFirstScreen();
  const halves = new Map([...called].flatMap(([path, names]) => halvesOf(path, names)));
  const later = [...called.keys()].filter((path) => halves.has(path)).map((path) => path + LATER);
  halves.set(WHOLE_ENGINE, later.map((id) => `import ${JSON.stringify(id)};`).join(''));
  return {
    name: 'later-functions',
    resolveId(source) {
      const id = source.endsWith('/whole-engine.ts') ? WHOLE_ENGINE : source;
      return id === WHOLE_ENGINE || id.endsWith(LATER) ? { id, moduleSideEffects: true } : undefined;
    },
    // As TypeScript, each half loses the imports that only the other uses.
    load: (id) => (halves.has(id) ? { code: asScript(halves.get(id) as string), moduleType: 'js' } : undefined),
  };
}

/** Runs the first screen's questions, and returns the functions that they called in each file. */
async function calledByFirstScreen(): Promise<Map<string, Set<string>>> {
  const traced = (path: string): string => {
    const { code, pieces, data } = sourceAt(path);
    const trace = (name = ''): string => `trace(${JSON.stringify(path)}, '${name}');`;
    const body = rewritten(code, pieces, ({ name, text, head }) => head + trace(name) + text.slice(head.length));
    const names = [...data, ...pieces.flatMap(({ name, isExported }) => (isExported ? name : []))];
    return `${trace()} ${body} export { ${names} };`;
  };
  const { outputFiles } = await build({
    stdin: { contents: FIRST_SCREEN, resolveDir: 'src/web' },
    bundle: true,
    write: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'trace',
        setup: ({ onLoad }) =>
          onLoad({ filter: /\.ts$/ }, ({ path }) =>
            ENGINE.test(relative('.', path)) ? { contents: traced(path) } : undefined,
          ),
      },
    ],
  });
  const called = new Map<string, Set<string>>();
  const trace = (path: string, name = ''): unknown => called.set(path, (called.get(path) ?? new Set()).add(name));
  const ignore = (): void => undefined;
  const localStorage = Object.create({ getItem: ignore, setItem: ignore, removeItem: ignore });
  const browser = { localStorage, addEventListener: ignore, setTimeout: ignore, structuredClone, queueMicrotask };
  runInNewContext(outputFiles[0]?.text ?? '', { ...browser, trace, show: ignore });
  return called;
}

function asScript(code: string): string {
  return transformSync(code, { loader: 'ts' }).code;
}

function rewritten(code: string, pieces: readonly Piece[], change: (piece: Piece) => string): string {
  return pieces.reduce((text, piece) => text.replace(piece.text, () => change(piece)), code);
}

function sourceAt(path: string): Source {
  const script = asScript(readFileSync(path, 'utf8'));
  const textOf = ({ start, end }: { start: number; end: number }): string => script.slice(start, end);
  const pieceOf = (node: ESTree.Span, { body }: ESTree.Function) => ({
    text: textOf(node),
    head: script.slice(node.start, (body?.start ?? 0) + 1),
  });
  const source = { code: '', imports: '', pieces: [] as Piece[], data: [] as string[] };
  for (const statement of parseSync('file.js', script).program.body) {
    const node = (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
    const name = 'id' in node && node.id ? textOf(node.id) : '';
    source.code += `${textOf(node)}\n`;
    if (node.type === 'ImportDeclaration') source.imports += textOf(node);
    if (node.type === 'VariableDeclaration')
      source.data.push(...node.declarations.map(({ id }) => textOf(id).replace(/[{}[\]]|\w+:/g, '')));
    if (node.type === 'FunctionDeclaration')
      source.pieces.push({ name, ...pieceOf(node, node), isExported: node !== statement });
    if (node.type !== 'ClassDeclaration') continue;
    source.data.push(name);
    for (const member of node.superClass ? [] : node.body.body) {
      if (member.type !== 'MethodDefinition' || member.kind !== 'method' || member.static) continue;
      source.pieces.push({ name: `${name}.${textOf(member.key)}`, ...pieceOf(member, member.value), className: name });
    }
  }
  return source;
}

/** The first half has a stand-in for each later function that is used elsewhere, which throws until they are joined. */
function halvesOf(path: string, called: ReadonlySet<string>): [id: string, code: string][] {
  const { code, imports, pieces, data } = sourceAt(path);
  const mentions = (text: string, name: string): boolean => RegExp(`\\b${name}\\b`).test(text);
  // Only its own file can set a variable.
  const variables = code.match(/(?<=^let )\w+/gm) ?? [];
  const later = pieces.filter(({ name, text }) => !called.has(name) && !variables.some((each) => mentions(text, each)));
  if (later.length === 0) return [];
  const first = rewritten(code, later, () => '');
  const functionsIn = (list: readonly Piece[]): Piece[] => list.filter(({ className }) => !className);
  const kept = [...data, ...functionsIn(pieces).flatMap((piece) => (later.includes(piece) ? [] : piece.name))];
  const joined = functionsIn(later).flatMap(({ name, isExported }) =>
    isExported || mentions(first, name) ? name : [],
  );
  const standIns = joined.map((name, index) => `export let ${name} = (...all) => $later[${index}](...all);`);
  const declarations = later.map(({ text, className }) =>
    className ? `Object.assign(${className}.prototype, { ${text} });` : text,
  );
  return [
    [
      path,
      `let $later; ${standIns.join('')} ${first} export { ${kept} }; export const $join = (all) => [${joined}] = $later = all;`,
    ],
    [
      path + LATER,
      `${imports} import { $join, ${kept} } from ${JSON.stringify(path)}; ${declarations.join('\n')} $join([${joined}]);`,
    ],
  ];
}
