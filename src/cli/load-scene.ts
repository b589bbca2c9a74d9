import {
  describeRules,
  type Issue,
  type LineReading,
  type OpenSceneInput,
  partyCreatures,
  type RulesInput,
  type SceneInput,
  sceneFor,
} from '../index.ts';
import { issueAt, Problem, refuse, restating } from '../input/errors.ts';
import { parseLength } from '../input/length.ts';
import { findName } from '../input/names.ts';
import { type Entries, isEmpty, overlay, peek } from '../input/raw.ts';
import { nameOnSheet } from '../party/party.ts';
import { inMetres, metresOf } from '../report/index.ts';
import { listed } from '../text/words.ts';
import { loadParty, type PartyFile, partyPath } from './load-party.ts';
import { loadFlagRules, loadRules } from './load-rules.ts';
import { withMemberNames } from './member-names.ts';
import type { Remarks } from './output.ts';
import type { Request } from './scene-command.ts';
import { fallerFlagSource, sceneFlagSource } from './scene-flags.ts';
import { combined, flagOf, itemsOf, lineSource, listSource, type Source, sourceWithin } from './sources.ts';
import { idOf, type Lineup, whoFalls } from './who-falls.ts';

/** A scene put together from a party, a file, a line and flags. */
export interface LoadedScene {
  /** Runs `use` on the scene. Each of its faults names the flag, or the file and line, that it came from. */
  check<Result>(use: (scene: SceneInput) => Result): Result;
  /** Whether a member falls, helps or is landed on. */
  readonly hasMembers: boolean;
  /** The id of the first whom `--who` names. */
  readonly subject: string | undefined;
  readonly reading: LineReading | undefined;
  /** What was read and understood, to be shown before the answer. */
  readonly preface: Remarks;
}

export async function loadScene(request: Request, givenParty?: PartyFile): Promise<LoadedScene> {
  const { flags, inputFlags, words } = request;
  const path = partyPath(flags);
  const loaded = givenParty ?? (path === undefined ? undefined : await loadParty(path));
  // A character file keeps no wounds, so its creatures are as those of a scene file.
  const party = loaded?.reading.length ? undefined : loaded;
  const file = loaded && !party ? combined([request.file ?? lineSource({}), loaded.source]) : request.file;
  const members = party?.party ?? { fallers: [] };
  const rules = await rulesOf(request, party);
  const ofScene = withMemberNames(sceneFlagSource(flags, inputFlags), members);
  const ofFallers = withMemberNames(fallerFlagSource(flags, inputFlags), members);
  if (party && isEmpty(flags.hp) && flags.hp !== undefined) refuse(['--hp'], 'Give a number, or leave the flag out.');

  const isHeight = !(parseLength(request.line, 'game') instanceof Problem);
  const rulings = peek(rulingsIn([party?.source, file, ofScene]).values, 'rulings');
  const metres = peek(rulings, 'metres') as string | undefined;
  const reading =
    request.line === '' || isHeight
      ? undefined
      : (await import('../line/index.ts')).readLine(request.line, {
          party: { fallers: party ? members.fallers : peek(file?.values, 'fallers') },
          rules: peek(rules.values, 'rules') as RulesInput,
          rulings: metres ? { metres } : undefined,
          needsHeight: !file && flags.height === undefined && words[0] !== 'table' && words[0] !== 'safe-height',
        });
  const line = lineSource(reading?.given ?? (isHeight ? { height: request.line } : {}));
  refuseSaidTwice([line], flags.rules === undefined ? ofScene : combined([ofScene, rules]));
  refuseSaidTwice(itemsOf(line, 'fallers'), ofFallers);

  const typed = [line, ofScene];
  // An intent that is typed for the fall wins over those on the sheets.
  const isIntentTyped = peek(combined(typed).values, 'intent') !== undefined;
  const lineup = whoFalls({
    party: members,
    isPartyGiven: party !== undefined && typeof flags.party === 'string',
    file,
    line,
    namesKnown: Object.values(reading?.members ?? {}).flat().length > 0,
    flags: isIntentTyped ? combined([ofFallers, lineSource({ intent: '' })]) : ofFallers,
    who: flags.who as string[] | undefined,
    keepsOthers: words[0] === 'table',
    fallerInputs: inputFlags.filter(({ part }) => part === 'faller').map(({ input }) => input),
  });
  // The party's rulings were made for its own game.
  const [named, usual] = [reading?.given.rules, peek(rules.values, 'rules') as RulesInput | undefined];
  const isOtherGame = named && usual && named !== describeRules(usual).name;
  const said = combined([
    file ?? { ...ofScene, values: {} },
    rules,
    ...typed,
    rulingsIn([isOtherGame ? undefined : party?.source, file, ...typed]),
    ...['onTheWay', 'checks'].map((key) => listSource(key, replacedByKind(key, file, typed))),
    listSource('fallers', lineup.fallers),
    listSource('bystanders', lineup.bystanders),
  ]);
  const whole = restating(
    ({ keys, message }) => said.locate(keys, message),
    () => sceneFor(lineup.nameable, said.values as OpenSceneInput),
  );
  const [only, second] = whole.fallers ?? [];
  const name =
    !second && !findName(nameOnSheet(ofFallers.values), [nameOnSheet(only)]) && nameOnSheet(ofFallers.values);
  const scene = (name ? { ...whole, fallers: [overlay(only, { name })] } : whole) as SceneInput;

  const inMetric = (): Remarks['metres'] => metresOf(scene, reading?.metres, flags.from, flags.to, flags.step);
  const locate = ({ keys, message: inFeet }: Issue): Issue => {
    const [key, index, ...deeper] = keys;
    const hasOwnLengths = !keys.includes('rules') && / ft\b/.test(inFeet) && !/\d ft"/.test(inFeet);
    const message = inMetres(inFeet, hasOwnLengths && inMetric());
    if (key === undefined || String(key).startsWith('--')) return issueAt(keys, message);
    if (key === 'action') return issueAt([], message);
    if (request.ownFlags.includes(String(key))) return issueAt([flagOf(String(key))], message);
    if (key === 'height' && peek(scene, 'height') === undefined)
      return issueAt([], 'The height is missing. Give one such as 40ft, or a scene file that has one.');
    if ((key !== 'fallers' && key !== 'bystanders') || typeof index !== 'number') return said.locate(keys, message);
    return sourceOf(scene[key] ?? [], index, lineup[key], lineup, party).locate(deeper, message);
  };
  const ids = new Set<unknown>(partyCreatures(members).map(({ id }) => id));
  return {
    check: (use) => restating(locate, () => use(scene)),
    hasMembers: [scene.fallers, scene.bystanders].flat().some((each) => ids.has(peek(each, 'id'))),
    subject: lineup.subject,
    reading,
    preface: {
      before: loaded?.reading ?? [],
      understood: reading && understoodIn(reading, scene),
      get metres() {
        return inMetric();
      },
    },
  };
}

/** Everywhere that something is said of one creature of a scene's list. */
function sourceOf(
  creatures: readonly unknown[],
  index: number,
  said: readonly Source[],
  { nameable, fallers, bystanders }: Lineup,
  party: PartyFile | undefined,
): Source {
  const known = partyCreatures(nameable);
  const memberWith = (id: unknown): number | undefined => known.find((creature) => creature.id === id)?.member;
  const id = peek(creatures[index], 'id');
  const place = memberWith(id);
  if (place !== undefined) {
    const sheet = party?.members[place] ?? [];
    return combined([sheet, bystanders, fallers].flat().filter((source) => source === sheet || idOf(source) === id));
  }
  // Strangers keep their order.
  const earlier = creatures.slice(0, index).filter((other) => memberWith(peek(other, 'id')) === undefined);
  return said.filter((source) => memberWith(idOf(source)) === undefined)[earlier.length] ?? lineSource({});
}

/** The answer says what the line meant, which would be untrue if a flag overrode it. */
function refuseSaidTwice(said: readonly Source[], flags: Source): void {
  for (const key of Object.keys(flags.values as Entries)) {
    const adds = key === 'onTheWay' || key === 'checks' || key === 'rulings';
    if (!adds && said.some(({ values }) => peek(values, key) !== undefined)) {
      const { keys, message } = flags.locate([key], 'This is also given in words. Keep one.');
      refuse(keys, message);
    }
  }
}

/** A line that names nobody speaks of "a creature", so those who stand for it are added. */
function understoodIn({ understood, given }: LineReading, { fallers = [] }: SceneInput): string {
  const names = fallers.map(nameOnSheet).filter(Boolean);
  const isNamed = given.fallers?.some(({ id, name }) => id ?? name);
  return isNamed || names.length === 0 ? understood : `${understood} This goes for ${listed(names)}.`;
}

function rulingsIn(sources: readonly (Source | undefined)[]): Source {
  const sets = sources.flatMap((source) => itemsOf(source, 'rulings'));
  const { values, locate } = combined(sets);
  return {
    values: sets.length > 0 ? { rulings: values } : {},
    locate: ([, ...keys], message) => locate(keys, message),
  };
}

/** The flag's rules, or else the scene file's, or else the party's. */
async function rulesOf({ flags, file }: Request, party: PartyFile | undefined): Promise<Source> {
  const owner = [file, party && { ...party.source, path: party.path }].find((source) => peek(source?.values, 'rules'));
  if (flags.rules === undefined && owner) {
    return sourceWithin(owner, [], { rules: await loadRules(peek(owner.values, 'rules'), owner.path) });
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
