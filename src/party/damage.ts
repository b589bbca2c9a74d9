import type { RollResult } from '../engine/results.ts';
import { refuse } from '../input/errors.ts';
import { list } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import type { Entries } from '../input/raw.ts';
import { readAll } from '../input/read.ts';
import { number, text } from '../input/values.ts';
import type { SceneInput } from '../resolve/checked-scene.ts';
import type { FallerInput } from '../scene/creature.ts';
import { formatNumber } from '../text/words.ts';
import { isSame } from './entries.ts';
import { type CreatureHealth, healthOf, healthText, madePossible, withHealth } from './health.ts';
import { changeBetween, isApplied, logged, type PartyUpdate } from './log.ts';
import {
  creaturesCalled,
  creaturesOf,
  type LogEntry,
  type MemberChange,
  type Party,
  type PartyCreature,
  readParty,
  refuseStranger,
  sheetOf,
  withCreature,
} from './party.ts';

export interface ApplyOptions {
  /** Names this roll, so that it cannot be applied twice. */
  readonly id?: string | undefined;
  /** The creature that each faller of the result is; `undefined` passes one over. By default their names tell. */
  readonly who?: readonly (string | undefined)[] | undefined;
  /** Each faller of the result as the scene had it. Needed only if its hit points or wounds were not the party's. */
  readonly fallers?: readonly FallerInput[] | undefined;
  /** What the log calls the fall, such as "40 ft onto stone". */
  readonly title?: string | undefined;
  /** The scene that was rolled. It gives the title, and any hit points or wounds that were said for this fall. */
  readonly scene?: SceneInput | undefined;
  /** The words in which the fall was told, for the log. */
  readonly said?: string | undefined;
}

export interface HealOptions {
  /** Everyone, if not given. */
  readonly who?: string | readonly string[] | undefined;
  /** Fully, if not given. */
  readonly amount?: number | string | undefined;
}

/** What happens to one creature. */
interface Effect {
  readonly creature: PartyCreature;
  readonly changes: Partial<CreatureHealth>;
  /** Follows the creature's name, as in "took 8 damage". */
  readonly deed: string;
}

/** Takes a finished roll's damage off the members who fell or were landed on. Roll it from the party as it now is. */
export function applyFall(data: unknown, result: RollResult, options: ApplyOptions = {}): PartyUpdate {
  const party = readParty(data);
  const { id, who, fallers, title = 'A fall' } = options ?? {};
  if (result?.status !== 'done') refuse([], 'Only a finished roll can be applied.');
  if (id !== undefined && isApplied(party, id)) refuse(['id'], 'This roll has been applied already.');
  const creatures = creaturesOf(party.fallers);
  const called = (name: string | undefined): PartyCreature | undefined => {
    const found = name === undefined ? [] : creaturesCalled(party.fallers, name, creatures);
    // A plain "Goblin" is none of Goblin 1 to Goblin 6.
    return found.length === 1 ? found[0] : undefined;
  };
  const identified = (part: { id?: string | undefined; name: string }): PartyCreature | undefined =>
    part.id === undefined ? called(part.name) : creatures.find(({ id }) => id === part.id);

  const falling = result.fallers.map((roll, index) => (who ? called(who[index]) : identified(roll)));
  const effects = result.fallers.flatMap(({ lethal, nonlethal, changes, landedOn }, index): Effect[] => {
    const [creature, below] = [falling[index], landedOn && identified(landedOn)];
    const twice = creature && falling.indexOf(creature) < index ? creature : below && falling.includes(below) && below;
    if (twice) refuse([], `${twice.name} is in this fall twice, so it cannot be applied. Give each creature one part.`);
    const start = fallers?.[index] ?? creature?.faller;
    const took = (damage: number): string => `took ${formatNumber(damage)} damage`;
    return [
      creature && {
        creature,
        changes: healthAfter(start ?? {}, changes),
        deed: took(lethal + nonlethal),
      },
      below &&
        landedOn && {
          creature: below,
          changes: healthAfter(below.faller, landedOn.changes),
          deed: `was landed on and ${took(landedOn.damage)}`,
        },
    ].filter((effect) => effect !== undefined);
  });
  if (effects.length === 0) refuse([], 'Nobody in this fall is in the party, so there is nothing to apply.');
  return withEffects(party, effects, { kind: 'fall', text: `${title}.`, id });
}

function healthAfter(sheet: Entries, changes: Entries = {}): CreatureHealth {
  const health: CreatureHealth = { ...healthOf(sheet), ...changes };
  // A scene may have given more hit points than the party's maximum.
  return (health.hp ?? 0) > (health.maxHp ?? Infinity) ? { ...health, maxHp: health.hp } : health;
}

const HEAL_FIELDS = {
  who: list({ label: 'Who', help: 'Who is healed.' }, text({ label: 'Name', help: 'A name.' }), LIMITS.fallers),
  amount: number(
    { label: 'Amount', help: 'The hit points to give back.' },
    { min: 1, max: LIMITS.hp, unit: /\s*hp$/i },
  ),
};

/** Gives hit points back, up to the maximum. The dead stay dead, unless they are named and healed fully. */
export function heal(data: unknown, options: HealOptions = {}): PartyUpdate {
  const party = readParty(data);
  const { who, amount } = readAll(HEAL_FIELDS, options);
  const named = who?.flatMap((name) => {
    const found = creaturesCalled(party.fallers, name);
    return found.length > 0 ? found.map((creature) => creature.who) : refuseStranger(party.fallers, name);
  });
  const patients = creaturesOf(party.fallers).filter((creature) => named?.includes(creature.who) ?? true);
  const effects = patients.flatMap((creature): Effect[] => {
    const { health } = creature;
    if (health.dead && (!named || amount !== undefined)) {
      return [{ creature, changes: {}, deed: 'is dead, and only full healing by name brings back the dead' }];
    }
    if (amount === undefined && health.hp !== undefined && health.maxHp === undefined) {
      return [{ creature, changes: {}, deed: 'has no maximum hit points, so give an amount' }];
    }
    const changes = amount === undefined ? fullyHealed(health) : healedBy(amount, health);
    if (isSame(changes, health)) return named ? [{ creature, changes: {}, deed: 'needs no healing' }] : [];
    const by = amount === undefined ? 'fully' : `by ${formatNumber(amount)}`;
    return [{ creature, changes, deed: health.dead ? 'was brought back to life' : `was healed ${by}` }];
  });
  return withEffects(party, effects, { kind: 'heal', text: effects.length > 0 ? '' : 'Nobody needs healing.' });
}

function fullyHealed(health: CreatureHealth): CreatureHealth {
  return madePossible({ ...health, hp: health.maxHp, nonlethalTaken: 0, wounded: 0, dead: false });
}

/** As in third edition, it takes as much off non-lethal damage. As in pf2, whoever stops dying is wounded once more. */
function healedBy(amount: number, health: CreatureHealth): CreatureHealth {
  const hp = health.hp === undefined ? undefined : health.hp + amount;
  const healed = madePossible({ ...health, hp, nonlethalTaken: Math.max(0, health.nonlethalTaken - amount) });
  return healed.dying < health.dying ? { ...healed, wounded: Math.min(health.wounded + 1, MAX_WOUNDED) } : healed;
}

const MAX_WOUNDED = 4;

function withEffects(party: Party, effects: readonly Effect[], entry: Omit<LogEntry, 'changes'>): PartyUpdate {
  let members: readonly Entries[] = party.fallers;
  const changes: MemberChange[] = [];
  const sentences = effects.map(({ creature, changes: health, deed }) => {
    const { who, name } = creature;
    const before = sheetOf(members, creature);
    const after = withHealth(before, health);
    members = withCreature(members, creature, after);
    changes.push(...changeBetween(who, before, after));
    return `${name || 'A nameless member'} ${deed}: ${healthText(healthOf(after))}.`;
  });
  return logged(party, members, { ...entry, text: [entry.text, ...sentences].join(' ').trim(), changes });
}
