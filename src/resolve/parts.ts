import { type Creature, isDead, whyUnable } from '../engine/creature.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { PlacedGmCheck, Rules, Subject } from '../engine/ruleset.ts';
import { issueAt, type Keys, quote } from '../input/errors.ts';
import type { Reading } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey } from '../input/names.ts';
import type { Faller } from '../scene/creature.ts';
import type { GmCheck } from '../scene/gm-check.ts';
import { capitalized } from '../text/words.ts';
import { creatureOf } from './creature.ts';

/** What one creature does in this fall. A question can vary it, and never changes the creature. */
export interface FallerPart
  extends Pick<Creature, 'height' | 'intent' | 'reaction' | 'handholds' | 'cast' | 'castAfter'> {
  readonly creature: Creature;
  /** Where it was written. */
  readonly keys: Keys;
  /** What holds for it in any fall. */
  readonly notices: NoticeList;
  /** Those of its allies who are able to help. */
  readonly allies: readonly Creature[];
  readonly landsOn: Creature | undefined;
  /** Who casts its spell. */
  readonly caster: Creature | undefined;
  readonly gmChecks: readonly PlacedGmCheck[];
}

/** One creature as the scene lists it. */
interface Entry {
  readonly given: Faller;
  readonly id: string;
  readonly keys: Keys;
}

const NOBODY: readonly Faller[] = [{}];
const NONE: readonly never[] = [];

/** Builds each creature once, and looks up whom each faller names. Faults go to `reading.issues`. */
export function fallerPartsOf(scene: Subject['scene'], rules: Rules, defaults: object, reading: Reading): FallerPart[] {
  const { ruleset } = rules;
  const { fallers, bystanders = NONE, checks = NONE } = scene.given;
  const fault = (keys: Keys, message: string): void => void reading.issues.push(issueAt(keys, message));
  const build: Build = (entry, standIn, remark) =>
    creatureOf(entry.given, entry.id, standIn, defaults, { scene, rules, remark });

  const entries = entriesOf(fallers?.length ? fallers : NOBODY, 'faller', reading);
  if (entries.length > LIMITS.fallers) {
    fault(['fallers'], `${entries.length} creatures are past the limit of ${LIMITS.fallers}.`);
    return [];
  }
  const parts = entries.map((entry, index): FallerPart => {
    const { keys } = entry;
    const notices = new NoticeList();
    const creature = build(entry, entries.length > 1 ? `Faller ${index + 1}` : 'The faller', notices.add);
    const { health, height, intent, reaction, handholds, cast, castAfter } = creature;
    if (health?.floor !== undefined && health.hp < health.floor)
      fault([...keys, 'hp'], `Hit points never go below ${health.floor} under ${ruleset.name}. Give that or more.`);
    if (isDead(creature))
      notices.add(
        'ignored',
        'dead',
        () => 'The creature is dead already, so only its body falls. You can leave it out.',
      );
    // biome-ignore format: grouped by topic
    return {
      creature, keys, notices, height, intent, reaction, handholds, cast, castAfter,
      allies: NONE, landsOn: undefined, caster: undefined, gmChecks: NONE,
    };
  });
  if (parts.length === 1 && bystanders.length + checks.length === 0 && !ruleset.house?.checks.length) {
    const { allies, landsOn, spell } = (parts[0] as FallerPart).creature;
    if (!allies && !landsOn && !spell) return parts;
  }

  const lookup = new Lookup([...entries, ...entriesOf(bystanders, 'bystander', reading)], parts, build, fault);
  const gmChecks = [...checks, ...(ruleset.house?.checks ?? NONE)];
  const ends = [
    scene.given,
    ...(scene.given.onTheWay ?? NONE).filter((thing) => thing.kind === 'ledge').filter(({ stops }) => stops),
  ];
  const saves = Math.max(
    ...ends.map(({ extra }) => (typeof extra === 'object' ? extra.filter(({ check }) => check).length : 0)),
  );
  if (gmChecks.filter(({ pass }) => pass !== 'stop').length + saves > LIMITS.landingChecks)
    fault(['checks'], `The checks on the landing are past the limit of ${LIMITS.landingChecks}.`);
  const mentionsBelow = parts.flatMap(({ creature }) => creature.given.landsOn ?? []);
  return parts.map((part) => {
    const { creature, keys, notices } = part;
    const { allies = NONE, landsOn, spell } = creature.given;
    const refused = (topic: string, text: string): undefined => void notices.add('refused', topic, () => text);
    const isAble = (helper: Creature, deed: string): boolean => {
      const why = lookup.isFalling(helper) ? 'is falling too' : whyUnable(helper);
      if (why) refused(`${deed} ${helper.label}`, `${capitalized(helper.label)} ${why}, and cannot ${deed}.`);
      return !why;
    };
    const allyOf = (mention: Faller, index: number): Creature =>
      lookup.find([mention], allies.length > 1 ? `Ally ${index + 1}` : 'The ally', [...keys, 'allies', index]);
    const belowOf = (mention: Faller): Creature | undefined => {
      // Whatever any faller says of it holds for all, since it is one creature.
      const same = mentionsBelow.filter((other) => lookup.isSame(mention, other));
      const remark: Remark = (kind, ...rest) => kind === 'ignored' && notices.add(kind, ...rest);
      const below = lookup.find(same.length > 0 ? same : [mention], 'the creature below', [...keys, 'landsOn'], remark);
      if (!lookup.isFalling(below)) return below;
      return refused('landsOn', `${below.label} is falling too, so nobody lands on that creature.`);
    };
    return {
      ...part,
      allies: ruleset.uses.includes('allies') ? allies.map(allyOf).filter((ally) => isAble(ally, 'help')) : NONE,
      landsOn: landsOn && ruleset.uses.includes('landsOn') ? belowOf(landsOn) : undefined,
      caster: spell && ruleset.spells && (spell.by === undefined ? creature : lookup.called(spell.by)),
      gmChecks: gmChecks.flatMap((check, index) => {
        const roller = check.by === undefined ? creature : lookup.called(check.by);
        if (roller !== creature && !isAble(roller, 'roll the check')) return [];
        return placedCheck(check, gmChecks.slice(0, index), roller, reading.places.get(check), notices);
      }),
    };
  });
}

/** Each of several like creatures gets a number after its name and its id. */
function entriesOf(creatures: readonly Faller[], kind: string, { places }: Reading): Entry[] {
  const entries: Entry[] = [];
  for (const written of creatures) {
    const { count = 1, name, id } = written;
    for (let number = 1; number <= count; number++) {
      const given =
        count > 1 ? { ...written, name: name && `${name} ${number}`, id: id && `${id} ${number}` } : written;
      entries.push({ given, id: given.id ?? `#${kind} ${entries.length}`, keys: places.get(written) ?? NONE });
    }
  }
  return entries;
}

function placedCheck(
  check: GmCheck,
  earlier: readonly GmCheck[],
  roller: Creature,
  keys: Keys | undefined,
  notices: NoticeList,
): PlacedGmCheck {
  const { id, skill, pass, after = 0 } = check;
  if (after > 0 && pass !== 'stop') {
    const text = 'Only a check that stops the fall has a distance. Others are rolled at the landing.';
    notices.add('ignored', 'check-after', () => text);
  }
  const twins = earlier.filter((other) => other.skill === skill && other.pass === pass).length;
  const key = id ?? `${skill ?? ''} ${pass} ${twins + 1}`;
  return { ...check, after: pass === 'stop' ? after : 0, roller, keys: keys ?? ['rules', 'checks'], key };
}

type Remark = Subject['remark'];
type Build = (entry: Omit<Entry, 'keys'>, standIn: string, remark: Remark) => Creature;

/** Everyone in a scene, by id and by name. Of two with one name, the first is meant. */
class Lookup {
  private readonly byId = new Map<string, Entry>();
  private readonly byName = new Map<string, Entry>();
  private readonly falling: ReadonlyMap<string, Creature>;
  private readonly built = new Map<string, Creature>();
  private readonly build: Build;
  private readonly fault: (keys: Keys, message: string) => void;

  constructor(entries: readonly Entry[], parts: readonly FallerPart[], build: Build, fault: Lookup['fault']) {
    this.falling = new Map(parts.map(({ creature }) => [creature.id, creature]));
    this.build = build;
    this.fault = fault;
    for (const entry of entries.toReversed()) {
      const twin = this.byId.get(entry.id);
      if (twin) fault([...twin.keys, 'id'], `Two creatures have the id ${quote(entry.id)}. Give each its own.`);
      this.byId.set(entry.id, entry);
      if (entry.given.name) this.byName.set(nameKey(entry.given.name), entry);
    }
  }

  isFalling({ id }: Creature): boolean {
    return this.falling.has(id);
  }

  isSame(one: Faller, other: Faller): boolean {
    const id = this.idOf(one);
    return id !== undefined && id === this.idOf(other);
  }

  called(idOrName: string): Creature {
    return this.find([this.byId.has(idOrName) ? { id: idOrName } : { name: idOrName }], idOrName, NONE);
  }

  /** Keys that are given beside the name win over the creature's own, and earlier mentions over later ones. */
  find(mentions: readonly Faller[], standIn: string, keys: Keys, remark: Remark = () => {}): Creature {
    const beside: Faller = Object.assign({}, ...mentions.toReversed());
    const known = this.idOf(beside);
    const id = known ?? `#stranger ${this.built.size}`;
    const own = this.byId.get(id)?.given;
    if (!own && beside.id !== undefined && beside.name === undefined)
      this.fault([...keys, 'id'], `No faller or bystander has the id ${quote(beside.id)}.`);
    const given = own ? { ...own, ...beside, name: own.name, id: own.id } : beside;
    const key = `${id} ${JSON.stringify(given)}`;
    const creature = this.falling.get(id) ?? this.built.get(key) ?? this.build({ given, id }, standIn, remark);
    this.built.set(key, creature);
    return creature;
  }

  private idOf({ id, name }: Faller): string | undefined {
    if (name === undefined || (id !== undefined && this.byId.has(id))) return id;
    return id ?? this.byName.get(nameKey(name))?.id ?? `#named ${nameKey(name)}`;
  }
}
