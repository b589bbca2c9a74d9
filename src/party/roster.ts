import { quote, refuse } from '../input/errors.ts';
import { nameKey, suggest } from '../input/names.ts';
import { type Entries, isGroup, peek } from '../input/raw.ts';
import type { FallerInput } from '../scene/creature.ts';
import { differingKeys, isSame, only, without, withValues } from './entries.ts';
import {
  type Counters,
  type CreatureHealth,
  countersOf,
  healthKeysOf,
  readHealth,
  readValue,
  standingText,
  withHealth,
} from './health.ts';
import { countOf, type MemberChange, memberNames, nameOnSheet, type Party, readParty } from './party.ts';

/** One creature of the party as it now is. */
export interface PartyCreature {
  /** Tells it from every other creature of the party, in a scene and in a result too. */
  readonly id: string;
  /** The same as `id`. */
  readonly who: string;
  /** Empty if it has none. */
  readonly name: string;
  /** Whether its sheet has `npc`. */
  readonly isMonster: boolean;
  /** Its member's place in `fallers`. */
  readonly member: number;
  /** Its number, if its member has a `count`. */
  readonly number?: number | undefined;
  /** Ready for a scene's `fallers` or `bystanders`. */
  readonly faller: FallerInput;
  readonly health: CreatureHealth;
}

const GROUPS: readonly (readonly [words: RegExp, isMeant: (creature: PartyCreature) => boolean])[] = [
  [/^(all(of)?)?(the)?(whole)?(party|heroes)$/, ({ isMonster }) => !isMonster],
  [/^(all(of)?)?(the)?monsters$/, ({ isMonster }) => isMonster],
  [/^(all|everyone|everybody)$/, () => true],
];

/** A party that has been read once, and the changes that are being made to it. */
export class Roster {
  /** As it was read. */
  readonly party: Party;
  readonly creatures: readonly PartyCreature[];
  readonly counters: Counters;
  /** With the changes so far. */
  readonly members: Entries[];
  readonly changes: MemberChange[] = [];
  /** Of the members as they were read. */
  private readonly ids: readonly string[];
  private readonly nameKeys: readonly string[];

  /** `rules` matter only if they are code, which may bring counters of its own. */
  constructor(data: unknown, rules?: unknown) {
    this.party = readParty(data);
    this.counters = countersOf(rules ?? this.party.rules);
    this.members = [...this.party.fallers];
    this.ids = this.memberIds();
    this.nameKeys = this.members.map((member) => nameKey(nameOnSheet(member)));
    this.creatures = this.ids.flatMap((_, place) => this.creaturesAt(place, this.ids));
  }

  /** Each member's own id, or else its name. A missing or repeated one is told apart by its place. */
  memberIds(): string[] {
    const ids = this.members.map((member) => String(peek(member, 'id') ?? nameOnSheet(member)));
    return ids.map((id, place) => (id && ids.indexOf(id) === place ? id : `${id}#${place + 1}`));
  }

  /** The creatures of one member, with the changes so far. */
  creaturesAt(member: number, ids: readonly string[] = this.memberIds()): PartyCreature[] {
    const entry = this.members[member] as Entries;
    const isMonster = readValue(entry, 'npc') === true;
    const creature = (id: string, faller: Entries): PartyCreature => {
      return { id, who: id, name: nameOnSheet(faller), isMonster, member, faller, health: this.readHealth(faller) };
    };
    // A count that has been lowered to 1 leaves that creature its wounds.
    if (countOf(entry) === 1 && !peek(peek(entry, 'wounds'), '1'))
      return [creature(ids[member] as string, without(entry, ['id', 'wounds']))];
    return Array.from({ length: countOf(entry) }, (_, index) => {
      const [number, id] = [index + 1, `${ids[member]} ${index + 1}`];
      return { ...creature(ids.includes(id) ? `${id}#${member + 1}` : id, this.numberedSheet(entry, number)), number };
    });
  }

  private numberedSheet(member: Entries, number: number): Entries {
    const wounds = peek(peek(member, 'wounds'), String(number));
    const name = `${nameOnSheet(member) || 'Faller'} ${number}`;
    const sheet = withValues(without(member, ['id', 'wounds', 'count']), { name });
    if (!isGroup(wounds)) return sheet;
    return withValues(without(sheet, healthKeysOf(this.counters)), { maxHp: readHealth(member).maxHp, ...wounds });
  }

  /** The creature with this id, or all those of the member that has it. */
  withId(id: string): PartyCreature[] {
    const exact = this.creatures.filter((creature) => creature.id === id);
    const place = exact.length > 0 ? -1 : this.ids.indexOf(id);
    return place < 0 ? exact : this.creatures.filter(({ member }) => member === place);
  }

  /** The place of the member with this id or name, or -1. */
  memberPlace(who: string): number {
    const place = this.ids.indexOf(who);
    return place >= 0 || who.trim() === '' ? place : this.nameKeys.indexOf(nameKey(who));
  }

  /** The creatures that an id, a name or a word such as "everyone" stands for. */
  called(who: string): PartyCreature[] {
    const place = this.memberPlace(who);
    const [, isInGroup] = GROUPS.find(([words]) => words.test(nameKey(who))) ?? [];
    const those = (isMeant: (creature: PartyCreature) => unknown): PartyCreature[] | undefined =>
      this.creatures.some(isMeant) ? this.creatures.filter(isMeant) : undefined;
    return (
      those(({ id }) => id === who) ??
      those(({ member }) => member === place) ??
      those(({ name }) => name && nameKey(name) === nameKey(who)) ??
      this.creatures.filter((creature) => isInGroup?.(creature))
    );
  }

  /** Whether it is a word such as "everyone", and no member's name. */
  isGroupWord(who: string): boolean {
    return GROUPS.some(([words]) => words.test(nameKey(who))) && this.memberPlace(who) < 0;
  }

  /** As `called`, for names that must all be in the party. */
  allCalled(names: readonly string[]): PartyCreature[] {
    const found = names.flatMap((who) => {
      const creatures = this.called(who);
      return creatures.length > 0 || this.isGroupWord(who) ? creatures : this.refuseStranger(who);
    });
    return [...new Set(found)];
  }

  refuseStranger(who: string): never {
    const names = memberNames(this.party);
    const hint = names.length > 0 ? suggest(who, names) : 'Nobody in it has a name.';
    return refuse(['who'], `${quote(who)} is not in the party. ${hint}`);
  }

  readHealth(sheet: Entries): CreatureHealth {
    return readHealth(sheet, this.counters);
  }

  /** Such as "16 of 30 hp, 4 non-lethal". */
  healthText(sheet: Entries, condition?: string): string {
    return standingText({ ...this.readHealth(sheet), condition }, this.counters);
  }

  /** What is changed when this creature is: its member, or its own numbers if it is one of several. */
  sheetOf({ member, number }: PartyCreature): Entries {
    const entry = this.members[member] as Entries;
    if (number === undefined) return entry;
    const sheet = this.numberedSheet(entry, number);
    const { hp, maxHp } = readHealth(sheet);
    return withValues(sheet, { hp, maxHp });
  }

  /** One of several keeps only what sets it apart, under its number. */
  setSheet({ member, number }: Pick<PartyCreature, 'member' | 'number'>, sheet: Entries): void {
    const entry = this.members[member] as Entries;
    if (number === undefined) {
      this.members[member] = sheet;
      return;
    }
    const [usual, health] = [this.readHealth(entry), this.readHealth(sheet)];
    // The tally of a ruleset that has not declared it as a counter.
    const others = without(only(sheet, differingKeys(entry, sheet)), [...healthKeysOf(this.counters), 'name']);
    const maxHp = health.maxHp === usual.maxHp ? undefined : health.maxHp;
    const own = withValues(withHealth(others, health, this.counters), { maxHp });
    const earlier = peek(entry, 'wounds');
    const isUsual = isSame(health, usual) && isSame(others, {});
    const wounds = withValues(isGroup(earlier) ? earlier : {}, { [number]: isUsual ? undefined : own });
    this.members[member] = withValues(entry, { wounds: isSame(wounds, {}) ? undefined : wounds });
  }

  /** Notes for the log the keys in which two sheets differ. Returns whether any do. */
  note(who: string, before: Entries, after: Entries): boolean {
    const keys = differingKeys(before, after);
    const part = (sheet: Entries): Entries =>
      withValues({}, Object.fromEntries(keys.map((key) => [key, peek(sheet, key)])));
    if (keys.length > 0) this.changes.push({ who, before: part(before), after: part(after) });
    return keys.length > 0;
  }

  /** Changes a creature's health and notes that. Returns a sentence in which `deed` follows the name. */
  affect(creature: PartyCreature, health: Partial<CreatureHealth>, deed: string, condition?: string): string {
    const before = this.sheetOf(creature);
    this.setSheet(creature, withHealth(before, health, this.counters));
    this.note(creature.id, before, this.sheetOf(creature));
    return `${creature.name || 'A nameless member'} ${deed}: ${this.healthText(this.sheetOf(creature), condition)}.`;
  }
}

/** Every creature of the party, with its hit points as they now are. */
export function partyCreatures(data: unknown): PartyCreature[] {
  return [...new Roster(data).creatures];
}

/** "Goblin" is all six goblins, "Goblin 2" is one, and "the party" is all but the monsters. */
export function findCreatures(data: unknown, who: string): PartyCreature[] {
  return new Roster(data).called(String(who));
}
