import { capitalized } from '../text/words.ts';
import type { Check } from './check.ts';
import type { Creature } from './creature.ts';
import {
  applies,
  type CompleteBlowRule,
  type Health,
  lethalNeeded,
  type State,
  stateAfter,
  thresholdReached,
  worstRank,
} from './health.ts';
import { type Damage, type Impact, NO_DAMAGE } from './impact.ts';
import type { DiceReferee } from './referee.ts';
import type { Wounds } from './results.ts';
import type { Fall, Plan } from './ruleset.ts';
import { saveAt } from './worst-case.ts';

type Points = Pick<Health, 'hp' | 'maxHp' | 'tempHp'>;

/** The damage that one creature takes in a rolled fall, and what it does to the creature. */
export class WoundRecord {
  readonly creature: Creature;
  /** Its hit points before this fall or this landing. */
  readonly before: Points | undefined;
  /** Sentences for the line that is read aloud. */
  readonly events: string[] = [];
  /** The damage so far, within the limit on non-lethal damage and the cap on a whole fall. */
  damage: Damage;
  private after: Points | undefined;
  private state: State | undefined;
  private lethal: number;
  private nonlethal = 0;
  private readonly cap: Plan['cap'];
  private readonly referee: DiceReferee;
  /** Opens each step about a creature other than the faller. */
  private readonly who: string | undefined;

  /** `earlier` is what landings before this one did to the same creature. */
  constructor(creature: Creature, cap: Plan['cap'], referee: DiceReferee, who?: string, earlier?: WoundRecord) {
    this.creature = creature;
    this.before = earlier?.after ?? creature.health;
    this.state = earlier?.state ?? creature.health?.start;
    this.damage = earlier?.damage ?? NO_DAMAGE;
    this.lethal = this.damage.lethal;
    this.cap = cap;
    this.referee = referee;
    this.who = who;
  }

  private get health(): Health | undefined {
    return this.creature.health;
  }

  /** The damage of both kinds, as if there were no cap. */
  get uncapped(): number {
    return this.lethal + this.nonlethal;
  }

  get isOut(): boolean {
    const { health, state, damage } = this;
    if (!health || !state) return false;
    return state.rank >= health.helplessRank || damage.lethal >= lethalNeeded(health.putOutBy, damage.nonlethal);
  }

  take(blow: Damage, impact: Impact, fall: Fall): void {
    const { health, state } = this;
    const cap = this.cap?.amount ?? Infinity;
    const earlier = this.damage.lethal;
    this.lethal += blow.lethal;
    this.nonlethal += blow.nonlethal;
    const nonlethal = Math.min(this.nonlethal, health?.nonlethalLimit?.amount ?? Infinity);
    const lethal = Math.min(this.lethal + this.nonlethal - nonlethal, cap);
    this.damage = { lethal, nonlethal: Math.min(nonlethal, cap - lethal) };
    if (
      !health?.blows ||
      !state ||
      Math.max(state.rank, thresholdReached(health, this.damage)?.rank ?? 0) === worstRank(health)
    )
      return;
    const dealt = Math.min(blow.lethal, cap - earlier);
    const rule = health.blows.find((each) => applies(each, earlier, dealt, earlier + dealt));
    if (!rule || (rule.save && this.saves(rule.save(fall), impact))) return;
    this.state = stateAfter(health, state, rule, rule.adds?.(impact) ?? 0);
    this.explain(rule, health, this.state);
  }

  /** Writes the last steps, and adds to `wounds` how the creature is left. */
  finish(wounds: Wounds): void {
    const { health, state, creature, damage } = this;
    const changes: Record<string, unknown> = {};
    this.explainLimits();
    if (damage.nonlethal > 0) changes.nonlethalTaken = creature.nonlethalTaken + damage.nonlethal;
    if (health && state) {
      const reached = thresholdReached(health, damage);
      const rank = Math.max(state.rank, reached?.rank ?? 0);
      wounds.condition = health.conditions[rank] as string;
      this.takeOffHitPoints(health, wounds, changes);
      if (reached?.reason && reached.rank === rank)
        this.write(reached.clause, `${capitalized(reached.condition)}: ${reached.reason}.`);
      const { tally } = health;
      const onSheet = tally && (creature as unknown as Record<string, unknown>)[tally.key];
      if (tally && damage.lethal > 0 && state.tally !== (onSheet ?? 0)) changes[tally.key] = state.tally;
      if (tally && state.tally > 0 && (rank < worstRank(health) || state.tally === tally.limit))
        this.events.push(`${capitalized(tally.say(state.tally))}.`);
      if (wounds.condition === 'dead' && !creature.dead) changes.dead = true;
    }
    if (changes.hp !== undefined || Object.keys(changes).length > 0) wounds.changes = changes;
  }

  private takeOffHitPoints(
    { hp, maxHp, tempHp, floor = -Infinity }: Health,
    wounds: Wounds,
    changes: Record<string, unknown>,
  ): void {
    const { lethal } = this.damage;
    const absorbed = Math.min(tempHp, lethal);
    wounds.hpLeft = Math.max(hp - lethal + absorbed, floor);
    if (wounds.hpLeft !== hp) {
      changes.hp = wounds.hpLeft;
      // Without it, the lower hit points would be taken for the maximum.
      if (this.creature.maxHp === undefined && maxHp > 0) changes.maxHp = maxHp;
    }
    if (tempHp > 0) wounds.tempHpLeft = tempHp - absorbed;
    this.after = { hp: wounds.hpLeft, maxHp, tempHp: tempHp - absorbed };
    if (absorbed > 0) changes.tempHp = wounds.tempHpLeft;
    const absorbedNow = (this.before as Points).tempHp - this.after.tempHp;
    if (absorbedNow > 0) this.write('temp-hp', `Temporary hit points take the first ${absorbedNow}.`);
  }

  private saves(save: Check, impact: Impact): boolean {
    const passes = this.referee.saves({ ...saveAt(save, impact), who: this.who });
    // The rule's own words tell of a failure.
    this.referee.failed.length = 0;
    return passes;
  }

  private explain(
    { clause, condition, reason, event, adds }: CompleteBlowRule,
    { tally, conditions }: Health,
    state: State,
  ): void {
    if (condition) this.write(clause, `${capitalized(condition)}: ${reason}.`);
    if (adds && tally) {
      const end = state.tally === tally.limit ? ` That is ${conditions.at(-1)}.` : '';
      this.write(clause, `${capitalized(tally.say(state.tally))}: ${reason}.${end}`);
    }
    if (event) this.events.push(event);
  }

  private explainLimits(): void {
    const { cap, lethal, nonlethal } = this;
    const limit = this.health?.nonlethalLimit;
    if (limit && nonlethal > limit.amount) {
      this.write(
        limit.clause,
        `Only ${limit.amount} more non-lethal damage fits, so the other ${nonlethal - limit.amount} is lethal.`,
        'cause',
      );
    }
    if (cap && lethal + nonlethal > cap.amount) {
      this.write(
        cap.clause,
        `The whole fall's ${lethal + nonlethal} damage is held to ${cap.amount}, lethal damage first.`,
      );
    }
  }

  private write(clause: string, text: string, tells?: 'cause'): void {
    this.referee.write(clause, this.who ? `${capitalized(this.who)}: ${text}` : text, tells);
  }
}
