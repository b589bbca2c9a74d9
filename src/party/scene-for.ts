import { type Keys, quote, refuse } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { type Entries, isGroup, overlay, peek } from '../input/raw.ts';
import type { OpenSceneInput } from '../resolve/checked-scene.ts';
import { findFeature } from '../scene/feature.ts';
import { only, without, withValues } from './entries.ts';
import { type Counters, healthKeysOf, readValue, withTyped } from './health.ts';
import { nameOnSheet } from './party.ts';
import { type PartyCreature, Roster } from './roster.ts';

/** The keys that say which creatures are meant, and nothing about them. */
export const POINTING_KEYS = ['id', 'name', 'count'];
/** What a caster's sheet knows of a spell, whoever it is cast on. */
const CASTER_KEYS = ['tier', 'casterLevel', 'immediate'];

const listUnder = (entries: unknown, key: string): unknown[] => [peek(entries, key) ?? []].flat();
const unlessEmpty = (list: unknown[]): unknown[] | undefined => (list.length > 0 ? list : undefined);

/** What was said, with an id in place of each member's name. No sheet is added. */
export function identify(data: unknown, said: OpenSceneInput): OpenSceneInput {
  if (!isGroup(said)) return said;
  return new SceneCreatures(data instanceof Roster ? data : new Roster(data), said, false).scene();
}

/**
 * The scene in which each member that `said` names has its id and its sheet. What is said of a member wins, for this
 * fall only. Whatever is malformed is passed on as it is, to be refused with the scene.
 */
export function sceneFor(data: unknown, said: OpenSceneInput): OpenSceneInput {
  const roster = new Roster(data, peek(said, 'rules'));
  if (!isGroup(said)) return said;
  const { party } = roster;
  const [rules = party.rules, own] = [peek(said, 'rules'), peek(said, 'rulings')];
  const rulings = party.rulings && (own === undefined || isGroup(own)) ? withValues(party.rulings, own ?? {}) : own;
  return new SceneCreatures(roster, withValues(said, { rules, rulings }), true).scene();
}

/** One creature of the scene. A stranger's `sheet` is just what was said. */
interface Listed {
  readonly member?: PartyCreature;
  sheet: unknown;
  falls: boolean;
}

/** The creatures of one scene, as its names are looked up. */
class SceneCreatures {
  private readonly roster: Roster;
  private readonly said: Entries;
  private readonly hasSheets: boolean;
  private readonly listed: Listed[] = [];

  constructor(roster: Roster, said: Entries, hasSheets: boolean) {
    this.roster = roster;
    this.said = said;
    this.hasSheets = hasSheets;
    for (const key of ['bystanders', 'fallers']) {
      for (const [index, creature] of listUnder(said, key).entries()) this.add(creature, [key, index]);
    }
  }

  scene(): Entries {
    const { said, listed } = this;
    const falling = listed.filter(({ falls }) => falls);
    const links = falling.map(({ sheet }, index) => this.linksOf(sheet, ['fallers', index]));
    const checks = this.checksOf(said);
    // A house rule's checks are its own text, so whoever they name stands by under that name.
    this.checksOf(peek(said, 'rules'));
    const standing = listed.filter(({ falls }) => !falls);
    return withValues(said, {
      checks: unlessEmpty(checks),
      fallers: unlessEmpty(
        falling.map(({ sheet }, index) => (isGroup(sheet) ? withValues(sheet, links[index] as Entries) : sheet)),
      ),
      bystanders: unlessEmpty(
        standing.map(({ member, sheet }) => (member ? without(sheet as Entries, ['allies', 'landsOn']) : sheet)),
      ),
    });
  }

  private add(said: unknown, keys: Keys): void {
    const falls = keys[0] === 'fallers';
    const members = this.meant(said, keys);
    if (members.length === 0) this.listed.push({ sheet: said, falls });
    for (const member of members) {
      // "The party falls" leaves out whoever is said to stand by.
      if (members.length > 1 && this.find(member)?.falls === false) continue;
      const listed = this.entryFor(member);
      if (falls && !listed.falls) this.listed.push(...this.listed.splice(this.listed.indexOf(listed), 1));
      listed.falls ||= falls;
      listed.sheet = this.withSaid(listed.sheet as Entries, without(said as Entries, POINTING_KEYS));
    }
  }

  private find(member: PartyCreature): Listed | undefined {
    return this.listed.find((listed) => listed.member === member);
  }

  private entryFor(member: PartyCreature): Listed {
    const sheet = { id: member.id, ...(this.hasSheets && member.faller) };
    if (!this.find(member)) this.listed.push({ member, sheet, falls: false });
    return this.find(member) as Listed;
  }

  /** The members that a creature of the scene stands for; none if it is a stranger. */
  private meant(said: unknown, keys: Keys): PartyCreature[] {
    const [id, name, count] = [peek(said, 'id'), nameOnSheet(said), readValue(said, 'count')];
    const all = id === undefined ? this.roster.called(name) : this.roster.withId(String(id));
    if (id === undefined && all.length === 0 && this.roster.isGroupWord(name))
      refuse(keys, `The party has nobody whom ${quote(name)} could mean.`);
    const living = all.filter(({ health }) => !health.dead);
    if (count === undefined || all.length === 0) return living.length > 0 ? living : all;
    if (count > all.length)
      refuse([...keys, 'count'], `The party has ${all.length} of ${quote(name || id)}, not ${count}.`);
    const turn = (member: PartyCreature): number => (member.health.dead ? 2 : this.find(member) ? 1 : 0);
    return all.toSorted((one, other) => turn(one) - turn(other)).slice(0, count);
  }

  /** As `meant`, but a stranger of this scene comes before a member of the same name. */
  private helpers(said: unknown, keys: Keys, isOne = false): PartyCreature[] {
    const name = peek(said, 'id') === undefined ? nameOnSheet(said) : '';
    const isStranger = name && this.listed.some(({ member, sheet }) => !member && findName(name, [nameOnSheet(sheet)]));
    const members = isStranger ? [] : this.meant(said, keys);
    const [first, another] = members;
    if (isOne && another)
      refuse(
        keys,
        `${quote(name || peek(said, 'id'))} is several creatures. Say which, such as ${quote(first?.name)}.`,
      );
    if (this.hasSheets) for (const member of members) this.entryFor(member);
    return members;
  }

  private checksOf(owner: unknown): unknown[] {
    return listUnder(owner, 'checks').map((check, index) => {
      const [roller] = this.helpers({ name: peek(check, 'by') }, ['checks', index, 'by'], true);
      return roller ? withValues(check as Entries, { by: roller.id }) : check;
    });
  }

  /** A faller's keys that name others, with an id for each member. */
  private linksOf(sheet: unknown, keys: Keys): Entries {
    const allies = listUnder(sheet, 'allies').flatMap((ally, index) => {
      const members = this.helpers(ally, [...keys, 'allies', index]);
      return members.length > 0 ? members.map((member) => this.reference(member, ally as Entries)) : [ally];
    });
    const [landsOn, spell] = [peek(sheet, 'landsOn'), peek(sheet, 'spell')] as Entries[];
    const [below] = this.helpers(landsOn, [...keys, 'landsOn'], true);
    const [caster] = this.helpers({ name: peek(spell, 'by') }, [...keys, 'spell', 'by'], true);
    const known = this.hasSheets ? caster?.faller : undefined;
    return {
      allies: unlessEmpty(allies),
      landsOn: below && landsOn ? this.reference(below, landsOn) : landsOn,
      spell: caster && spell ? withValues(asKnownTo(known, spell), { by: caster.id }) : spell,
    };
  }

  /** A creature has one state in a scene, so wounds that are said beside its name go to its own entry. */
  private reference(member: PartyCreature, said: Entries): Entries {
    const facts = without(said, POINTING_KEYS);
    if (!this.hasSheets) return { id: member.id, ...facts };
    const [listed, healthKeys] = [this.entryFor(member), healthKeysOf(this.roster.counters)];
    listed.sheet = this.withSaid(listed.sheet as Entries, only(facts, healthKeys));
    return withValues({ id: member.id }, { name: member.name, ...without(facts, healthKeys) });
  }

  private withSaid(sheet: Entries, said: Entries): Entries {
    return this.hasSheets ? withSaid(sheet, said, this.roster.counters) : { ...sheet, ...said };
  }
}

/** A sheet with what is said of it. One terrain, or one key of a spell, leaves the rest as it is on the sheet. */
export function withSaid(sheet: Entries, said: Entries, counters?: Counters): Entries {
  const merged = (key: string): Entries | undefined => {
    const [known, given] = [peek(sheet, key), peek(said, key)];
    if (!isGroup(known) || !isGroup(given)) return undefined;
    if (key !== 'spell' || peek(given, 'effect') === undefined) return { [key]: withValues(known, given) };
    return peek(given, 'by') === undefined ? { spell: asKnownTo(sheet, given) } : undefined;
  };
  return withTyped(sheet, overlay(said, { ...merged('favoredTerrain'), ...merged('spell') }) as Entries, counters);
}

/** What was said, with its features added to those on the sheet. "Not raging" takes Rage from them. */
export function withSheetFeatures(said: Entries, sheet: unknown): Entries {
  const featuresIn = (entries: unknown): string[] =>
    String(peek(entries, 'features') ?? '').match(/[^\s,][^,]*/g) ?? [];
  const [added, known] = [featuresIn(said), featuresIn(sheet)];
  const settled = [...added, ...(said.resistant === false ? ['Rage'] : [])].map((name) => ({ name }));
  const kept = known.filter((name) => !findFeature(name, settled));
  return added.length > 0 || kept.length < known.length ? withValues(said, { features: [...kept, ...added] }) : said;
}

/** A caster who has this spell on the sheet casts it at the tier and the level that are there. */
function asKnownTo(caster: unknown, spell: Entries): Entries {
  const known = peek(caster, 'spell');
  const isKnown = isGroup(known) && findName(String(peek(known, 'effect')), [String(peek(spell, 'effect'))]);
  return isKnown ? withValues(only(known, CASTER_KEYS), spell) : spell;
}
