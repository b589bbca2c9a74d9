import { capitalized, listed } from '../text/words.ts';
import type { PreparedFall } from './chain.ts';
import type { Creature } from './creature.ts';
import type { DiceSource } from './dice-source.ts';
import { type Adjustment, type Damage, flatFor, type Impact, type Share, settle, shareOf } from './impact.ts';
import { formulaOf, formulaText } from './notation.ts';
import { DiceReferee, type SharedPlay } from './referee.ts';
import { type FallerRoll, namedFor, type Step } from './results.ts';
import { isFreeFall, type Outcome, type OwnDetails, type Stage } from './stage.ts';
import { WoundRecord } from './wounds.ts';

/** Something that made the damage more or less than the dice show. */
export interface DamageChange {
  readonly by: number;
  readonly cause: string | undefined;
  readonly adjustment?: Adjustment;
}

type Settled = Pick<Impact, 'adjustments'> & { damage: Damage };

function addDetails(roll: FallerRoll, details: OwnDetails): void {
  for (const key in details) (roll as unknown as OwnDetails)[key] = details[key];
}

/** One faller's fall with dice. It can pause where the creature casts for others, whose falls wait on that. */
export class Playthrough {
  readonly roll: FallerRoll;
  readonly prepared: PreparedFall;
  readonly wounds: WoundRecord;
  readonly referee: DiceReferee;
  readonly impacts: Impact[] = [];
  readonly changes: DamageChange[] = [];
  /** What the surfaces added, after the changes. */
  readonly extras: DamageChange[] = [];
  below: WoundRecord | undefined;
  private readonly others: SharedPlay<WoundRecord>;
  private casts: boolean | undefined;
  /** How many of the plan's stages are over, and the stages that those made, the next one last. */
  private played = 0;
  private made: Stage[] = [];

  constructor(prepared: PreparedFall, facts: string, source: DiceSource, others: SharedPlay<WoundRecord>) {
    const { fall, cap, opening } = prepared;
    this.prepared = prepared;
    this.others = others;
    this.referee = new DiceReferee(prepared, source, others);
    this.referee.repeat(opening);
    this.wounds = new WoundRecord(fall.faller, cap, this.referee);
    this.roll = {
      name: fall.faller.name ?? '',
      done: false,
      lethal: 0,
      nonlethal: 0,
      summary: '',
      notation: '',
      hasDice: false,
      formula: { kind: 'flat', amount: 0 },
      facts,
      timing: [],
      failedChecks: [],
      steps: this.referee.steps,
      rolls: this.referee.rolls,
    };
    if (fall.faller.given.id !== undefined) this.roll.id = fall.faller.id;
  }

  /** Plays until the creature is to cast for others, and says whether it can. */
  canCast(): boolean {
    while (this.casts === undefined && this.playStage());
    return this.casts ?? !this.referee.isOut;
  }

  finish(): void {
    while (this.playStage());
    const { roll, referee, wounds } = this;
    const { plan, distance, cap } = this.prepared;
    const { lethal, nonlethal } = wounds.damage;
    roll.lethal = lethal;
    roll.nonlethal = nonlethal;
    roll.ending ??= 'landed';
    roll.endedAfter ??= distance;
    this.addTime(roll.endedAfter);
    wounds.finish(roll);
    const extra = this.extras.reduce((sum, { by }) => sum + by, 0);
    if (plan.aftermath) addDetails(roll, plan.aftermath(roll, referee.aside, referee.isOut || wounds.isOut, extra));
    roll.formula = formulaOf(this.impacts, cap?.amount);
    roll.notation = formulaText(roll.formula);
    roll.hasDice = roll.formula.kind !== 'flat';
    roll.done = true;
  }

  /** False if the fall is over. Stages that another stage made are new each time, so not worth remembering. */
  private playStage(): boolean {
    const { referee, roll } = this;
    const made = this.made.pop();
    const stage = made ?? this.prepared.stages[this.played++];
    if (!stage) return false;
    const outcome = made ? made(referee) : this.recall(stage);
    this.casts ??= outcome.casts;
    if (outcome.details) addDetails(roll, outcome.details);
    // A stage may have its own words for a failure, such as "The dive fails."
    if (outcome.event && /\b(fails|lost|misses)\b/.test(outcome.event)) referee.failed.pop();
    if (referee.failed.length > 0) referee.events.push(...referee.failed.splice(0));
    if (outcome.event) referee.events.push(outcome.event);
    if (outcome.effects) roll.effects = [...new Set([...(roll.effects ?? []), ...outcome.effects])];
    if (outcome.impact) this.strike(outcome.impact);
    if (outcome.ends) {
      this.played = this.prepared.stages.length;
      this.made = [];
    }
    if (outcome.next) this.made.push(...outcome.next.toReversed());
    return true;
  }

  /** The time of a fall all the way down is as fixed as a stage with no check. */
  private addTime(distance: number): void {
    const { roll, referee, prepared } = this;
    const { time } = prepared.plan;
    if (!time) return;
    const first = roll.steps.length;
    const isFree = isFreeFall(roll);
    const stage: Stage = () => ({ details: time(distance, referee.aside, isFree) });
    addDetails(
      roll,
      (isFree && distance === prepared.distance ? this.recall(stage, time) : stage(referee)).details as OwnDetails,
    );
    for (let index = first; index < roll.steps.length; index++) roll.timing.push((roll.steps[index] as Step).text);
  }

  private recall(stage: Stage, key: object = stage): Outcome {
    const { referee } = this;
    const { known } = this.prepared;
    if (!known) return stage(referee);
    const earlier = known.get(key);
    if (earlier) {
      referee.repeat(earlier.steps);
      return earlier.outcome;
    }
    const { asked } = referee;
    const first = referee.steps.length;
    const outcome = stage(referee);
    if (referee.asked === asked)
      known.set(key, { outcome, steps: referee.steps.slice(first).map((step) => ({ ...step })) });
    return outcome;
  }

  private strike(impact: Impact): void {
    const { referee, wounds } = this;
    const { extra, conversion, share } = impact;
    const pools = impact.pools?.map((pool) => referee.thin(pool)) ?? [];
    const flat = flatFor(impact, pools[0]?.count ?? 0);
    let rolled = flat;
    let rolledNonlethal = 0;
    for (const pool of pools) {
      if (pool.nonlethal) rolledNonlethal += referee.rollDamage(pool, 'nonlethal', impact);
      else rolled += referee.rollDamage(pool, 'damage', impact);
    }
    if (flat < 0)
      this.changes.push({
        by: Math.max(0, rolled + rolledNonlethal) - (rolled + rolledNonlethal - flat),
        cause: 'the penalty',
      });
    let { damage, adjustments } = this.settle(impact, rolled, rolledNonlethal, this.changes);
    const split = damage.lethal + damage.nonlethal > 0 && conversion?.say?.(damage.lethal, damage.nonlethal);
    if (conversion && split) referee.write(conversion.clause, split);
    const parts = extra?.map((part) => {
      const rolledPart = this.rollExtra(part);
      damage = { lethal: damage.lethal + rolledPart.damage.lethal, nonlethal: damage.nonlethal };
      return { ...part, adjustments: rolledPart.adjustments };
    });
    this.impacts.push({ pools, flat, adjustments, extra: parts });
    wounds.take(damage, impact, this.prepared.fall);
    if (wounds.creature.health?.blows) referee.isOut ||= wounds.isOut;
    if (share) this.landOn(impact, share, rolled);
  }

  /** Explains each change, and adds it to `changes`. Notation would add a weakness even to no damage, so that is left out. */
  private settle(impact: Impact, rolled: number, nonlethal: number, changes: DamageChange[]): Settled {
    const earlier = changes.length;
    const damage = settle(impact, rolled, nonlethal, (adjustment, before, after) => {
      this.referee.write(adjustment.clause, adjustment.say(before, after));
      changes.push({ by: after - before, cause: adjustment.cause, adjustment });
    });
    const counts = (each: Adjustment): boolean =>
      each.kind !== 'add' || changes.slice(earlier).some(({ adjustment }) => adjustment === each);
    return { damage, adjustments: impact.adjustments?.filter(counts) };
  }

  private rollExtra(part: Impact): Settled {
    const { pools: [dice] = [], flat = 0, type } = part;
    const rolled = Math.max(0, flat + (dice ? this.referee.rollDamage(dice, 'extra', part) : 0));
    const kind = type ? `${type} damage` : 'damage with no type, which meets no defence';
    this.referee.write('extra', `The surface adds ${rolled} ${kind}.`);
    const changes: DamageChange[] = [];
    const settled = this.settle(part, rolled, 0, changes);
    const before = changes.length > 0 ? ` (${rolled} before ${listed(changes.map(({ cause = '' }) => cause))})` : '';
    this.extras.push({ by: settled.damage.lethal, cause: `${type ?? 'the surface'}${before}` });
    return settled;
  }

  private landOn(impact: Impact, share: Share, rolled: number): void {
    const { referee, prepared } = this;
    const creature = prepared.fall.faller.landsOn as Creature;
    const taken = shareOf(impact, share, prepared.cap);
    const damage = settle(taken, rolled, 0, (adjustment, before, after) => {
      if (!impact.adjustments?.includes(adjustment))
        referee.write(adjustment.clause, `${capitalized(creature.label)}: ${adjustment.say(before, after)}`);
    });
    this.below = new WoundRecord(creature, undefined, referee, creature.label, this.others.landingOn(creature));
    this.below.take(damage, taken, { ...prepared.fall, faller: creature });
    const prone = share.knocksProne ?? false;
    this.roll.landedOn = { ...namedFor(creature), name: creature.label, damage: damage.lethal, prone };
    this.below.finish(this.roll.landedOn);
  }
}
