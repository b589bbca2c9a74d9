import { refuse } from '../input/errors.ts';
import { findName, nameKey } from '../input/names.ts';
import { type Entries, isGroup, peek } from '../input/raw.ts';
import { listed } from '../text/words.ts';
import { isSame, without, withValues } from './entries.ts';
import { type CreatureHealth, HEALTH_KEYS, healthOf, healthText, withHealth, withTyped } from './health.ts';
import { changeBetween, logged, type PartyUpdate, undo } from './log.ts';
import {
  creaturesCalled,
  creaturesOf,
  type Member,
  type MemberChange,
  memberKeys,
  nameOf,
  type PartyCreature,
  placeOf,
  readParty,
  refuseStranger,
  sheetOf,
  withCreature,
} from './party.ts';

const STATE_KEYS = [...HEALTH_KEYS, 'id', 'wounds'];

/** A sheet names these only if the creature has them, so their absence is news too. */
const FEATURES = ['resistant', 'vulnerable', 'immune', 'resistance', 'weakness', 'canFly', 'monkLevel', 'catFall'];

const called = (member: Entries): string => nameOf(member) || 'a nameless member';

const numberedIn = (member: Entries): PartyCreature[] =>
  creaturesOf([member]).filter(({ number }) => number !== undefined);

/** Adds members. One who is in the party already gets the new sheet and keeps the wounds. */
export function addMembers(data: unknown, added: readonly Member[]): PartyUpdate {
  const party = readParty(data);
  const members: Entries[] = [...party.fallers];
  const unmatched = new Set(members);
  const changes: MemberChange[] = [];
  const [joined, updated, same]: [string[], string[], string[]] = [[], [], []];
  for (const sheet of readParty({ fallers: added }).fallers) {
    const known = matchOf(sheet, [...unmatched]);
    const place = known ? members.indexOf(known) : members.length;
    const member = known ? withSheet(known, sheet) : withValues({}, sheet);
    members[place] = member;
    const who = memberKeys(members)[place] as string;
    const change = known ? changeBetween(who, known, member) : [{ who, after: {} }];
    changes.push(...change);
    if (known) unmatched.delete(known);
    (known ? (change.length > 0 ? updated : same) : joined).push(called(member));
  }
  const sentences = [
    joined.length > 0 && `Added ${listed(joined)}.`,
    updated.length > 0 && `Updated ${listed(updated)}, keeping any wounds.`,
    same.length > 0 && `Nothing is new for ${listed(same)}, and any wounds are kept.`,
  ];
  const text = sentences.filter(Boolean).join(' ') || 'There is nobody to add.';
  return logged(party, members, { kind: 'add', text, changes });
}

function matchOf(sheet: Entries, members: readonly Entries[]): Entries | undefined {
  const [id, name] = [peek(sheet, 'id'), nameOf(sheet)];
  const isTwin = (member: Entries): boolean =>
    isSame(without(member, STATE_KEYS), without(sheet, STATE_KEYS)) && healthOf(member).maxHp === healthOf(sheet).maxHp;
  const withId = members.find((member) => id !== undefined && isSame(peek(member, 'id'), id));
  if (withId || name) return withId ?? members.find((member) => nameKey(nameOf(member)) === nameKey(name));
  // A blank member with an id of its own is a new row that is yet to be filled in.
  return Object.keys(without(sheet, ['id'])).length > 0 ? members.find(isTwin) : undefined;
}

/** The member with a newer sheet. Other keys that the sheet lacks stay, since they may have been added by hand. */
function withSheet(member: Entries, sheet: Entries): Entries {
  const lost = FEATURES.filter((key) => peek(sheet, key) === undefined);
  const renewed = withValues(without(member, lost), without(sheet, STATE_KEYS));
  if (healthOf(member).hp === undefined) return withValues(renewed, without(sheet, ['id']));
  const maxHp = healthOf(sheet).maxHp;
  if (maxHp === undefined || maxHp === healthOf(member).maxHp) return renewed;
  let members = [withHealth(renewed, withMaximum(healthOf(member), maxHp))];
  for (const creature of numberedIn(renewed)) {
    members = withCreature(members, creature, withHealth({}, withMaximum(creature.health, maxHp)));
  }
  return members[0] as Entries;
}

/** The damage stays the same, but a new maximum neither wakes a creature nor knocks it out. */
function withMaximum(health: CreatureHealth, maxHp: number): CreatureHealth {
  const { hp = maxHp, maxHp: earlier = maxHp } = health;
  return { ...health, maxHp, hp: hp > 0 ? Math.max(1, hp + maxHp - earlier) : hp };
}

export interface EditOptions {
  /** An edit with the id of the latest entry takes its place, so that typing into one field is one entry. */
  readonly id?: string | undefined;
}

/** Changes some of a member's keys. Values are kept as they are typed, and an empty one removes its key. */
export function editMember(
  data: unknown,
  who: string,
  values: Readonly<Record<string, unknown>>,
  options: EditOptions = {},
): PartyUpdate {
  const { id } = options ?? {};
  const current = readParty(data);
  if (!isGroup(values)) refuse([], 'Give the changes as keys with values, such as { hp: 12 }.');
  const latest = current.log?.at(-1);
  const party = id !== undefined && latest?.kind === 'edit' && latest.id === id ? undo(current).party : current;
  const members: readonly Entries[] = party.fallers;
  const place = placeOf(current.fallers, String(who));
  const creature = place < 0 ? (creaturesCalled(members, String(who))[0] ?? refuseStranger(members, who)) : undefined;
  if (creature && !Object.keys(values).every((key) => findName(key, HEALTH_KEYS))) {
    refuse(['who'], `${creature.name} shares a sheet with the others, so only its hit points and wounds can change.`);
  }
  const before = creature ? sheetOf(members, creature) : (members[place] as Entries);
  const after = creature ? withTyped(before, values) : withTypedForEach(before, values);
  const edited = creature ? withCreature(members, creature, after) : members.with(place, after);
  const changes = changeBetween(creature?.who ?? (memberKeys(edited)[place] as string), before, after);
  if (changes.length === 0) return { party, text: `Nothing is new for ${called(after)}.` };
  const health = isSame(healthOf(before), healthOf(after)) ? '' : `: ${healthText(healthOf(after))}`;
  return logged(party, edited, { kind: 'edit', text: `Changed ${called(after)}${health}.`, id, changes });
}

/** Those of a count who have wounds of their own take the typed health too. */
function withTypedForEach(member: Entries, values: Entries): Entries {
  const health = Object.fromEntries(Object.entries(values).filter(([key]) => findName(key, HEALTH_KEYS)));
  let members = [withTyped(member, values)];
  for (const creature of Object.keys(health).length > 0 ? numberedIn(member) : []) {
    members = withCreature(members, creature, withTyped(sheetOf([member], creature), health));
  }
  return members[0] as Entries;
}

export function removeMember(data: unknown, who: string): PartyUpdate {
  const party = readParty(data);
  const place = placeOf(party.fallers, String(who));
  const [oneOfSeveral] = place < 0 ? creaturesCalled(party.fallers, String(who)) : [];
  if (oneOfSeveral) refuse(['who'], `${oneOfSeveral.name} is one of several. Mark it as dead, or lower the count.`);
  const before = party.fallers[place] ?? refuseStranger(party.fallers, String(who));
  const changes = [{ who: memberKeys(party.fallers)[place] as string, before, place }];
  return logged(party, party.fallers.toSpliced(place, 1), {
    kind: 'remove',
    text: `Removed ${called(before)}.`,
    changes,
  });
}
