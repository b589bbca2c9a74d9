import type { Amount } from '../dice/pool.ts';
import type { Health } from '../engine/health.ts';
import type { Impact } from '../engine/impact.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { collectIssues, refuse } from '../input/errors.ts';
import { required } from '../input/field.ts';
import type { Entries } from '../input/raw.ts';
import { readAll } from '../input/read.ts';
import { amount, flag } from '../input/values.ts';
import { checkScene, type SceneInput } from '../resolve/checked-scene.ts';
import { type RollOptions, roll } from '../resolve/roll.ts';
import { type RulesInput, rulesetOf } from '../resolve/rules.ts';
import { DEFAULT_RULESET } from '../rulesets/built-in.ts';
import { healthAfter, took } from './apply-fall.ts';
import { without, withValues } from './entries.ts';
import { WHO } from './heal.ts';
import { type ChangeOptions, logged, type PartyUpdate } from './log.ts';
import { type PartyCreature, Roster } from './roster.ts';

interface Game {
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
}

export interface DamageOptions extends ChangeOptions, Game, Pick<RollOptions, 'seed' | 'dice'> {
  readonly who: string | readonly string[];
  /** A number, or dice such as "2d6+1". It is what is left after the creature's defences. */
  readonly amount: number | string;
  readonly nonlethal?: boolean | undefined;
  /** It comes of a critical hit. */
  readonly critical?: boolean | undefined;
}

const FIELDS = {
  who: required(WHO),
  amount: required(amount({ label: 'Amount', help: 'Give the damage, such as 7 or 2d6.' })),
  nonlethal: flag({ label: 'Non-lethal', help: 'The damage is non-lethal.' }),
  critical: flag({ label: 'Critical', help: 'It comes of a critical hit.' }),
};

/** What a sheet says of falls, which is nothing to another blow. */
// biome-ignore format: grouped by topic
const ABOUT_FALLS = [
  'floats', 'immune', 'resistant', 'vulnerable', 'resistance', 'weakness', 'shorterBy', 'features',
  'height', 'rope', 'spell', 'castAfter', 'allies', 'landsOn', 'reaction',
];

/** Deals damage that is no fall's, as one blow under the game's rules for temporary hit points, dying and death. */
export function damage(data: unknown, options: DamageOptions): PartyUpdate {
  const { id: _id, said: _said, rules, rulings, seed, dice, ...given } = options ?? {};
  const roster = new Roster(data, rules);
  const { who, amount: dealt, nonlethal = false, critical } = readAll(FIELDS, given);
  if (dealt.count === 0 && dealt.flat < 1) refuse(['amount'], 'The damage must be 1 or more.');
  const all = roster.allCalled(who);
  const struck = all.filter(({ health }) => !health.dead && health.hp !== undefined);
  const passedOver = all
    .filter((creature) => !struck.includes(creature) && (struck.length === 0 || !creature.health.dead))
    .map(({ name, health }) => `${name} ${health.dead ? 'is dead already' : 'has no hit points to take it from'}.`);
  if (struck.length === 0) refuse([], passedOver.join(' ') || 'There is nobody to take it.');

  const game = {
    rules: withOneBlow(rulesetOf(rules ?? roster.party.rules ?? DEFAULT_RULESET), {
      ...impactOf(dealt, nonlethal),
      isCritical: critical,
    }),
    rulings: withValues(roster.party.rulings ?? {}, rulings ?? {}) as Game['rulings'],
  };
  const result = roll(standingScene(struck, game), { seed, dice });
  if (result.status !== 'done') refuse(['dice'], `Another roll is needed. ${result.next.text}.`);
  const sentences = result.fallers.flatMap((blow, index) => {
    const creature = struck[index] as PartyCreature;
    const health = healthAfter(creature.faller, blow, roster);
    const reasons = blow.steps.filter(({ clause }) => !['condition', 'temp-hp', 'damage'].includes(clause));
    const sentence = roster.affect(creature, health, took(blow.lethal + blow.nonlethal), blow.condition);
    return [sentence, ...reasons.map(({ text }) => text)];
  });
  return logged(roster, { kind: 'damage', text: [...sentences, ...passedOver].join(' ') }, options);
}

function impactOf({ count, sides, flat }: Amount, nonlethal: boolean): Impact {
  const conversion = nonlethal ? { oneIn: 1, clause: 'damage' } : undefined;
  return { pools: count > 0 ? [{ count, sides }] : undefined, flat, conversion };
}

/** The game with this blow in place of its fall, so that the engine's own rules for wounds take it. */
function withOneBlow(ruleset: Ruleset, impact: Impact): Ruleset {
  const { house, reactions: _, ...others } = ruleset;
  return {
    ...others,
    ...(house && { house: { ...house, checks: [], cap: undefined } }),
    plan: () => ({ stages: [() => ({ impact })] }),
  };
}

function standingScene(creatures: readonly PartyCreature[], { rules, rulings }: Game): SceneInput {
  return { rules, rulings, height: 0, fallers: creatures.map(({ faller }) => without(faller as Entries, ABOUT_FALLS)) };
}

/** The condition that a creature's wounds put it in under a game. Absent if it has no hit points or cannot be read. */
export function conditionOf(creature: PartyCreature, game: Game = {}): string | undefined {
  const health: Health | undefined = collectIssues(
    [],
    () => checkScene(standingScene([creature], game)).fallers[0]?.health,
  );
  const isHurt = (health && health.hp < health.maxHp) || creature.health.nonlethalTaken > 0;
  return health?.conditions[Math.max(health.start.rank, isHurt ? 1 : 0)];
}
