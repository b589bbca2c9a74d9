import { Problem, quote, refuse } from '../input/errors.ts';
import { group, list, named, required } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { type Entries, isGroup } from '../input/raw.ts';
import { readAll } from '../input/read.ts';
import { choice, FILE_FIELDS, number, other, text, type Value } from '../input/values.ts';
import type { RulesInput } from '../resolve/rules.ts';
import type { FallerInput } from '../scene/creature.ts';
import { type CreatureHealth, readValue } from './health.ts';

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
  /** How it was written in a file, with its comments. */
  readonly written?: object | undefined;
}

const KINDS = ['fall', 'damage', 'heal', 'add', 'edit', 'remove', 'rules'] as const;

export interface LogEntry {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  readonly id?: string | undefined;
  /** The words in which it was told. */
  readonly said?: string | undefined;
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

/** A file cannot hold so many. Whatever is past the usual hundred is dropped with the next entry. */
const MOST_ENTRIES_READ = 100_000;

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
  written: keysWithValues('Written', 'How a removed member was written, with its comments.'),
  place: number({ label: 'Place', help: 'Where a removed member stood.' }, { min: 0, max: LIMITS.fallers }),
};

const ENTRY_FIELDS = {
  kind: required(choice({ label: 'Kind', help: 'What was done.' }, KINDS)),
  text: required(anyText('Text', 'What happened, in words.')),
  id: anyText('Id', 'Keeps one roll from being applied twice.'),
  said: anyText('Said', 'The words in which it was told.'),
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
    MOST_ENTRIES_READ,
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

export function countOf(member: unknown): number {
  return readValue(member, 'count') ?? 1;
}

export function nameOnSheet(member: unknown): string {
  return readValue(member, 'name') ?? '';
}

export function memberNames({ fallers }: Party): string[] {
  return fallers.map(nameOnSheet).filter(Boolean);
}
