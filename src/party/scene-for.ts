import { type Keys, quote, refuse } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { type Entries, isGroup, peek } from '../input/raw.ts';
import type { OpenSceneInput } from '../resolve/checked-scene.ts';
import { only, without, withValues } from './entries.ts';
import { HEALTH_KEYS, readValue, withTyped } from './health.ts';
import { creaturesCalled, creaturesOf, type Party, type PartyCreature, readParty } from './party.ts';

/** The keys that say which creatures are meant, and nothing about them. */
const POINTING_KEYS = ['id', 'name', 'count'];
/** What a caster's sheet knows of a spell, whoever it is cast on. */
const CASTER_KEYS = ['tier', 'casterLevel', 'immediate'];

/**
 * The scene in which each member that `said` names has its id and its sheet. What is said of a member wins, for this
 * fall only. Whatever is malformed is passed on as it is, to be refused with the scene.
 */
export function sceneFor(data: unknown, said: OpenSceneInput): OpenSceneInput {
  const party = readParty(data);
  if (!isGroup(said)) return said;
  const own = peek(said, 'rulings');
  const cast = new Cast(party, said);
  const fallers = cast.fallers();
  const rules = peek(said, 'rules') ?? party.rules;
  const checks = cast.checks(said);
  // A house rule's checks are its own text, so whoever they name stands by under that name.
  cast.checks(rules);
  return withValues(said, {
    rules,
    rulings: party.rulings && (own === undefined || isGroup(own)) ? withValues(party.rulings, own ?? {}) : own,
    checks,
    fallers: unlessEmpty(fallers),
    bystanders: unlessEmpty(cast.bystanders()),
  });
}

const unlessEmpty = (list: unknown[]): unknown[] | undefined => (list.length > 0 ? list : undefined);
const listUnder = (entries: unknown, key: string): unknown[] => [peek(entries, key) ?? []].flat();

/** One creature of the scene. A stranger's `sheet` is just what was said. */
interface Listed {
  readonly member?: PartyCreature;
  sheet: unknown;
  falls: boolean;
}

/** The creatures of one scene, as its names are looked up. */
class Cast {
  private readonly party: Party;
  private readonly creatures: readonly PartyCreature[];
  private readonly listed: Listed[] = [];

  constructor(party: Party, said: Entries) {
    this.party = party;
    this.creatures = creaturesOf(party.fallers);
    for (const key of ['bystanders', 'fallers']) {
      for (const [index, creature] of listUnder(said, key).entries()) this.add(creature, [key, index]);
    }
  }

  fallers(): unknown[] {
    return this.listed.filter(({ falls }) => falls).map(({ sheet }, index) => this.linked(sheet, ['fallers', index]));
  }

  /** Complete only once the fallers and the checks have named their helpers. */
  bystanders(): unknown[] {
    return this.listed
      .filter(({ falls }) => !falls)
      .map(({ member, sheet }) => (member ? without(sheet as Entries, ['allies', 'landsOn']) : sheet));
  }

  checks(owner: unknown): unknown[] | undefined {
    const linked = listUnder(owner, 'checks').map((check, index) => {
      const roller = this.one(peek(check, 'by'), ['checks', index, 'by']);
      return roller ? withValues(check as Entries, { by: roller.id }) : check;
    });
    return unlessEmpty(linked);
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
      listed.sheet = withSaid(listed.sheet as Entries, without(said as Entries, POINTING_KEYS));
    }
  }

  private find(member: PartyCreature): Listed | undefined {
    return this.listed.find((listed) => listed.member === member);
  }

  private entryFor(member: PartyCreature): Listed {
    if (!this.find(member)) this.listed.push({ member, sheet: { id: member.id, ...member.faller }, falls: false });
    return this.find(member) as Listed;
  }

  /** The members that a creature of the scene stands for; none if it is a stranger. */
  private meant(said: unknown, keys: Keys): PartyCreature[] {
    const [id, name] = [peek(said, 'id'), peek(said, 'name')];
    if (id === undefined && name === undefined) return [];
    const all = creaturesCalled(this.party.fallers, String(id ?? name), this.creatures, { byName: id === undefined });
    const living = all.filter(({ health }) => !health.dead);
    const count = readValue('count', peek(said, 'count')) as number | undefined;
    if (count === undefined || all.length === 0) return living.length > 0 ? living : all;
    if (count > all.length) {
      refuse([...keys, 'count'], `The party has ${all.length} of ${quote(name ?? id)}, not ${count}.`);
    }
    const turn = (member: PartyCreature): number => (member.health.dead ? 2 : this.find(member) ? 1 : 0);
    return all.toSorted((one, other) => turn(one) - turn(other)).slice(0, count);
  }

  /** As `meant`, but a stranger of this scene comes before a member of the same name. */
  private helpers(said: unknown, keys: Keys): PartyCreature[] {
    const name = peek(said, 'id') === undefined ? String(peek(said, 'name')) : '';
    return this.isStranger(name) ? [] : this.meant(said, keys);
  }

  private isStranger(name: string): boolean {
    const isCalled = (sheet: unknown): boolean => findName(name, [String(peek(sheet, 'name'))]) !== undefined;
    return this.listed.some(({ member, sheet }) => !member && isCalled(sheet));
  }

  /** The member that a `by` names. */
  private one(by: unknown, keys: Keys): PartyCreature | undefined {
    const [member] = by === undefined ? [] : single(this.helpers({ name: by }, keys), by, keys);
    return member && this.entryFor(member).member;
  }

  /** A creature has one state in a scene, so wounds that are said beside its name go to its own entry. */
  private reference(member: PartyCreature, said: Entries): Entries {
    const listed = this.entryFor(member);
    listed.sheet = withTyped(listed.sheet as Entries, only(said, HEALTH_KEYS));
    const name = member.name || undefined;
    return withValues({}, { id: member.id, name, ...without(said, [...POINTING_KEYS, ...HEALTH_KEYS]) });
  }

  /** The faller with an id for each member that it names. */
  private linked(sheet: unknown, keys: Keys): unknown {
    if (!isGroup(sheet)) return sheet;
    const allies = listUnder(sheet, 'allies').flatMap((ally, index) => {
      const members = this.helpers(ally, [...keys, 'allies', index]);
      return members.length > 0 ? members.map((member) => this.reference(member, ally as Entries)) : [ally];
    });
    const [landsOn, spell] = [peek(sheet, 'landsOn'), peek(sheet, 'spell')];
    const [below] = single(this.helpers(landsOn, [...keys, 'landsOn']), peek(landsOn, 'name'), [...keys, 'landsOn']);
    const caster = this.one(peek(spell, 'by'), [...keys, 'spell', 'by']);
    return withValues(sheet, {
      allies: unlessEmpty(allies),
      landsOn: below ? this.reference(below, landsOn as Entries) : landsOn,
      spell: caster ? withValues(asKnownTo(caster.faller, spell as Entries), { by: caster.id }) : spell,
    });
  }
}

function single(members: PartyCreature[], typed: unknown, keys: Keys): PartyCreature[] {
  if (members.length < 2) return members;
  return refuse(keys, `${quote(typed)} is several creatures. Say which, such as ${quote(members[0]?.name)}.`);
}

/** A caster who has this spell on the sheet casts it at the tier and the level that are there. */
function asKnownTo(caster: Entries, spell: Entries): Entries {
  const known = peek(caster, 'spell');
  const isKnown = isGroup(known) && findName(String(peek(known, 'effect')), [String(peek(spell, 'effect'))]);
  return isKnown ? withValues(only(known, CASTER_KEYS), spell) : spell;
}

/** One terrain, or one key of a spell, leaves the rest as it is on the sheet. */
function withSaid(sheet: Entries, said: Entries): Entries {
  const merged = (key: string): Entries | undefined => {
    const [known, given] = [peek(sheet, key), peek(said, key)];
    if (!isGroup(known) || !isGroup(given)) return undefined;
    if (key !== 'spell' || peek(given, 'effect') === undefined) return { [key]: withValues(known, given) };
    return peek(given, 'by') === undefined ? { spell: asKnownTo(sheet, given) } : undefined;
  };
  return withTyped(sheet, withValues(said, { ...merged('favoredTerrain'), ...merged('spell') }));
}
