import type { Creature } from '../engine/creature.ts';
import type { Impact } from '../engine/impact.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { defencesAgainst } from '../every-game/defences.ts';
import { collectIssues, refuse } from '../input/errors.ts';
import { required } from '../input/field.ts';
import { readAll } from '../input/read.ts';
import { amount, choice, flag } from '../input/values.ts';
import { checkScene, type SceneInput } from '../resolve/checked-scene.ts';
import { type RollOptions, roll } from '../resolve/roll.ts';
import { type RulesInput, rulesetOf } from '../resolve/rules.ts';
import { DEFAULT_RULESET } from '../rulesets/built-in.ts';
import { DAMAGE_TYPES } from '../scene/damage-types.ts';
import { healthAfter, took } from './apply-fall.ts';
import { without, withValues } from './entries.ts';
import { WHO } from './heal.ts';
import { type ChangeOptions, logged, type PartyUpdate } from './log.ts';
import { type PartyCreature, Roster } from './roster.ts';

export interface RulesInForce {
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
}

export interface DamageOptions extends ChangeOptions, RulesInForce, Pick<RollOptions, 'seed' | 'dice'> {
  readonly who: string | readonly string[];
  /** A number, or dice such as "2d6+1". */
  readonly amount: number | string;
  /** Such as "fire". Only damage that has a type meets a creature's defences. */
  readonly type?: string | undefined;
  readonly nonlethal?: boolean | undefined;
  /** It comes of a critical hit. */
  readonly critical?: boolean | undefined;
}

const FIELDS = {
  who: required(WHO),
  amount: required(amount({ label: 'Amount', help: 'Give the damage, such as 7 or 2d6.' })),
  type: choice({ label: 'Type', help: 'The type of the damage.' }, DAMAGE_TYPES),
  nonlethal: flag({ label: 'Non-lethal', help: 'The damage is non-lethal.' }),
  critical: flag({ label: 'Critical', help: 'It comes of a critical hit.' }),
};

/** A sheet's part in a fall, and what guards it against one. */
const PART_KEYS = ['height', 'rope', 'spell', 'castAfter', 'allies', 'landsOn', 'reaction'];
// biome-ignore format: grouped by topic
const DEFENCE_KEYS = [
  'floats', 'features', 'shorterBy', 'immune', 'resistant', 'vulnerable', 'resistance', 'weakness',
  'immuneTo', 'resistantTo', 'vulnerableTo', 'resistanceTo', 'weaknessTo',
];

/** Deals damage that is no fall's, as one blow under the game's rules for temporary hit points, dying and death. */
export function damage(data: unknown, options: DamageOptions): PartyUpdate {
  const { id: _id, said: _said, rules, rulings, seed, dice, ...given } = options ?? {};
  const roster = new Roster(data, rules);
  const { who, amount: dealt, type, nonlethal, critical } = readAll(FIELDS, given);
  if (dealt.count === 0 && dealt.flat < 1) refuse(['amount'], 'The damage must be 1 or more.');
  const all = roster.allCalled(who);
  const struck = all.filter(({ health }) => !health.dead && health.hp !== undefined);
  const passedOver = all
    .filter((creature) => !struck.includes(creature) && (struck.length === 0 || !creature.health.dead))
    .map(({ name, health }) => `${name} ${health.dead ? 'is dead already' : 'has no hit points to take it from'}.`);
  if (struck.length === 0) refuse([], passedOver.join(' ') || 'There is nobody to take it.');

  const ruleset = rulesetOf(rules ?? roster.party.rules ?? DEFAULT_RULESET);
  if (nonlethal && !ruleset.uses.includes('nonlethalTaken'))
    refuse(['nonlethal'], `${ruleset.name} keeps no count of non-lethal damage. Give it as plain damage.`);
  const game = { rules: ruleset, rulings: withValues(roster.party.rulings ?? {}, rulings ?? {}) } as RulesInForce;
  const creatures = checkScene(standing(struck, game)).fallers.map(({ creature }) => creature);
  const impacts = creatures.map((faller): [string | undefined, Impact] => [
    faller.id,
    {
      pools: dealt.count > 0 ? [{ count: dealt.count, sides: dealt.sides }] : undefined,
      flat: dealt.flat,
      adjustments: defencesAgainst(faller, type),
      conversion: nonlethal ? { oneIn: 1, clause: 'damage' } : undefined,
      isCritical: critical,
    },
  ]);
  const blows = standing(struck, { ...game, rules: withBlows(ruleset, new Map(impacts)) }, DEFENCE_KEYS);
  const result = roll(blows, { seed, dice });
  if (result.status !== 'done') refuse(['dice'], `Another roll is needed. ${result.next.text}.`);
  const sentences = result.fallers.flatMap((blow, index) => {
    const creature = struck[index] as PartyCreature;
    const health = healthAfter(creature.faller, blow, roster);
    const sentence = roster.affect(creature, health, took(blow.lethal, blow.nonlethal), blow.condition);
    // The sentence has the state that a step opens with, as in "Dying 2: …".
    const reasons = blow.steps
      .filter(({ clause }) => !['condition', 'temp-hp', 'damage'].includes(clause))
      .map(({ text }) =>
        text.replace(/^(.*?): (.)/, (all, state, next) =>
          sentence.includes(`, ${state.toLowerCase()}`) ? next.toUpperCase() : all,
        ),
      );
    const [unmet] = type ? [] : defencesAgainst(creatures[index] as Creature, 'slashing');
    if (unmet) reasons.push(`It had no type, such as slashing, so ${unmet.cause} did not count.`);
    return [sentence, ...reasons];
  });
  return logged(roster, { kind: 'damage', text: [...sentences, ...passedOver].join(' ') }, options);
}

/** The game with each creature's blow in place of its fall, so that the engine's own rules for wounds take it. */
function withBlows(ruleset: Ruleset, impacts: ReadonlyMap<string | undefined, Impact>): Ruleset {
  const { house, reactions: _, ...others } = ruleset;
  return {
    ...others,
    ...(house && { house: { ...house, checks: [], cap: undefined } }),
    plan: ({ faller }) => ({ stages: [() => ({ impact: impacts.get(faller.id) })] }),
  };
}

/** A scene in which the creatures just stand there. */
function standing(
  creatures: readonly PartyCreature[],
  { rules, rulings }: RulesInForce,
  dropped: string[] = [],
): SceneInput {
  const fallers = creatures.map(({ id, faller }) => ({ ...without(faller, [...PART_KEYS, ...dropped]), id }));
  return { rules, rulings, height: 0, fallers };
}

/** The condition that a creature's wounds put it in under a game. Absent if it has no hit points or cannot be read. */
export function conditionOf(creature: PartyCreature, game: RulesInForce = {}): string | undefined {
  const health = collectIssues([], () => checkScene(standing([creature], game)).fallers[0]?.creature.health);
  const isHurt = (health && health.hp < health.maxHp) || creature.health.nonlethalTaken > 0;
  return health?.conditions[Math.max(health.start.rank, isHurt ? 1 : 0)];
}
