import { refuse } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { type Entries, isGroup, peek } from '../input/raw.ts';
import { listed } from '../text/words.ts';
import { isSame, only, without, withValues } from './entries.ts';
import { fullyHealed } from './heal.ts';
import {
  type CreatureHealth,
  HEALTH_KEYS,
  healthKeysOf,
  readHealth,
  readValue,
  withHealth,
  withTyped,
} from './health.ts';
import { type ChangeOptions, logged, type PartyUpdate, undo } from './log.ts';
import { countOf, type Member, nameOnSheet, readParty } from './party.ts';
import { type PartyCreature, Roster } from './roster.ts';

const STATE_KEYS = [...HEALTH_KEYS, 'id', 'wounds', 'count'];

/** A sheet names these only if the creature has them, so their absence is news too. */
// biome-ignore format: grouped by topic
const FEATURES = [
  'resistant', 'vulnerable', 'immune', 'resistance', 'weakness', 'canFly', 'monkLevel', 'catFall',
  'resistantTo', 'vulnerableTo', 'immuneTo', 'resistanceTo', 'weaknessTo', 'size', 'helpless',
];

const called = (member: unknown): string => nameOnSheet(member) || 'a nameless member';

export interface AddOptions extends ChangeOptions {
  /** False for the members of a party file, whose monsters are the same ones again and no reinforcements. */
  readonly reinforce?: boolean | undefined;
}

/**
 * Adds members. One who is in the party already gets the new sheet and keeps the wounds, and more of a monster join
 * those that are there. `ids` has the creatures that came or were renewed.
 */
export function addMembers(
  data: unknown,
  added: readonly Member[],
  options: AddOptions = {},
): PartyUpdate & { readonly ids: readonly string[] } {
  const roster = new Roster(data, options?.rules);
  const { members } = roster;
  const unmatched = new Set(members.keys());
  const [newcomers, reinforced, updated, same]: [string[], string[], string[], string[]] = [[], [], [], []];
  const ids = readParty({ fallers: added }).fallers.flatMap((sheet) => {
    const mayReinforce = options?.reinforce !== false && readValue(sheet, 'npc');
    const place = matchOf(sheet, members, mayReinforce ? [...members.keys()] : [...unmatched]) ?? members.length;
    const known = members[place];
    if (known) renew(place, sheet, roster);
    else members.push(withValues({}, sheet));
    const isAgain = peek(sheet, 'id') !== undefined && isSame(peek(sheet, 'id'), peek(known, 'id'));
    const earlier = known && mayReinforce && !isAgain && readValue(known, 'npc') ? countOf(known) : 0;
    if (known) grow(place, earlier + countOf(sheet), roster);
    unmatched.delete(place);

    const [who, member] = [roster.memberIds()[place] as string, members[place] as Entries];
    const isNews = known ? roster.note(who, known, member) : roster.changes.push({ who, after: {} });
    if (earlier > 0) reinforced.push(`${countOf(sheet)} more of ${called(member)}, making ${countOf(member)}`);
    else (known ? (isNews ? updated : same) : newcomers).push(called(member));
    return roster
      .creaturesAt(place)
      .slice(earlier)
      .map(({ id }) => id);
  });
  const sentences = [
    newcomers.length > 0 && `Added ${listed(newcomers)}.`,
    ...reinforced.map((more) => `Added ${more}.`),
    updated.length > 0 && `Updated ${listed(updated)}, keeping any wounds.`,
    same.length > 0 && `Nothing is new for ${listed(same)}, and any wounds are kept.`,
  ];
  const text = sentences.filter(Boolean).join(' ') || 'There is nobody to add.';
  return { ...logged(roster, { kind: 'add', text }, options), ids };
}

/** By id, or else by name. With neither, it takes the same sheet and the same maximum, whatever the wounds. */
function matchOf(sheet: Entries, members: readonly Entries[], places: readonly number[]): number | undefined {
  const first = (matches: (member: Entries) => unknown): number | undefined =>
    places.find((place) => matches(members[place] as Entries));
  const [id, name] = [peek(sheet, 'id'), nameOnSheet(sheet)];
  const lasting = (of: Entries): Entries => ({ ...without(of, STATE_KEYS), maxHp: readHealth(of).maxHp });
  const withId = first((member) => id !== undefined && isSame(peek(member, 'id'), id));
  if (withId !== undefined || name) return withId ?? first((member) => findName(name, [nameOnSheet(member)]));
  // A blank member is a new row that is yet to be filled in.
  return isSame(lasting(sheet), {}) ? undefined : first((member) => isSame(lasting(member), lasting(sheet)));
}

/** Changes a member, and then each of its creatures that has a number, from the sheet that it had before. */
function changeAll(place: number, roster: Roster, change: (sheet: Entries) => Entries): void {
  const numbered = roster.creaturesAt(place).filter(({ number }) => number !== undefined);
  const sheets = numbered.map((creature) => change(roster.sheetOf(creature)));
  roster.members[place] = change(roster.members[place] as Entries);
  const stateKeys = healthKeysOf(roster.counters);
  numbered.forEach((creature, index) => {
    const own = only(sheets[index] as Entries, stateKeys);
    roster.setSheet(creature, { ...without(roster.sheetOf(creature), stateKeys), ...own });
  });
}

/** Other keys that the newer sheet lacks stay, since they may have been added by hand. */
function renew(place: number, sheet: Entries, roster: Roster): void {
  const lost = FEATURES.filter((key) => peek(sheet, key) === undefined);
  const earlier = readHealth(roster.members[place] as Entries);
  const { maxHp } = readHealth(sheet);
  changeAll(place, roster, (own) => {
    const renewed = withValues(without(own, lost), without(sheet, STATE_KEYS));
    if (earlier.hp === undefined) return withValues(renewed, only(sheet, HEALTH_KEYS));
    return maxHp === undefined || maxHp === earlier.maxHp
      ? renewed
      : withHealth(renewed, withMaximum(readHealth(own), maxHp));
  });
}

/** The damage stays the same, but a new maximum neither wakes a creature nor knocks it out. */
function withMaximum({ hp = 0, maxHp: earlier }: CreatureHealth, maxHp: number): Partial<CreatureHealth> {
  return { maxHp, hp: hp > 0 ? Math.max(1, hp + maxHp - (earlier ?? maxHp)) : hp };
}

/** Raises a member's count. Those who were there keep their wounds, and the new ones have none. */
function grow(place: number, count: number, roster: Roster): void {
  const member = roster.members[place] as Entries;
  if (count <= countOf(member)) return;
  const earlier = roster.creaturesAt(place).map((creature) => roster.sheetOf(creature));
  const health = roster.readHealth(member);
  const unhurt =
    health.maxHp === undefined ? member : withHealth(member, fullyHealed(health, roster.counters), roster.counters);
  roster.members[place] = withValues(unhurt, { count, wounds: undefined });
  earlier.forEach((sheet, index) => {
    roster.setSheet({ member: place, number: index + 1 }, without(sheet, ['id', 'count', 'wounds']));
  });
}

/** An edit with the `id` of the latest entry takes its place, so that typing into one field is one entry. */
export type EditOptions = ChangeOptions;

/** Changes some of a member's keys. Values are kept as they are typed, and an empty one removes its key. */
export function editMember(
  data: unknown,
  who: string,
  values: Readonly<Record<string, unknown>>,
  options: EditOptions = {},
): PartyUpdate {
  const current = new Roster(data, options?.rules);
  if (!isGroup(values)) refuse([], 'Give the changes as keys with values, such as { hp: 12 }.');
  const latest = current.party.log?.at(-1);
  const isRetyped = options?.id !== undefined && latest?.kind === 'edit' && latest.id === options.id;
  const roster = isRetyped ? new Roster(undo(current.party, options).party, options.rules) : current;
  const place = current.memberPlace(String(who));
  const health = only(values, healthKeysOf(roster.counters));
  const creature = place < 0 ? soleCreature(String(who), roster) : undefined;
  if (creature && !isSame(health, values))
    refuse(['who'], `${creature.name} shares a sheet with the others, so only its hit points and wounds can change.`);

  const sheetNow = (): Entries => (creature ? roster.sheetOf(creature) : (roster.members[place] as Entries));
  const idNow = (): string => creature?.id ?? (roster.memberIds()[place] as string);
  const before = sheetNow();
  const typed = { ...correctedMaximum(idNow(), before, values, roster), ...values };
  if (creature) roster.setSheet(creature, withTyped(before, typed, roster.counters));
  else {
    grow(place, countOf(values), roster);
    changeAll(place, roster, (sheet) => withTyped(sheet, typed, roster.counters));
  }
  const after = sheetNow();
  if (!roster.note(idNow(), before, after))
    return { party: roster.party, text: `Nothing is new for ${called(after)}.` };
  const state = isSame(roster.readHealth(before), roster.readHealth(after)) ? '' : `: ${roster.healthText(after)}`;
  return logged(roster, { kind: 'edit', text: `Changed ${called(after)}${state}.` }, options);
}

function soleCreature(who: string, roster: Roster): PartyCreature {
  const [creature] = roster.isGroupWord(who) ? [] : roster.called(who);
  return creature ?? roster.refuseStranger(who);
}

/**
 * Hit points that are typed again before anything else has happened may correct a slip, which also gave the maximum.
 * First hit points were a slip if they had a digit too many, as 190 for 19, and later ones if they doubled the maximum.
 */
function correctedMaximum(id: string, sheet: Entries, values: Entries, { party }: Roster): Entries {
  const entry = party.log?.findLast(({ changes }) => changes.some(({ who }) => who === id));
  const { before, after } = entry?.changes.find(({ who }) => who === id) ?? {};
  const [hp, { maxHp: typed = 0 }] = [readValue(values, 'hp'), readHealth(sheet)];
  const wasTyped = entry?.kind === 'edit' ? readValue(after, 'hp') === typed : entry?.kind === 'add' && !before;
  if (!wasTyped || typeof hp !== 'number' || peek(values, 'maxHp') !== undefined) return {};
  const was = before && readHealth(withValues(without(sheet, Object.keys(after ?? {})), before)).maxHp;
  const isSlip = was === undefined ? hp >= 10 && Math.floor(typed / 10) === hp : typed > 2 * was;
  return isSlip ? { maxHp: Math.max(hp, was ?? 0) } : {};
}

/** Takes out one member, or a group such as "the monsters". */
export function removeMember(data: unknown, who: string, options?: ChangeOptions): PartyUpdate {
  const roster = new Roster(data);
  const [ids, name] = [roster.memberIds(), String(who)];
  if (roster.memberPlace(name) < 0 && !roster.isGroupWord(name))
    refuse(['who'], `${soleCreature(name, roster).name} is one of several. Mark it as dead, or lower the count.`);
  const places = [...new Set(roster.called(name).map(({ member }) => member))];
  const names = places.map((place) => called(roster.members[place]));
  // From the end, so that the earlier places stay true.
  for (const place of places.reverse())
    roster.changes.push({ who: ids[place] as string, before: roster.members.splice(place, 1)[0], place });
  const text = names.length > 0 ? `Removed ${listed(names)}.` : 'There is nobody to remove.';
  return logged(roster, { kind: 'remove', text }, options);
}

/** Takes out every member that has `npc`, as one entry. */
export function removeMonsters(data: unknown, options?: ChangeOptions): PartyUpdate {
  return removeMember(data, 'all of the monsters', options);
}
