import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformSync } from 'esbuild';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';

/** The parts of a ruleset that only a fall calls on, and so only a worker. */
const RULES = ['plan', 'reactions', 'results', 'rollsCheck', 'permits'];
const BUILT_IN = resolve('src/rulesets/built-in.ts');
const DEFAULT_GAME = resolve('src/rulesets/dice-pool');
const OTHER_GAMES = resolve('src/web/work/other-games.ts');

const FILL_IN = `
  import { RULESETS } from ${JSON.stringify(BUILT_IN)};
  import { RULESETS as WHOLE } from ${JSON.stringify(`${BUILT_IN}?whole`)};
  RULESETS.forEach((outline, index) => Object.assign(outline, WHOLE[index]));`;

/**
 * Keeps the rules of every game but the default out of the page's first load. The list of games gets an outline of
 * each, whose `RULES` are stubs, so the bundler drops all that only they need. Importing `OTHER_GAMES` fills them in.
 */
export const laterRules: Plugin = {
  name: 'later-rules',
  async resolveId(source, importer = '') {
    if (source.endsWith('?whole')) return source;
    if (source.endsWith('/other-games.ts')) return { id: OTHER_GAMES, moduleSideEffects: true };
    if (importer !== BUILT_IN && !importer.endsWith('?outline')) return undefined;
    const path = (await this.resolve(source, importer))?.id ?? source;
    const isOtherGame = !path.startsWith(DEFAULT_GAME) && readFileSync(path, 'utf8').includes('= defineRuleset(');
    return isOtherGame ? `${path}?outline` : undefined;
  },
  load(id) {
    if (id === OTHER_GAMES) return FILL_IN;
    const [, path, copy] = /(.*)\?(whole|outline)$/.exec(id) ?? [];
    if (!path) return undefined;
    const code = readFileSync(path, 'utf8');
    return { code: copy === 'outline' ? outlineOf(path, code) : code, moduleType: 'ts', moduleSideEffects: false };
  },
};

function outlineOf(path: string, code: string): string {
  let outline = code;
  new Visitor({
    CallExpression({ callee, arguments: [ruleset] }) {
      if (!('name' in callee) || callee.name !== 'defineRuleset' || ruleset?.type !== 'ObjectExpression') return;
      for (const part of ruleset.properties.toReversed()) {
        const name = 'key' in part && part.key.type === 'Identifier' ? part.key.name : '';
        if (RULES.includes(name))
          outline = `${outline.slice(0, part.start)}${name}() { throw 'Not loaded'; }${outline.slice(part.end)}`;
      }
    },
  }).visit(parseSync(path, code).program);
  // One pass drops the functions that are now unused, and the next their imports.
  for (const treeShaking of [true, false]) outline = transformSync(outline, { loader: 'ts', treeShaking }).code;
  return outline;
}
