import { type Input, identify, isHealthKey, type Party } from '../index.ts';
import { issueAt, quote, refuse, restating } from '../input/errors.ts';
import { findName, suggest } from '../input/names.ts';
import { type Entries, isGroup, peek } from '../input/raw.ts';
import { only, without } from '../party/entries.ts';
import { memberNames, nameOnSheet } from '../party/party.ts';
import { Roster } from '../party/roster.ts';
import { POINTING_KEYS, withSheetFeatures } from '../party/scene-for.ts';
import { splitAtCommas } from './group-flags.ts';
import { fullName } from './member-names.ts';
import { fallerKeyOf } from './scene-flags.ts';
import { combined, combinedSheets, flagSource, itemsOf, type Source, sourceWithin } from './sources.ts';

interface Told {
  readonly party: Party;
  /** Whether `--party` named it. Its heroes then take the place of the file's fallers. */
  readonly isPartyGiven: boolean;
  readonly file: Source | undefined;
  readonly line: Source;
  /** Whether the line names anyone of the party or of the file. */
  readonly namesKnown: boolean;
  /** What the flags say of everyone who falls. */
  readonly flags: Source;
  readonly who: readonly string[] | undefined;
  /** `--who` says whom a question is about, and those who fall with that one still do. */
  readonly keepsOthers: boolean;
  readonly fallerInputs: readonly Input[];
}

/** The creatures as they are to be said to `sceneFor`. A member may be listed several times, and the later wins. */
export interface Lineup {
  /** The party, and the file's own creatures too if any are picked by name. */
  readonly nameable: Party;
  readonly fallers: readonly Source[];
  readonly bystanders: readonly Source[];
  /** The id of the first whom `--who` names. */
  readonly subject: string | undefined;
}

export const idOf = ({ values }: Source): string | undefined => peek(values, 'id') as string | undefined;

/** Those of the sources that speak of the same creature as this one. */
const about = (source: Source, sources: readonly Source[]): Source[] =>
  sources.filter((other) => idOf(other) === idOf(source));

const isAmong = (source: Source, sources: readonly Source[]): boolean => about(source, sources).length > 0;

const withKeys = (source: Source, change: (values: Entries) => Entries): Source =>
  isGroup(source.values) ? { ...source, values: change(source.values) } : source;

/** Who falls and who stands by, out of the party, the scene file, the line and the flags. */
export function whoFalls(told: Told): Lineup {
  const { party, isPartyGiven, file, line, flags } = told;
  const known = new Roster(party);
  const name = nameOnSheet(flags.values);
  const isOwn = (values: unknown): boolean =>
    nameOnSheet(values) !== '' && known.called(nameOnSheet(values)).length === 0;
  const own = ['fallers', 'bystanders'].flatMap((key) => itemsOf(file, key).map(({ values }) => values)).filter(isOwn);
  const isPicking = told.namesKnown || told.who || own.some((values) => findName(name, [nameOnSheet(values)]));
  const roster = isPicking && own.length > 0 ? new Roster({ fallers: [...party.fallers, ...own] }) : known;
  const nameable = { fallers: roster.party.fallers };
  const isMember = (source: Source): boolean => roster.creatures.some(({ id }) => id === idOf(source));
  const each = (source: Source): Source[] => {
    const values = source.values as Entries;
    const { fallers = [] } = identify(roster, { fallers: [only(values, POINTING_KEYS)] });
    const members = fallers.map((id) => ({ ...source, values: { ...without(values, POINTING_KEYS), ...id } }));
    return members.every(isMember) ? members : [source];
  };
  const listed = (from: Source | undefined, key: string): Source[] =>
    itemsOf(from, key).flatMap((source) => (isGroup(source.values) ? each(source) : source));
  // Hit points have one home, so a scene file does not override a member's.
  const written = (key: string): Source[] =>
    listed(file, key).map((source) =>
      isMember(source)
        ? withKeys(source, (values) => without(values, Object.keys(values).filter(isHealthKey)))
        : source,
    );

  const inFile = isPartyGiven ? [] : written('fallers');
  const helpers = listed(line, 'bystanders');
  const said = listed(line, 'fallers');
  // A line such as "40 ft, raging" has a faller, but does not say who that is.
  const unnamed =
    said.length === 1 && !said.some((source) => idOf(source) ?? nameOnSheet(source.values)) ? said.splice(0) : [];
  const helping = [
    ...helpers,
    ...unnamed.flatMap((source) => [...listed(source, 'allies'), ...listed(source, 'landsOn')]),
  ];
  const usual = (isPartyGiven ? wholeParty(known) : inFile).filter(
    (source) => !isMember(source) || !isAmong(source, helping),
  );
  const named = roster.called(name).map(({ id }) => id);
  const isNamePicking =
    said.length === 0 &&
    named.length > 0 &&
    (usual.length === 0 || usual.some((source) => named.includes(idOf(source) ?? '')));
  const who = told.who ?? (isNamePicking ? [name] : undefined);
  const picks = who ? picked(who, roster, told) : [];
  const group = said.length > 0 ? said : usual;
  const keepsOthers =
    told.keepsOthers && (said.length > 0 || !isPartyGiven) && picks.every((pick) => isAmong(pick, group));
  if (who && said.length > 0 && !keepsOthers) refuse(['--who'], 'The line also says who falls. Keep one.');
  const falling = who && !keepsOthers ? inOrder(picks, inFile) : group;
  if (name && !isNamePicking && falling.length > 1)
    refuse(['--name'], 'One name cannot go to several fallers. --who picks among them.');
  if (!who && peek(flags.values, 'count') && falling.some(isMember))
    refuse(['--count'], 'Members have their own count. To pick some of them, give --who Goblin --count 2.');

  const fallers = (falling.length > 0 ? falling : [flagSource({})]).flatMap((source) => {
    if (!isMember(source)) return combinedSheets([source, ...keepingFeatures([source.values], [...unnamed, flags])]);
    const sheet = roster.withId(idOf(source) as string)[0]?.faller;
    const earlier = [sheet, ...about(source, [...inFile, ...said]).map(({ values }) => values)];
    const later = keepingFeatures(earlier, [...unnamed, flags, ...about(source, picks)]);
    const typed = combined([...about(source, said), ...later]);
    return [
      ...about(source, inFile),
      withKeys(typed, (values) => ({ ...without(values, POINTING_KEYS), id: idOf(source) })),
    ];
  });
  const leftOut = inFile.filter((source) => isMember(source) && !isAmong(source, fallers));
  const bystanders = [...leftOut, ...written('bystanders'), ...helpers];
  return { nameable, fallers, bystanders, subject: picks[0] && idOf(picks[0]) };
}

/** What is typed of a creature, with each list of features added to the one before it. */
function keepingFeatures(sheets: readonly unknown[], typed: readonly Source[]): Source[] {
  const earlier = [...sheets];
  return typed.map((source) => {
    const known = earlier.findLast((sheet) => peek(sheet, 'features'));
    const added = withKeys(source, (values) => withSheetFeatures(values, known));
    earlier.push(added.values);
    return added;
  });
}

/** The heroes, or the monsters of a file that has nobody else. */
function wholeParty({ creatures }: Roster): Source[] {
  if (creatures.length === 0) refuse(['--party'], 'The party has nobody in it.');
  const heroes = creatures.filter(({ isMonster }) => !isMonster);
  return (heroes.length > 0 ? heroes : creatures).map(({ id }) => flagSource({ id }));
}

/** Once each: those of the scene file first, and then in the party's order. */
function inOrder(picks: readonly Source[], inFile: readonly Source[]): Source[] {
  const ids = new Set([...inFile, ...picks].map(idOf));
  return [...ids].flatMap((id) => picks.find((pick) => idOf(pick) === id) ?? []);
}

/** Reads `--who Mira,Brann,rope=20ft`: names, each with any keys of its own. They come in the party's order. */
function picked(who: readonly string[], roster: Roster, { fallerInputs, flags }: Told): Source[] {
  const names = memberNames(roster.party);
  if (names.length === 0) refuse(['--who'], 'No faller has a name to pick. Give a party with --party.');
  const isKnown = (name: string): boolean => roster.called(name).length > 0 || roster.isGroupWord(name);
  const switches = fallerInputs.filter(({ kind }) => kind === 'flag').map(({ key }) => key);
  const chosen: Entries[] = [];
  for (const part of who.flatMap((typed) => (isKnown(typed) ? typed : splitAtCommas(typed)))) {
    const [name, latest] = [findName(part, switches) ? part : fullName(part, roster.party), chosen.at(-1)];
    const [, key = findName(part, switches), value = true] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
    if (isKnown(name)) chosen.push({ name, count: peek(flags.values, 'count') });
    else if (latest && key !== undefined) latest[fallerKeyOf(key)] = value;
    else refuse(['--who'], `${quote(part)} is not one of the fallers. ${suggest(part, names)}`);
  }
  const at = flagSource({});
  const picks = chosen.flatMap((values) => {
    const namesakes = roster
      .memberIds()
      .filter((_, place) => findName(nameOnSheet(values), [nameOnSheet(roster.members[place])]));
    const { fallers = [] } = restating(
      ({ message }) => issueAt(['--who'], message),
      () => identify(roster, { fallers: namesakes.length > 1 ? namesakes.map((id) => ({ ...values, id })) : [values] }),
    );
    return fallers.map((faller) => sourceWithin(at, ['who'], faller));
  });
  return roster.creatures.flatMap(({ id }) => picks.filter((pick) => idOf(pick) === id));
}
