import { Problem, quote, refuse } from '../input/errors.ts';
import { group, list, named, required } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey, suggest } from '../input/names.ts';
import { type Entries, isEmpty, isGroup, peek } from '../input/raw.ts';
import { readAll } from '../input/read.ts';
import { choice, FILE_FIELDS, number, other, text, type Value } from '../input/values.ts';
import type { RulesInput } from '../resolve/rules.ts';
import type { FallerInput } from '../scene/creature.ts';
import { isSame, without, withValues } from './entries.ts';
import { type CreatureHealth, HEALTH_KEYS, healthOf, readValue, withHealth } from './health.ts';

/** One entry of the party. With `count` it stands for several creatures, whose `wounds` are kept by their numbers. */
export type Member = FallerInput & {
  readonly id?: string | undefined;
  readonly wounds?: Readonly<Record<string, Partial<CreatureHealth>>> | undefined;
};

/** What one entry did to one member or creature. It holds only the keys that changed. */
export interface MemberChange {
  readonly who: string;
  /** Absent if the member joined. */
  readonly before?: Readonly<Record<string, unknown>> | undefined;
  /** Absent if the member left. */
  readonly after?: Readonly<Record<string, unknown>> | undefined;
  /** Where a member that left had stood. */
  readonly place?: number | undefined;
}

const KINDS = ['fall', 'heal', 'add', 'edit', 'remove', 'rules'] as const;

export interface LogEntry {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  readonly id?: string | undefined;
  readonly changes: readonly MemberChange[];
  /** What an entry of the kind `rules` replaced. Absent if the party had named none. */
  readonly earlierRules?: RulesInput | undefined;
}

export interface Party {
  readonly name?: string | undefined;
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
  readonly fallers: readonly Member[];
  /** The oldest entry first. */
  readonly log?: readonly LogEntry[] | undefined;
}

/** One creature of the party as it now is. */
export interface PartyCreature {
  /** Tells it from every other creature of the party, in a scene and in a result too. */
  readonly id: string;
  /** The same as `id`. */
  readonly who: string;
  /** Whether its sheet has `npc`. */
  readonly isMonster: boolean;
  /** Empty if it has none. */
  readonly name: string;
  /** Its member's place in `fallers`. */
  readonly member: number;
  /** Its number, if its member has a `count`. */
  readonly number?: number | undefined;
  /** Ready for a scene's `fallers` or `bystanders`. */
  readonly faller: FallerInput;
  readonly health: CreatureHealth;
}

export const MAX_LOG_ENTRIES = 100;

function keysWithValues(label: string, help: string): Value<Entries> {
  return other({ label, help }, (value) =>
    isGroup(value) ? value : new Problem(`Expected keys with values, but found: ${quote(value)}.`),
  );
}

function anyText(label: string, help: string): Value<string> {
  return other({ label, help }, (value) =>
    typeof value === 'object' ? new Problem(`${quote(value)} is not text.`) : String(value),
  );
}

const CHANGE_FIELDS = {
  who: required(anyText('Who', 'The member that changed.')),
  before: keysWithValues('Before', 'The values that were replaced.'),
  after: keysWithValues('After', 'The values that replaced them.'),
  place: number({ label: 'Place', help: 'Where a removed member stood.' }, { min: 0, max: LIMITS.fallers }),
};

const ENTRY_FIELDS = {
  kind: required(choice({ label: 'Kind', help: 'What was done.' }, KINDS)),
  text: required(anyText('Text', 'What happened, in words.')),
  id: anyText('Id', 'Keeps one roll from being applied twice.'),
  earlierRules: other({ label: 'Earlier rules', help: 'The rules that undo goes back to.' }, (value) => value),
  changes: required(
    list(
      { label: 'Changes', help: 'What undo takes back.' },
      group({ label: 'Change', help: 'The change to one member.' }, CHANGE_FIELDS),
      LIMITS.fallers * 2,
    ),
  ),
};

export const PARTY_FIELDS = {
  ...FILE_FIELDS,
  name: text({ label: 'Name', help: "The party's name." }),
  rules: other({ label: 'Rules', help: 'The ruleset or house rule that the party plays by.' }, (value) => value),
  rulings: named(
    { label: 'Rulings', help: "The table's rulings." },
    anyText('Ruling', 'The chosen value.'),
    LIMITS.things,
  ),
  fallers: list(
    { label: 'Fallers', help: 'A party file lists its members under this key, as a scene does.' },
    keysWithValues('Member', 'One member.'),
    LIMITS.fallers,
  ),
  log: list(
    { label: 'Log', help: 'What has been done to the party, the oldest entry first. Plummet writes it.' },
    group({ label: 'Entry', help: 'One fall, healing or change.' }, ENTRY_FIELDS),
    MAX_LOG_ENTRIES,
  ),
};

/** Checks a party's outline and its log. Its members stay as they were typed, and are checked with a scene. */
export function readParty(data: unknown): Party {
  const party = readAll(PARTY_FIELDS, Array.isArray(data) ? { fallers: data } : data);
  const fallers = party.fallers ?? [];
  refuseCrowd(fallers);
  return { ...party, fallers } as Party;
}

export function refuseCrowd(members: readonly Entries[]): void {
  const size = members.reduce((sum, member) => sum + countOf(member), 0);
  if (size > LIMITS.fallers) refuse(['fallers'], `${size} creatures are past the limit of ${LIMITS.fallers}.`);
}

export function countOf(member: Entries): number {
  return (readValue('count', peek(member, 'count')) as number | undefined) ?? 1;
}

export function nameOf(member: Entries): string {
  return (readValue('name', peek(member, 'name')) as string | undefined) ?? '';
}

/** What the log calls each member: its id, or else its name. A missing or repeated name is told apart by its place. */
export function memberKeys(members: readonly Entries[]): string[] {
  const keys = members.map((member) => String(peek(member, 'id') ?? nameOf(member)));
  return keys.map((key, place) => (key && keys.indexOf(key) === place ? key : `${key}#${place + 1}`));
}

export function creaturesOf(members: readonly Entries[]): PartyCreature[] {
  const keys = memberKeys(members);
  return members.flatMap((entry, member): PartyCreature[] => {
    const [who, name, count] = [keys[member] as string, nameOf(entry), countOf(entry)];
    const sheet = without(entry, ['id', 'wounds']);
    const isMonster = readValue('npc', peek(entry, 'npc')) === true;
    // A count that has been lowered to 1 leaves that creature its wounds.
    if (count === 1 && !peek(peek(entry, 'wounds'), '1'))
      return [{ id: who, who, isMonster, name, member, faller: sheet, health: healthOf(sheet) }];
    return Array.from({ length: count }, (_, index) => {
      const number = index + 1;
      const faller = numberedSheet(entry, number);
      const id = `${who} ${number}`;
      return { id, who: id, isMonster, name: nameOf(faller), member, number, faller, health: healthOf(faller) };
    });
  });
}

function numberedSheet(member: Entries, number: number): Entries {
  const wounds = peek(peek(member, 'wounds'), String(number));
  const sheet = withValues(without(member, ['id', 'wounds', 'count']), {
    name: `${nameOf(member) || 'Faller'} ${number}`,
  });
  return isGroup(wounds)
    ? withValues(without(sheet, HEALTH_KEYS), { maxHp: healthOf(member).maxHp, ...wounds })
    : sheet;
}

/** The members after one creature's sheet has changed. One of several keeps only its health, under its number. */
export function withCreature(
  members: readonly Entries[],
  { member, number }: PartyCreature,
  sheet: Entries,
): Entries[] {
  const entry = members[member] as Entries;
  if (number === undefined) return members.with(member, sheet);
  const [usual, health] = [healthOf(entry), healthOf(sheet)];
  const own = withValues(withHealth({}, health), { maxHp: health.maxHp === usual.maxHp ? undefined : health.maxHp });
  const earlier = peek(entry, 'wounds');
  const wounds = withValues(isGroup(earlier) ? earlier : {}, { [number]: isSame(health, usual) ? undefined : own });
  return members.with(member, withValues(entry, { wounds: Object.keys(wounds).length > 0 ? wounds : undefined }));
}

/** What is changed when this creature is: its member, or its own numbers if it is one of several. */
export function sheetOf(members: readonly Entries[], { member, number }: PartyCreature): Entries {
  if (number === undefined) return members[member] as Entries;
  const sheet = numberedSheet(members[member] as Entries, number);
  const { hp, maxHp } = healthOf(sheet);
  return withValues(sheet, { hp, maxHp });
}

/** Every creature of the party, with its hit points as they now are. */
export function partyCreatures(data: unknown): PartyCreature[] {
  return creaturesOf(readParty(data).fallers);
}

/** The place of the member with this id or name, or -1. */
export function placeOf(members: readonly Entries[], who: string): number {
  const place = memberKeys(members).indexOf(who);
  return place >= 0 || isEmpty(who) ? place : members.findIndex((member) => nameKey(nameOf(member)) === nameKey(who));
}

export function creaturesCalled(
  members: readonly Entries[],
  who: string,
  creatures: readonly PartyCreature[] = creaturesOf(members),
  { byName = true } = {},
): PartyCreature[] {
  const exact = creatures.filter((each) => each.who === who);
  if (exact.length > 0) return exact;
  const place = byName ? placeOf(members, who) : memberKeys(members).indexOf(who);
  if (place >= 0 || !byName) return creatures.filter(({ member }) => member === place);
  const named = creatures.filter(({ name }) => name && nameKey(name) === nameKey(who));
  const [, isMeant] = GROUPS.find(([words]) => words.test(nameKey(who))) ?? [];
  return named.length === 0 && isMeant ? creatures.filter(isMeant) : named;
}

const GROUPS: readonly (readonly [words: RegExp, isMeant: (creature: PartyCreature) => boolean])[] = [
  [/^(all)?(the)?(whole)?(party|heroes)$/, ({ isMonster }) => !isMonster],
  [/^(all)?(the)?monsters$/, ({ isMonster }) => isMonster],
  [/^(all|everyone|everybody)$/, () => true],
];

/** The creatures that an id or a name stands for. "Goblin" is all six goblins, and "Goblin 2" is one. */
export function findCreatures(data: unknown, who: string): PartyCreature[] {
  return creaturesCalled(readParty(data).fallers, String(who));
}

export function refuseStranger(members: readonly Entries[], who: string): never {
  const names = members.map(nameOf).filter(Boolean);
  const hint = names.length > 0 ? suggest(who, names) : 'Nobody in it has a name.';
  return refuse(['who'], `${quote(who)} is not in the party. ${hint}`);
}
