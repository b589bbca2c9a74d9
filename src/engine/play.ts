import { type Change, summarize } from '../explain/summary.ts';
import type { Creature } from '../scene/creature.ts';
import { capitalized, listed } from '../text/words.ts';
import { type DiceSource, Waiting } from './dice-source.ts';
import { type Damage, flatFor, type Impact, type Share, settle, shareOf } from './impact.ts';
import { formulaOf, formulaText } from './notation.ts';
import type { PreparedFall } from './prepared-fall.ts';
import { DiceReferee, type PartySoFar } from './referee.ts';
import type { FallerRoll, Step } from './results.ts';
import { isFreeFall, type Outcome, type OwnDetails, type Stage } from './stage.ts';
import { WoundRecord } from './wounds.ts';

/** Resolves one faller's fall with dice. If they run out, `waiting` says what to roll next. */
export function play(
  prepared: PreparedFall,
  facts: string,
  source: DiceSource,
  party: PartySoFar,
): { roll: FallerRoll; waiting?: Waiting } {
  const fall = new Playthrough(prepared, facts, source, party);
  try {
    fall.run();
    return { roll: fall.roll };
  } catch (thrown) {
    if (!(thrown instanceof Waiting)) throw thrown;
    Object.assign(fall.roll, fall.wounds.damage, { summary: `Waiting for a roll. ${thrown.request.text}.` });
    return { roll: fall.roll, waiting: thrown };
  }
}

function addDetails(roll: FallerRoll, details: OwnDetails): void {
  for (const key in details) (roll as unknown as OwnDetails)[key] = details[key];
}

class Playthrough {
  readonly roll: FallerRoll;
  readonly wounds: WoundRecord;
  private readonly prepared: PreparedFall;
  private readonly party: PartySoFar;
  private readonly referee: DiceReferee;
  private readonly impacts: Impact[] = [];
  private readonly changes: Change[] = [];
  private readonly extras: Change[] = [];
  private below: WoundRecord | undefined;

  constructor(prepared: PreparedFall, facts: string, source: DiceSource, party: PartySoFar) {
    const { fall, health, cap } = prepared;
    this.prepared = prepared;
    this.party = party;
    this.referee = new DiceReferee(prepared, source, party);
    this.wounds = new WoundRecord(fall.faller, health, cap, this.referee);
    this.roll = {
      name: fall.faller.name ?? '',
      ...(fall.faller.id && { id: fall.faller.id }),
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
  }

  run(): void {
    const { roll, referee, wounds } = this;
    const { plan, stages, opening, distance, cap, fall } = this.prepared;
    referee.repeat(opening);
    this.runStages(stages, true);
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
    const { impacts, changes, extras, below } = this;
    const { events } = referee;
    roll.summary = summarize(roll, { fall, impacts, changes, extras, events, wounds, below });
    roll.done = true;
  }

  /** Returns whether the fall ended. Stages that another stage made are new each time, so not worth remembering. */
  private runStages(stages: readonly Stage[], remember: boolean): boolean {
    const { referee, roll } = this;
    for (const stage of stages) {
      const outcome = remember ? this.recall(stage) : stage(referee);
      if (outcome.details) addDetails(roll, outcome.details);
      if (outcome.event) referee.events.push(outcome.event);
      else for (const check of referee.failed) referee.events.push(check);
      referee.failed.length = 0;
      if (outcome.effects) roll.effects = [...new Set([...(roll.effects ?? []), ...outcome.effects])];
      if (outcome.impact) this.strike(outcome.impact);
      if ((outcome.next && this.runStages(outcome.next, false)) || outcome.ends) return true;
    }
    return false;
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
    const earlier = this.changes.length;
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
    let damage: Damage = settle(impact, rolled, rolledNonlethal, (adjustment, before, after) => {
      referee.write(adjustment.clause, adjustment.say(before, after));
      this.changes.push({ by: after - before, cause: adjustment.cause, adjustment });
    });
    const split = damage.lethal + damage.nonlethal > 0 && conversion?.say?.(damage.lethal, damage.nonlethal);
    if (conversion && split) referee.write(conversion.clause, split);
    for (const part of extra ?? [])
      damage = { lethal: damage.lethal + this.rollExtra(part), nonlethal: damage.nonlethal };
    // Notation would add a weakness even to no damage.
    const adjustments = impact.adjustments?.filter(
      (each) => each.kind !== 'add' || this.changes.slice(earlier).some(({ adjustment }) => adjustment === each),
    );
    this.impacts.push({ pools, flat, adjustments, extra });
    wounds.take(damage, impact, this.prepared.fall);
    if (wounds.health?.blows) referee.isOut ||= wounds.isOut;
    if (share) this.landOn(impact, share, rolled);
  }

  private rollExtra(part: Impact): number {
    const { referee } = this;
    const { pools = [], flat = 0, type } = part;
    const rolled = Math.max(
      0,
      pools.reduce((sum, pool) => sum + referee.rollDamage(pool, 'extra', part), flat),
    );
    referee.write(
      'extra',
      `The surface adds ${rolled} ${type ? `${type} damage` : 'lethal damage, which meets no defence'}.`,
    );
    const causes: string[] = [];
    const { lethal } = settle(part, rolled, 0, ({ clause, cause, say }, before, after) => {
      referee.write(clause, say(before, after));
      if (cause) causes.push(cause);
    });
    const change = causes.length > 0 ? ` (${rolled} before ${listed(causes)})` : '';
    this.extras.push({ by: lethal, cause: `${type ?? 'the surface'}${change}` });
    return lethal;
  }

  private landOn(impact: Impact, share: Share, rolled: number): void {
    const { referee, prepared, party } = this;
    const given = prepared.fall.faller.landsOn as Creature;
    const creature = (given.name !== undefined && party.landedOn?.get(given.name)) || given;
    const taken = shareOf(impact, share);
    const damage = settle(taken, rolled, 0, (adjustment, before, after) => {
      if (share.adjustments.includes(adjustment))
        referee.write(adjustment.clause, `${capitalized(creature.label)}: ${adjustment.say(before, after)}`);
    });
    this.below = new WoundRecord(creature, prepared.healthOf(creature), prepared.cap, referee, creature.label);
    this.below.take(damage, taken, { ...prepared.fall, faller: creature });
    const wounds: NonNullable<FallerRoll['landedOn']> = {
      name: creature.label,
      damage: this.below.damage.lethal,
      prone: share.knocksProne ?? false,
    };
    if (creature.id) wounds.id = creature.id;
    this.below.finish(wounds);
    this.roll.landedOn = wounds;
    party.landedOn ??= new Map();
    const helpless = creature.helpless || this.below.isOut;
    if (creature.name !== undefined)
      party.landedOn.set(creature.name, { ...creature, ...wounds.changes, helpless } as Creature);
  }
}
