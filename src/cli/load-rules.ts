import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeRules, houseRule, type Party, type Ruleset, type RulesInput } from '../index.ts';
import { collectIssues, issueAt, printable, restating } from '../input/errors.ts';
import { looksLikeFile, readFile, refuseFile, STANDARD_INPUT } from './read-file.ts';
import type { Flags } from './scene-flags.ts';

const CODE_FILE = /\.[cm]?[jt]s$/i;

/** The items of one `--rules`, which `compare` lets be a list. A comma may also be part of a path. */
export function rulesInList(list: string): string[] {
  return existsSync(list) ? [list] : list.split(/(?<![/\\][^.,]*),/);
}

/** What `--rules` names, before the command line is read as a whole. */
export function typedRules(words: readonly string[]): string[] {
  const lists = words.flatMap((word, index) =>
    words[index - 1] === '--rules' ? word : (/^--rules=(.*)/s.exec(word)?.[1] ?? []),
  );
  return lists.flatMap(rulesInList).map((typed) => typed.trim());
}

/** The rulesets in the code files that `--rules` names. They come before the other flags, since they add to them. */
export function rulesetsInCode(words: readonly string[]): Promise<Ruleset[]> {
  const paths = typedRules(words).filter((path) => CODE_FILE.test(path));
  return Promise.all(paths.map(importRuleset));
}

/** What `--rules` names. No other way leads to code. */
export function loadFlagRules(typed: string): Promise<RulesInput> {
  return CODE_FILE.test(typed.trim()) ? importRuleset(typed.trim()) : loadRules(typed);
}

async function importRuleset(path: string): Promise<Ruleset> {
  if (!existsSync(path)) refuseFile(path, 'There is no such file. Check the path.');
  const module = await importModule(pathToFileURL(path).href).catch((error: unknown) => {
    const reason = error instanceof Error ? error.message : String(error);
    return refuseFile(path, `The file cannot be loaded: ${printable(reason, 400)}`);
  });
  if (typeof module.default !== 'object' || module.default === null) {
    refuseFile(path, 'The file has no ruleset. End it with: export default defineRuleset({ … }).');
  }
  restating(
    ({ keys, message }) => ({ ...issueAt(keys.slice(1), message), file: path }),
    () => describeRules(module.default as RulesInput),
  );
  return module.default as Ruleset;
}

/** Turns the path of a house-rule file into its checked data. A path in a file starts from that file's folder. */
export async function loadRules(rules: unknown, namedIn?: string): Promise<RulesInput> {
  if (typeof rules !== 'string') return rules as RulesInput;
  const typed = rules.trim();
  if (CODE_FILE.test(typed)) {
    const flag = `--rules ${printable(typed, 400)}`;
    refuseFile(namedIn ?? typed, `Code is run only if you ask for it. If you trust it, give ${flag}.`);
  }
  const path = namedIn && namedIn !== STANDARD_INPUT ? resolve(dirname(namedIn), typed.replaceAll('\\', '/')) : typed;
  const isFile = looksLikeFile(typed) || existsSync(path);
  if (!isFile || collectIssues([], () => describeRules(typed))) return rules;
  const file = await readFile(path);
  file.check(houseRule);
  return file.data as RulesInput;
}

/** The rules that `--rules` names, or else the party's. */
export function rulesFor(
  file: { party: Party; path: string } | undefined,
  { rules }: Flags,
): Promise<RulesInput | undefined> {
  return typeof rules === 'string' ? loadFlagRules(rules) : loadRules(file?.party.rules, file?.path);
}
