import type { FallerInput, SceneInput } from '../index.ts';
import { type Issue, issueAt, quote, refuse, restating } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { isEmpty, isGroup, overlay, peek } from '../input/raw.ts';
import { countOf } from '../party/party.ts';
import { metresOf } from '../report/index.ts';
import { listed } from '../text/words.ts';
import { type Line, loadLine, refuseSaidTwice } from './load-line.ts';
import { loadParty, type PartyFile, partyPath } from './load-party.ts';
import { loadFlagRules, loadRules } from './load-rules.ts';
import { withMemberNames } from './member-names.ts';
import type { Remarks } from './output.ts';
import { looksLikeFile, readFile, refuseFile, STANDARD_INPUT } from './read-file.ts';
import { type Flags, fallerFlagSource, type InputFlag, sceneFlagSource } from './scene-flags.ts';
import { fileSource, flagOf, itemsOf, joined, listSource, partOf, type Source } from './sources.ts';
import { bystanderSheet, bystandersIn, type Listed, sheetOf, whoFalls } from './who-falls.ts';

/** What a command was given. */
export interface Request {
  /** The whole command line. */
  readonly words: readonly string[];
  readonly flags: Flags;
  readonly inputFlags: readonly InputFlag[];
  /** The keys of the command's own flags, such as `dice`. */
  readonly ownFlags: readonly string[];
  readonly file: (Source & { readonly path: string }) | undefined;
  /** A height, or the fall in words. */
  readonly line: string;
}

/** A scene put together from a party, a file, a line and flags. */
export interface LoadedScene {
  /** Runs `use` on the scene. Each of its faults names the flag, or the file and line, that it came from. */
  check<Result>(use: (scene: SceneInput) => Result): Result;
  /** For each faller of a result: what the party calls it, and its keys. */
  readonly fallers: readonly { readonly who?: string | undefined; readonly sheet: FallerInput }[];
  /** Whether a member falls, helps or is landed on. */
  readonly hasMembers: boolean;
  /** What was read and understood, to be shown before the answer. */
  readonly preface: Remarks;
}

/** Sorts a command's arguments into a scene file and a line. */
export async function readArguments(words: readonly string[]): Promise<Pick<Request, 'file' | 'line'>> {
  const [path, second] = words.filter((word) => word === STANDARD_INPUT || looksLikeFile(word));
  if (second !== undefined) {
    refuse(
      [],
      `${quote(second)} is a second scene file. Give one; a party goes after --party, and a house rule after --rules.`,
    );
  }
  const line = words
    .filter((word) => word !== path)
    .join(' ')
    .trim();
  if (path === undefined) return { file: undefined, line };
  const file = await readFile(path);
  if (!isGroup(file.data))
    refuseFile(
      path,
      'This is no scene, which has keys such as "height: 40 ft". If it is a party or a character, give it after --party.',
    );
  if (peek(file.data, 'log')) refuseFile(path, 'This is a party and no scene. Give it after --party.');
  return { file: { ...fileSource(file), path }, line };
}

export async function loadScene(request: Request, givenParty?: PartyFile): Promise<LoadedScene> {
  const { flags, inputFlags, file } = request;
  const path = partyPath(flags);
  const party = givenParty ?? (path === undefined ? undefined : await loadParty(path));
  const rules = await rulesOf(request, party);
  const ofScene = withMemberNames(sceneFlagSource(flags, inputFlags), party?.party);
  const ofFallers = withMemberNames(fallerFlagSource(flags, inputFlags), party?.party);
  // It would take the member's hit points away, which reads as the maximum.
  if (party && isEmpty(flags.hp) && flags.hp !== undefined) refuse(['--hp'], 'Give a number, or leave the flag out.');
  const line = await loadLine(request.line, {
    party: party?.party ?? { fallers: peek(file?.values, 'fallers') },
    rules: peek(rules.values, 'rules'),
    rulings: peek(rulingsIn([party?.source, file, ofScene]).values, 'rulings'),
  });
  if (line) {
    refuseSaidTwice([line], flags.rules === undefined ? ofScene : joined([ofScene, rules]));
    refuseSaidTwice(itemsOf(line, 'fallers'), ofFallers);
  }

  const typed = line ? [line, ofScene] : [ofScene];
  const { falling, others } = whoFalls({
    party,
    isPartyGiven: typeof flags.party === 'string',
    file,
    line,
    flags: ofFallers,
    who: flags.who as string[] | undefined,
    fallerInputs: inputFlags.filter(({ part }) => part === 'faller').map(({ input }) => input),
  });
  const intent = peek(joined(typed).values, 'intent');
  const fallers = falling.map((listed) => {
    const sheet = sheetOf(listed);
    const isOverridden =
      intent !== undefined && peek(sheet.values, 'intent') !== undefined && !findName('intent', listed.ownKeys ?? []);
    return isOverridden ? joined([sheet, { ...ofScene, values: { intent } }]) : sheet;
  });
  const world = joined([
    file ?? { ...ofScene, values: {} },
    rules,
    ...typed,
    rulingsIn([party?.source, file, ...typed]),
    listSource('onTheWay', replacedByKind('onTheWay', file, typed)),
    listSource('checks', replacedByKind('checks', file, typed)),
    listSource('fallers', fallers),
  ]);
  const bystanders = bystandersIn(others, overlay(world.values, { bystanders: [] }));
  const scene = joined([world, listSource('bystanders', bystanders.map(bystanderSheet))]);

  const locate = (issue: Issue): Issue => {
    const [key] = issue.keys;
    if (key === undefined || String(key).startsWith('--')) return issue;
    if (key === 'action') return issueAt([], issue.message);
    if (request.ownFlags.includes(String(key))) return issueAt([flagOf(String(key))], issue.message);
    if (key === 'height' && peek(scene.values, 'height') === undefined) {
      return issueAt([], 'The height is missing. Give one such as 40ft, or a scene file that has one.');
    }
    return scene.locate(issue.keys, issue.message);
  };
  return {
    check: (use) => restating(locate, () => use(scene.values as SceneInput)),
    fallers: falling.flatMap(({ who }, index) => {
      const { values } = fallers[index] as Source;
      const count = isGroup(values) ? countOf(values) : 1;
      return Array.from({ length: count }, () => ({
        who: count === 1 ? who : undefined,
        sheet: values as FallerInput,
      }));
    }),
    hasMembers: [...falling, ...bystanders].some(({ who }) => who !== undefined),
    preface: {
      before: party?.reading ?? [],
      understood: understoodIn(line, falling),
      get metres() {
        return metresOf(scene.values, /\d ?k?m\b|met(re|er)s?\b/i.test(request.line), flags.from, flags.to, flags.step);
      },
    },
  };
}

/** A line that names nobody speaks of "a creature", so those who stand for it are added. */
function understoodIn(line: Line | undefined, falling: readonly Listed[]): string | undefined {
  if (!line?.understood) return undefined;
  const names = falling.flatMap(({ names }) => names.slice(0, 1));
  const isNamed = itemsOf(line, 'fallers').some(({ values }) => peek(values, 'name'));
  const who = isNamed || names.length === 0 ? '' : ` This goes for ${listed(names)}.`;
  return `${line.understood}${who}`;
}

function rulingsIn(sources: readonly (Source | undefined)[]): Source {
  const sets = sources.flatMap((source) => itemsOf(source, 'rulings'));
  const { values, locate } = joined(sets);
  return {
    values: sets.length > 0 ? { rulings: values } : {},
    locate: ([, ...keys], message) => locate(keys, message),
  };
}

/** The flag's rules, or else the scene file's, or else the party's. */
async function rulesOf({ flags, file }: Request, party: PartyFile | undefined): Promise<Source> {
  const owner = [file, party && { ...party.source, path: party.path }].find((source) => peek(source?.values, 'rules'));
  if (flags.rules === undefined && owner) {
    return partOf(owner, [], { rules: await loadRules(peek(owner.values, 'rules'), owner.path) });
  }
  const rules = typeof flags.rules === 'string' ? await loadFlagRules(flags.rules) : flags.rules;
  return { values: rules === undefined ? {} : { rules }, locate: (_, message) => issueAt(['--rules'], message) };
}

/** What is typed takes the place of the file's items of the same kind, and leaves the others. */
function replacedByKind(key: string, file: Source | undefined, typed: readonly Source[]): Source[] {
  const kindOf = ({ values }: Source): string => String(peek(values, 'kind'));
  const added = typed.flatMap((source) => itemsOf(source, key));
  return [...itemsOf(file, key).filter((item) => !findName(kindOf(item), added.map(kindOf))), ...added];
}
