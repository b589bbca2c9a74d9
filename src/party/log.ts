import { refuse } from '../input/errors.ts';
import { type Entries, peek } from '../input/raw.ts';
import { cleanText } from '../input/values.ts';
import type { RulesInput } from '../resolve/rules.ts';
import { isSame, withValues } from './entries.ts';
import { type CreatureHealth, countIn, madePossible, withHealth } from './health.ts';
import { countOf, type LogEntry, type MemberChange, nameOnSheet, type Party, readParty, refuseCrowd } from './party.ts';
import { Roster } from './roster.ts';

/** The party after something was done to it, and sentences that say what. */
export interface PartyUpdate {
  readonly party: Party;
  readonly text: string;
}

/** What every change to a party can be told. */
export interface ChangeOptions {
  /** Names the entry in the log. */
  readonly id?: string | undefined;
  /** The words in which it was told, which the log keeps. */
  readonly said?: string | undefined;
  /** The rules in force, if they are not the party's. */
  readonly rules?: RulesInput | undefined;
}

const MAX_ENTRIES = 100;
/** Every change reads the whole file, so a long log would slow each one. */
const MAX_CHARACTERS = 25_000;
const MIN_ENTRIES = 10;

/** The party with the roster's changes as one entry. A fall that changes nobody is logged too, since it may be undone. */
export function logged(
  { party, members, changes }: Roster,
  entry: Pick<LogEntry, 'kind' | 'text' | 'earlierRules'>,
  options?: ChangeOptions,
): PartyUpdate {
  const { kind, text } = entry;
  if (changes.length === 0 && kind !== 'fall' && kind !== 'rules') return { party, text };
  refuseCrowd(members);
  const written = withValues({}, { ...entry, id: options?.id, said: options?.said, changes }) as unknown as LogEntry;
  const log = [...(party.log ?? []), written].slice(-MAX_ENTRIES);
  let size = JSON.stringify(log).length;
  while (log.length > MIN_ENTRIES && size > MAX_CHARACTERS) size -= JSON.stringify(log.shift()).length + 1;
  return { party: { ...party, fallers: members, log }, text };
}

/** Names the game or the house rule that the party plays by. `name` is what the log calls it. */
export function setRules(data: unknown, rules: RulesInput, name: string): PartyUpdate {
  const roster = new Roster(data);
  const earlierRules = roster.party.rules;
  if (rules === earlierRules) return { party: roster.party, text: `The party plays by ${name} already.` };
  const { party, text } = logged(roster, { kind: 'rules', text: `The party now plays by ${name}.`, earlierRules });
  return { party: { ...party, rules }, text };
}

/** Whether an entry with this id is in the log. */
export function isApplied(data: unknown, id: string): boolean {
  return (readParty(data).log ?? []).some((entry) => entry.id === id);
}

/** Takes back the latest entry. What has been changed by hand since then still counts. */
export function undo(data: unknown, options?: Pick<ChangeOptions, 'rules'>): PartyUpdate {
  const roster = new Roster(data, options?.rules);
  const { log = [], ...party } = roster.party;
  const entry = log.at(-1) ?? refuse([], 'There is nothing to undo.');
  // Of two changes to one creature, the earlier is taken back last, and tells how it is left.
  const outcomes = new Map(entry.changes.toReversed().map((change) => [change.who, takeBack(change, roster)]));
  return {
    party: {
      ...party,
      ...(entry.kind === 'rules' && { rules: entry.earlierRules }),
      fallers: roster.members,
      ...(log.length > 1 && { log: log.slice(0, -1) }),
    },
    text: [`Undone: ${entry.text}`, ...[...outcomes.values()].reverse()].map(cleanText).join('\n'),
  };
}

/** Returns a sentence that says what came of it. */
function takeBack({ who, before, after, place: earlierPlace }: MemberChange, roster: Roster): string {
  const { members } = roster;
  const place = roster.memberIds().indexOf(who);
  const member = members[place];
  const called = (sheet: Entries | undefined): string => nameOnSheet(sheet) || 'A nameless member';
  if (!after) {
    if (!before || (member && nameOnSheet(before))) return `${called(member)} is in the party already.`;
    members.splice(earlierPlace ?? members.length, 0, before);
    return `${called(before)} is back in the party.`;
  }
  const creature = member ? undefined : roster.creatures.find(({ id }) => id === who);
  const now = member ?? (creature && roster.sheetOf(creature));
  if (!now) return `${who} is no longer in the party, so nothing was given back.`;
  if (!before) {
    if (member) members.splice(place, 1);
    return `${called(now)} is out of the party again.`;
  }
  const sheet = reverted(now, before, after, roster);
  if (creature) roster.setSheet(creature, sheet);
  else members[place] = sheet;
  if (countOf(sheet) !== countOf(now)) return `The party has ${countOf(sheet)} of ${called(sheet)} again.`;
  return `${called(sheet)} now has ${roster.healthText(sheet)}.`;
}

function reverted(now: Entries, before: Entries, after: Entries, roster: Roster): Entries {
  const keys = Object.keys({ ...before, ...after });
  const withSide = (side: Entries, some = keys): Entries =>
    withValues(now, Object.fromEntries(some.map((key) => [key, peek(side, key)])));
  const untouched = keys.filter((key) => isSame(peek(now, key), peek(after, key)));
  const restored = withSide(before, untouched);
  const health = roster.readHealth(now);
  const [was, became] = [roster.readHealth(withSide(before)), roster.readHealth(withSide(after))];
  const isIntact = untouched.length === keys.length && (was.hp ?? 0) <= (was.maxHp ?? Infinity);
  if (isIntact || health.hp === undefined) return restored;

  // Each number moves back by as much as the entry moved it, and no further than is possible.
  const { counters } = roster;
  const moved = (key: string): number => countIn(health, key) + countIn(was, key) - countIn(became, key);
  // Many games have no hit points below 0, so they go only as low as they have been.
  const lowest = Math.min(0, health.hp, was.hp ?? 0);
  const shifted: CreatureHealth = {
    ...health,
    ...Object.fromEntries(counters.map(({ key }) => [key, Math.max(0, moved(key))])),
    hp: was.hp === undefined || became.hp === undefined ? health.hp : Math.max(lowest, moved('hp')),
    maxHp: health.maxHp === became.maxHp ? (was.maxHp ?? health.maxHp) : health.maxHp,
    dead: roster.readHealth(restored).dead,
  };
  return withHealth(restored, madePossible(shifted, counters), counters);
}
