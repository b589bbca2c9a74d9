import { refuse } from '../input/errors.ts';
import { unknownName } from '../input/names.ts';
import type { Creature } from '../scene/creature.ts';
import type { Check } from './check.ts';
import type { Fall } from './fall.ts';
import type { Damage, Impact } from './impact.ts';
import type { Ruleset, Subject } from './ruleset.ts';

/**
 * A condition holds once the fall's lethal damage reaches `lethal`, or its damage of both kinds reaches `total`.
 * At 0 or less, the creature is in that condition from the start.
 */
export interface Threshold<Condition extends string = string, Clause extends string = string> {
  readonly condition: Condition;
  readonly lethal?: number | undefined;
  readonly total?: number | undefined;
  readonly clause: Clause;
  /** Why it holds, to follow the condition's name and a colon. */
  readonly reason: string;
}

/** What one blow does beyond its damage. It applies if each of its three amounts of lethal damage is reached. */
export interface BlowRule<Condition extends string = string, Clause extends string = string> {
  /** Of this blow alone; 1 if not given. */
  readonly damage?: number | undefined;
  /** Of the fall, with this blow. */
  readonly withEarlier?: number | undefined;
  /** Of the fall, before this blow. */
  readonly earlier?: number | undefined;
  /** A pass means that nothing follows. Even the helpless roll it. */
  readonly save?: ((fall: Fall) => Check) | undefined;
  /** The creature is in this condition, or a worse one, from then on. */
  readonly condition?: Condition | undefined;
  /** What it adds to the tally. */
  readonly adds?: ((impact: Impact) => number) | undefined;
  readonly clause: Clause;
  /** Why, to follow the condition's name or the tally. */
  readonly reason: string;
  /** A sentence for the line that is read aloud. */
  readonly event?: string | undefined;
}

/** A count that blows add to, such as failed death saves. At `limit` it brings on the worst condition. */
export interface Tally {
  /** The creature's key that holds it from fall to fall. */
  readonly key: string;
  readonly start: number;
  readonly limit: number;
  /** Such as "2 failed death saves". */
  say(count: number): string;
}

/** What damage does to one creature. The amounts leave out temporary hit points, which are added for you. */
export interface HealthRules<Condition extends string = string, Clause extends string = string> {
  /** The worst first. `hurt` and `unhurt` are added for you. */
  readonly thresholds: readonly Threshold<Condition, Clause>[];
  /** With this list, even an empty one, each impact is a blow of its own. The first rule that applies counts. */
  readonly blows?: readonly BlowRule<Condition, Clause>[] | undefined;
  readonly tally?: Tally | undefined;
  /** Hit points never go below this. */
  readonly floor?: number | undefined;
  /** The blow rules count damage that temporary hit points absorb. */
  readonly countsAbsorbed?: boolean | undefined;
  /** Non-lethal damage beyond this amount is lethal instead. */
  readonly nonlethalLimit?: { readonly amount: number; readonly clause: Clause } | undefined;
}

export interface HitPoints {
  readonly hp: number;
  readonly maxHp: number;
  /** With the temporary ones, for a ruleset that lists `tempHp` in `uses` and so counts them itself. */
  readonly withTemp: number;
}

/** What blows have done beyond their damage. `rank` is the place in `conditions` of the least that now holds. */
export interface State {
  readonly rank: number;
  readonly tally: number;
}

export interface RankedThreshold extends Threshold {
  readonly rank: number;
  readonly lethal: number;
  readonly total: number;
}

export interface CompleteBlowRule extends BlowRule {
  readonly damage: number;
  readonly withEarlier: number;
  readonly earlier: number;
  readonly rank: number;
}

/** A creature's hit points and health rules, with temporary hit points counted in. */
export interface Health extends Omit<HitPoints, 'withTemp'>, Pick<HealthRules, 'tally' | 'floor' | 'nonlethalLimit'> {
  readonly tempHp: number;
  /** The mildest first. */
  readonly conditions: readonly string[];
  /** The worst first. An amount that does not apply is Infinity. */
  readonly thresholds: readonly RankedThreshold[];
  readonly blows: readonly CompleteBlowRule[] | undefined;
  readonly start: State;
  /** The rank from which a creature is helpless. */
  readonly helplessRank: number;
  /** The damage that makes it so. */
  readonly putOutBy: { readonly lethal: number; readonly total: number };
}

const MILD_CONDITIONS = ['unhurt', 'hurt'];

const HURT: RankedThreshold = { condition: 'hurt', rank: 1, lethal: Infinity, total: 1, clause: '', reason: '' };

export function conditionsOf({ conditions }: Ruleset): string[] {
  return [...MILD_CONDITIONS, ...conditions];
}

/** Absent for a creature whose hit points were not given. */
export function healthOf(subject: Subject): Health | undefined {
  const { ruleset, faller } = subject;
  const { hp = faller.maxHp, maxHp = hp, tempHp, dead: isDead } = faller;
  if (hp === undefined || maxHp === undefined) return undefined;
  const rules = ruleset.health({ hp, maxHp, withTemp: hp + tempHp }, subject);
  const conditions = conditionsOf(ruleset);
  const helplessRank = ruleset.helplessFrom
    ? conditions.indexOf(ruleset.helplessFrom)
    : Math.max(2, conditions.length - 1);
  const rankOf = (condition: string): number =>
    conditions.includes(condition)
      ? conditions.indexOf(condition)
      : refuse(['rules', 'conditions'], unknownName(condition, 'condition', conditions));
  const added = tempHp > 0 && !ruleset.uses.includes('tempHp') ? tempHp : 0;
  // Temporary hit points absorb damage, but wake nobody.
  const withTemp = (amount: number): number => (amount > 0 ? amount + added : 0);
  const { tally, floor, nonlethalLimit } = rules;
  const putOutBy = { lethal: Infinity, total: Infinity };
  let startRank = isDead || (tally && tally.start >= tally.limit) ? conditions.length - 1 : 0;
  const thresholds = rules.thresholds.map(({ condition, lethal = Infinity, total = Infinity, clause, reason }) => {
    const rank = rankOf(condition);
    const threshold = { condition, rank, lethal: withTemp(lethal), total: withTemp(total), clause, reason };
    if (Math.min(lethal, total) <= 0) startRank = Math.max(startRank, rank);
    if (rank >= helplessRank) {
      putOutBy.lethal = Math.min(putOutBy.lethal, threshold.lethal);
      putOutBy.total = Math.min(putOutBy.total, threshold.total);
    }
    return threshold;
  });
  thresholds.push(HURT);
  const inBlows = rules.countsAbsorbed ? Number : withTemp;
  const blows = rules.blows?.map((rule) => ({
    ...rule,
    damage: Math.max(1, rule.damage ?? 1),
    withEarlier: inBlows(rule.withEarlier ?? 0),
    earlier: inBlows(rule.earlier ?? 0),
    rank: rule.condition === undefined ? 0 : rankOf(rule.condition),
  }));
  const start = { rank: startRank, tally: tally?.start ?? 0 };
  return {
    hp,
    maxHp,
    tempHp,
    conditions,
    thresholds,
    blows,
    tally,
    floor,
    nonlethalLimit,
    start,
    helplessRank,
    putOutBy,
  };
}

/** The least lethal damage that reaches these amounts beside this much non-lethal damage. */
export function lethalNeeded({ lethal, total }: Health['putOutBy'], nonlethal: number): number {
  return Math.min(lethal, total - nonlethal);
}

export function thresholdReached({ thresholds }: Health, { lethal, nonlethal }: Damage): RankedThreshold | undefined {
  return thresholds.find((threshold) => lethal >= lethalNeeded(threshold, nonlethal));
}

export function worstRank({ conditions }: Health): number {
  return conditions.length - 1;
}

/** Whether the rule applies to a blow that takes the fall's lethal damage from `earlier` to `withEarlier`. */
export function applies(rule: CompleteBlowRule, earlier: number, damage: number, withEarlier: number): boolean {
  return earlier >= rule.earlier && damage >= rule.damage && withEarlier >= rule.withEarlier;
}

/** The state after a rule has taken effect. */
export function stateAfter(health: Health, state: State, rule: CompleteBlowRule, adds: number): State {
  const limit = health.tally?.limit ?? Infinity;
  const tally = Math.min(state.tally + adds, limit);
  return { rank: tally === limit ? worstRank(health) : Math.max(state.rank, rule.rank), tally };
}

/** The least damage that can bring on this rank or a worse one. */
export function leastDamageFor({ thresholds, blows = [] }: Health, rank: number): number {
  let least = Infinity;
  for (const threshold of thresholds) if (threshold.rank >= rank) least = Math.min(least, lethalNeeded(threshold, 0));
  for (const rule of blows) {
    if (rule.rank >= rank || rule.adds) least = Math.min(least, Math.max(rule.damage, rule.withEarlier, rule.earlier));
  }
  return least;
}

export function whyHelpless({ dead, given, health }: Creature): string {
  if (dead) return 'dead';
  return given.helpless || !health ? 'helpless' : `${health.conditions[health.start.rank]} at ${health.hp} hp`;
}

export function remarkOnHelplessness({ faller, remark }: Subject): void {
  const what = 'does nothing to save itself: no jump, check, spell or reaction';
  remark('refused', 'helpless', () => `A creature that is ${whyHelpless(faller)} ${what}.`);
}
