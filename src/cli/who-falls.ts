import { type Input, partyCreatures } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { findName, suggest } from '../input/names.ts';
import { type Entries, isGroup, overlay, peek } from '../input/raw.ts';
import { without } from '../party/entries.ts';
import { HEALTH_KEYS, healthOf, withTyped } from '../party/health.ts';
import { nameOf } from '../party/party.ts';
import { splitAtCommas } from './group-flags.ts';
import type { PartyFile } from './load-party.ts';
import { fullName } from './member-names.ts';
import { fallerKeyOf } from './scene-flags.ts';
import { flagSource, itemsOf, joined, partOf, type Source } from './sources.ts';

/** A creature of the scene, with each place that says something of it. The later ones win. */
export interface Listed {
  readonly sources: readonly Source[];
  /** Its own name and, for one of several, the name of them all. */
  readonly names: readonly string[];
  /** What the party calls it, if it is a member. */
  readonly who?: string | undefined;
  /** The keys that `--who` gives for it alone. They win over what is said of everyone. */
  readonly ownKeys?: readonly string[];
}

export interface Casting {
  readonly party: PartyFile | undefined;
  /** Whether `--party` named it. It then takes the place of the file's fallers. */
  readonly isPartyGiven: boolean;
  readonly file: Source | undefined;
  readonly line: Source | undefined;
  /** What the flags say of everyone who falls. */
  readonly flags: Source;
  readonly who: readonly string[] | undefined;
  readonly fallerInputs: readonly Input[];
}

const namesIn = ({ values }: Source): string[] => (isGroup(values) && nameOf(values) ? [nameOf(values)] : []);
const stranger = (source: Source): Listed => ({ sources: [source], names: namesIn(source) });
const isCalled = (name: string | undefined, { names }: Listed): boolean => findName(name ?? '', names) !== undefined;

function withSource(listed: Listed, source: Source, dropped: readonly string[] = []): Listed {
  const values = isGroup(source.values)
    ? without(source.values, [...dropped, ...(listed.ownKeys ?? [])])
    : source.values;
  return { ...listed, sources: [...listed.sources, { ...source, values }] };
}

/** Those of the roster whom the source names, with what it says of them. */
function described(roster: readonly Listed[], source: Source, dropped: readonly string[] = []): Listed[] {
  const known = roster.filter((listed) => isCalled(namesIn(source)[0], listed));
  return known.length > 0
    ? known.map((listed) => withSource(listed, source, ['name', 'count', ...dropped]))
    : [stranger(source)];
}

function membersOf(file: PartyFile | undefined): Listed[] {
  if (!file) return [];
  return partyCreatures(file.party).map(({ who, name, member, faller }) => {
    const source = file.members[member] as Source;
    return { who, names: [name, ...namesIn(source)].filter(Boolean), sources: [partOf(source, [], faller)] };
  });
}

/** Who falls, and who else is known by name. */
export function whoFalls(casting: Casting): { falling: Listed[]; others: Listed[] } {
  const { party, isPartyGiven, file, line, flags, who } = casting;
  const members = membersOf(party);
  // Hit points have one home, so a scene file does not override a member's.
  const written = (key: string): Listed[] =>
    itemsOf(file, key).flatMap((source) => described(members, source, HEALTH_KEYS));
  const inFile = isPartyGiven ? [] : written('fallers');
  const inScene = [...inFile, ...written('bystanders')];
  const roster = [...inScene, ...members.filter((member) => !inScene.some((listed) => listed.who === member.who))];

  const said = itemsOf(line, 'fallers');
  const [only] = said;
  const saysOnlyNumbers = said.length === 1 && only && namesIn(only).length === 0;
  if (who && said.length > 0 && !saysOnlyNumbers) refuse(['--who'], 'The line also says who falls. Keep one.');
  if (isPartyGiven && members.length === 0) refuse(['--party'], 'The party has nobody in it.');
  const helpers = itemsOf(line, 'bystanders');
  const isHelper = (listed: Listed): boolean => helpers.some((helper) => isCalled(namesIn(helper)[0], listed));
  const usual = (isPartyGiven ? members : inFile).filter((listed) => !isHelper(listed));
  let falling: Listed[];
  if (!who && said.length > 0 && !saysOnlyNumbers) {
    // Two members of one name are each named by both of their mentions.
    const named = said.flatMap((source) => described(roster, source));
    falling = [...new Map(named.map((listed) => [listed.sources[0], listed])).values()];
  } else {
    const name = { ...flags, values: { name: peek(flags.values, 'name') } };
    const isPicking = usual.length === 0 || usual.some((listed) => isCalled(namesIn(name)[0], listed));
    falling = who ? picked(roster, casting) : isPicking ? described(roster, name) : usual;
    if (namesIn(name).length > 0 && falling.filter((listed) => !isCalled(namesIn(name)[0], listed)).length > 1) {
      refuse(['--name'], 'One name cannot go to several fallers. --who picks among them.');
    }
    if (only) falling = falling.map((listed) => withSource(listed, only));
  }

  const isFalling = (listed: Listed): boolean => falling.some(({ sources }) => sources[0] === listed.sources[0]);
  const standing = roster.filter((listed) => !isFalling(listed));
  const helping = helpers.flatMap((source) => described(standing, source));
  return {
    falling: falling.map((listed) => withSource(listed, flags, isCalled(namesIn(flags)[0], listed) ? ['name'] : [])),
    others: [
      ...helping,
      ...standing.filter(({ sources }) => !helping.some((helper) => helper.sources[0] === sources[0])),
    ],
  };
}

/** Reads `--who Mira,Brann,rope=20ft`: names, each with any keys of its own. They fall in the roster's order. */
function picked(roster: readonly Listed[], { who = [], fallerInputs }: Casting): Listed[] {
  const names = [...new Set(roster.flatMap((listed) => listed.names))];
  if (names.length === 0) refuse(['--who'], 'No faller has a name to pick. Give a party with --party.');
  const switches = fallerInputs.filter(({ kind }) => kind === 'flag').map(({ key }) => key);
  const chosen: [name: string, values: Entries][] = [];
  for (const part of who.flatMap((typed) => (findName(typed, names) ? typed : splitAtCommas(typed)))) {
    const [name, latest] = [findName(findName(part, switches) ? part : fullName(part, names), names), chosen.at(-1)];
    const [, key = findName(part, switches), value = true] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
    if (name !== undefined) chosen.push([name, {}]);
    else if (latest && key !== undefined) latest[1] = { ...latest[1], [fallerKeyOf(key)]: value };
    else refuse(['--who'], `${quote(part)} is not one of the fallers. ${suggest(part, names)}`);
  }
  return roster.flatMap((listed) => {
    const own = chosen.filter(([name]) => listed.names.includes(name));
    const sources = own.map(([, values]) => partOf(flagSource({}), ['who'], values));
    const ownKeys = own.flatMap(([, values]) => Object.keys(values));
    return own.length > 0 ? [{ ...listed, sources: [...listed.sources, ...sources], ownKeys }] : [];
  });
}

/** All that is said of one creature. Hit points keep their maximum, and one terrain or key of a spell leaves the rest. */
export function sheetOf({ sources }: Listed): Source {
  return joined(sources, (sheet, changes) => {
    const values = { ...changes } as Entries;
    const [terrains, spell] = [peek(sheet, 'favoredTerrain'), peek(sheet, 'spell')];
    if (terrains && isGroup(values.favoredTerrain)) values.favoredTerrain = overlay(terrains, values.favoredTerrain);
    if (spell && isGroup(values.spell) && !peek(values.spell, 'effect')) values.spell = overlay(spell, values.spell);
    return withTyped(sheet as Entries, values);
  });
}

/** Only the members whom the scene names, so that a slip on another member's sheet stops no fall. */
export function bystandersIn(others: readonly Listed[], scene: unknown): Listed[] {
  const named: string[] = [];
  JSON.stringify(scene, (_, value) => {
    if (typeof value === 'string') named.push(value);
    return value;
  });
  return others.filter(({ who, names: [name] }) => who === undefined || findName(name ?? '', named));
}

/** The maximum is spelt out, or hit points that are given beside the name would be taken for it. */
export function bystanderSheet(listed: Listed): Source {
  const sheet = sheetOf(listed);
  const maxHp = isGroup(sheet.values) ? healthOf(sheet.values).maxHp : undefined;
  return maxHp === undefined ? sheet : { ...sheet, values: withTyped(sheet.values as Entries, { maxHp }) };
}
