import { refuse } from '../input/errors.ts';
import { type Entries, peek } from '../input/raw.ts';
import { cleanText } from '../input/values.ts';
import { differingKeys, isSame, withValues } from './entries.ts';
import { COUNTERS, type CreatureHealth, healthOf, healthText, madePossible, withHealth } from './health.ts';
import {
  creaturesOf,
  type LogEntry,
  MAX_LOG_ENTRIES,
  type MemberChange,
  memberKeys,
  nameOf,
  type Party,
  type PartyCreature,
  readParty,
  refuseCrowd,
  sheetOf,
  withCreature,
} from './party.ts';

/** The party after something was done to it, and sentences that say what. */
export interface PartyUpdate {
  readonly party: Party;
  readonly text: string;
}

/** Every command reads the whole file, so a long log would slow each one. */
const MAX_LOG_CHARACTERS = 25_000;
const MIN_LOG_ENTRIES = 10;

export function changeBetween(who: string, before: Entries, after: Entries): MemberChange[] {
  const keys = differingKeys(before, after);
  const part = (sheet: Entries): Entries =>
    withValues({}, Object.fromEntries(keys.map((key) => [key, peek(sheet, key)])));
  return keys.length > 0 ? [{ who, before: part(before), after: part(after) }] : [];
}

/** The party with these members and this entry. A fall that changes nobody is logged too, since it may be undone. */
export function logged(party: Party, fallers: readonly Entries[], entry: LogEntry): PartyUpdate {
  const { kind, text, id, earlierRules, changes } = entry;
  if (changes.length === 0 && kind !== 'fall' && kind !== 'rules') return { party, text };
  refuseCrowd(fallers);
  const written = { kind, text, ...(id !== undefined && { id }), ...(earlierRules && { earlierRules }), changes };
  const log = [...(party.log ?? []), written].slice(-MAX_LOG_ENTRIES);
  while (log.length > MIN_LOG_ENTRIES && JSON.stringify(log).length > MAX_LOG_CHARACTERS) log.shift();
  return { party: { ...party, fallers, log }, text };
}

/** Whether an entry with this id is in the log. */
export function isApplied(data: unknown, id: string): boolean {
  return (readParty(data).log ?? []).some((entry) => entry.id === id);
}

/** Takes back the latest entry. What has been changed by hand since then still counts. */
export function undo(data: unknown): PartyUpdate {
  const { log = [], ...party } = readParty(data);
  const entry = log.at(-1) ?? refuse([], 'There is nothing to undo.');
  let members: readonly Entries[] = party.fallers;
  const creatures = creaturesOf(members);
  const outcomes: string[] = [];
  for (const change of entry.changes.toReversed()) {
    const [restored, outcome] = takenBack(members, change, creatures);
    members = restored;
    outcomes.unshift(outcome);
  }
  return {
    party: {
      ...party,
      ...(entry.kind === 'rules' && { rules: entry.earlierRules }),
      fallers: members,
      ...(log.length > 1 && { log: log.slice(0, -1) }),
    },
    text: [`Undone: ${entry.text}`, ...outcomes].map(cleanText).join('\n'),
  };
}

function takenBack(
  members: readonly Entries[],
  change: MemberChange,
  creatures: readonly PartyCreature[],
): [members: readonly Entries[], outcome: string] {
  const { who, before, after } = change;
  const place = memberKeys(members).indexOf(who);
  const member = members[place];
  const called = (sheet: Entries | undefined): string => (sheet && nameOf(sheet)) || 'A nameless member';
  if (!after) {
    if (!before || (member && nameOf(before))) return [members, `${called(member)} is in the party already.`];
    return [members.toSpliced(change.place ?? members.length, 0, before), `${called(before)} is back in the party.`];
  }
  const creature = member ? undefined : creatures.find((each) => each.who === who);
  const now = member ?? (creature && sheetOf(members, creature));
  if (!now) return [members, `${who} is no longer in the party, so nothing was given back.`];
  if (!before) return [members.filter((other) => other !== member), `${called(now)} is out of the party again.`];
  const sheet = reverted(now, before, after);
  return [
    creature ? withCreature(members, creature, sheet) : members.with(place, sheet),
    `${called(sheet)} now has ${healthText(healthOf(sheet))}.`,
  ];
}

function reverted(now: Entries, before: Entries, after: Entries): Entries {
  const keys = Object.keys({ ...before, ...after });
  const withSide = (side: Entries, some = keys): Entries =>
    withValues(now, Object.fromEntries(some.map((key) => [key, peek(side, key)])));
  const untouched = keys.filter((key) => isSame(peek(now, key), peek(after, key)));
  const restored = withSide(before, untouched);
  const health = healthOf(now);
  const [was, became] = [healthOf(withSide(before)), healthOf(withSide(after))];
  const isIntact = untouched.length === keys.length && (was.hp ?? 0) <= (was.maxHp ?? Infinity);
  if (isIntact || health.hp === undefined) return restored;
  return withHealth(restored, { ...shiftedBack(health, was, became), dead: healthOf(restored).dead });
}

/** Moves each number back by as much as the entry moved it, and no further than is possible. */
function shiftedBack(now: CreatureHealth, was: CreatureHealth, became: CreatureHealth): CreatureHealth {
  const shifted = (key: 'hp' | 'maxHp' | (typeof COUNTERS)[number], least: number): number | undefined => {
    const [value, from, to] = [now[key], became[key], was[key]];
    if (value === undefined || from === undefined || to === undefined) return value;
    return Math.max(least, value + to - from);
  };
  const counters = COUNTERS.map((key) => [key, shifted(key, 0)]);
  // Many games have no hit points below 0, so they go only as low as they have been.
  const hp = shifted('hp', Math.min(0, now.hp ?? 0, was.hp ?? 0));
  const maxHp = now.maxHp === became.maxHp ? (was.maxHp ?? now.maxHp) : now.maxHp;
  return madePossible({ ...now, ...Object.fromEntries(counters), hp, maxHp });
}
