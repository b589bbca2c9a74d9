import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';

export interface Mutant {
  /** Its place in the sample. */
  readonly id: number;
  readonly file: string;
  readonly line: number;
  readonly original: string;
  readonly replacement: string;
}

type Logger = ConstructorParameters<typeof Instrumenter>[0];
// biome-ignore lint/suspicious/noExplicitAny: Stryker publishes no type for Babel's nodes
type Node = any;
type Listed = Awaited<ReturnType<Instrumenter['instrument']>>['mutants'][number];

const instrumenter = new Instrumenter(new Proxy({} as Logger, { get: () => () => false }));
const OPTIONS = { plugins: null, excludedMutations: [], ignorers: [] };

/** Labels, and text with a space in it, are prose. Names of clauses, conditions and keys have none. */
function isProse(node: Node): boolean {
  if (node.type === 'StringLiteral') return node.value.includes(' ');
  if (node.type === 'TemplateLiteral') return node.quasis.some(({ value }: Node) => value.raw.includes(' '));
  if (node.type === 'ObjectProperty') return ['label', 'help'].includes(node.key.name);
  if (node.type === 'ObjectExpression') return node.properties.length === 2 && node.properties.every(isProse);
  return node.type === 'ArrowFunctionExpression' && isProse(node.body);
}

/** Every mutant in these files and folders, but for those of wording. */
async function mutantsIn(paths: readonly string[]): Promise<Listed[]> {
  const files = paths
    .flatMap((path) =>
      statSync(path).isFile()
        ? path
        : readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name)),
    )
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ name, content: readFileSync(name, 'utf8'), mutate: true }));
  const ignorers = [{ shouldIgnore: ({ node }: Node) => (isProse(node) ? 'wording' : undefined) }];
  const { mutants } = await instrumenter.instrument(files, { ...OPTIONS, ignorers });
  return mutants.filter(({ status }) => status !== 'Ignored');
}

function sourceOf({ fileName, location: { start, end } }: Listed): string {
  const lines = readFileSync(fileName, 'utf8')
    .split('\n')
    .slice(start.line, end.line + 1);
  return lines
    .map((line, index) => (index + 1 < lines.length ? line : line.slice(0, end.column)))
    .join('\n')
    .slice(start.column);
}

const placeOf = ({ fileName, location, replacement }: Listed): string =>
  JSON.stringify([fileName, location, replacement]);

function overlap(first: Listed, second: Listed): boolean {
  const isBefore = ({ location: { end } }: Listed, { location: { start } }: Listed): boolean =>
    (end.line - start.line || end.column - start.column) <= 0;
  return first.fileName === second.fileName && !isBefore(first, second) && !isBefore(second, first);
}

/**
 * A seeded sample, and the text of each file with its mutants in place behind calls of `isMutantOn(id)`. No two
 * overlap, since the outer one would hide the inner one when both are on.
 */
export async function sampleOf(
  paths: readonly string[],
  count: number,
  seed: string,
): Promise<{ mutants: Mutant[]; total: number; sources: Map<string, string> }> {
  const all = await mutantsIn(paths);
  const rankOf = (mutant: Listed): string =>
    createHash('sha1')
      .update(seed + placeOf(mutant))
      .digest('hex');
  const picked: Listed[] = [];
  for (const [, mutant] of all.map((each) => [rankOf(each), each] as const).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (picked.length < count && !picked.some((other) => overlap(mutant, other))) picked.push(mutant);
  }
  const files = [...new Set(picked.map(({ fileName }) => fileName))].map((name) => ({
    name,
    content: readFileSync(name, 'utf8'),
    mutate: picked.filter(({ fileName }) => fileName === name).map(({ location }) => location),
  }));
  const placed = await instrumenter.instrument(files, OPTIONS);
  const places = picked.map(placeOf);
  const switchFor = (_: string, listed: string): string => {
    const id = places.indexOf(placeOf(placed.mutants[Number(listed)] as Listed));
    return id < 0 ? 'false' : `isMutantOn(${id})`;
  };
  const switched = (content: string): string =>
    content.replace(/stryMutAct_\w+\("(\d+)"\)/g, switchFor).replace(/stryCov_\w+\("[^)]*\)/g, 'void 0');
  return {
    mutants: picked.map((mutant, id) => {
      const { fileName: file, location, replacement } = mutant;
      return { id, file, line: location.start.line + 1, original: sourceOf(mutant), replacement };
    }),
    total: all.length,
    sources: new Map(placed.files.map(({ name, content }) => [name, switched(content)])),
  };
}
