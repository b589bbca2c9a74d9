import type { Check } from './check.ts';
import type { Damage, Impact } from './impact.ts';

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
export interface BlowRuleFor<Fall, Condition extends string = string, Clause extends string = string> {
  /** Of this blow alone; 1 if not given. */
  readonly damage?: number | undefined;
  /** Of the fall, with this blow. */
  readonly withEarlier?: number | undefined;
  /** Of the fall, before this blow. */
  readonly earlier?: number | undefined;
  /** A pass means that nothing follows. Even the helpless roll it. */
  save?(fall: Fall): Check;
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

export interface CompleteBlowRule extends BlowRuleFor<object> {
  readonly damage: number;
  readonly withEarlier: number;
  readonly earlier: number;
  readonly rank: number;
}

/** A creature's hit points and health rules, with temporary hit points counted in. */
export interface Health {
  readonly hp: number;
  readonly maxHp: number;
  readonly tempHp: number;
  /** The mildest first. */
  readonly conditions: readonly string[];
  /** The worst first. An amount that does not apply is Infinity. */
  readonly thresholds: readonly RankedThreshold[];
  readonly blows: readonly CompleteBlowRule[] | undefined;
  readonly tally: Tally | undefined;
  readonly floor: number | undefined;
  readonly nonlethalLimit: { readonly amount: number; readonly clause: string } | undefined;
  readonly start: State;
  /** The rank from which a creature is helpless. */
  readonly helplessRank: number;
  /** The damage that makes it so. */
  readonly putOutBy: { readonly lethal: number; readonly total: number };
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
