import type { PreparedFall } from '../engine/chain.ts';
import { type Health, leastDamageFor } from '../engine/health.ts';
import { OddsFinder } from '../engine/odds.ts';
import { chanceOfOrWorse, isGreater } from '../engine/ranking.ts';
import { type ConditionName, type Named, type Notice, namedFor, type Step } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import { conditionsOf } from '../engine/ruleset.ts';
import { Work } from '../engine/work.ts';
import { noticesOf } from '../explain/notices.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { Problem, quote, refuse } from '../input/errors.ts';
import { choice, number, other } from '../input/values.ts';
import {
  checkScene,
  type OpenSceneInput,
  readOptions,
  WORK_FIELDS,
  type WorkOptions,
} from '../resolve/checked-scene.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { refuseIfAllDead } from '../resolve/prepared-scene.ts';
import { ByHeight, routeKeyOf } from './by-height.ts';
import { handholdsTaken } from './choices.ts';

export interface SafeHeightOptions extends WorkOptions {
  /** The ruleset's worst condition by default. */
  readonly condition?: ConditionName | undefined;
  /** From 0 to 1, or text such as "5%". It is 0 by default. */
  readonly chance?: number | string | undefined;
}

export interface FallerSafeHeight extends Named {
  /** What the answer rests on. */
  facts: string;
  /** The reasons for the lowest fall that is too risky, or else for the highest. */
  steps: Step[];
  /** The greatest whole feet up to which the chance of the condition or worse stays at or under `chance`. */
  height: number;
  /** That chance at `height`. */
  risk: number;
  /** True if no height up to the limit is too risky. `height` is then the limit. */
  limitReached: boolean;
  /** One foot higher, unless the limit was reached. It is at 0 for a creature that is in the condition already. */
  breach?: { height: number; risk: number };
}

/** The answer for the first faller that has hit points, and under `fallers` for each that has. */
export interface SafeHeightResult extends FallerSafeHeight {
  rules: string;
  notices: Notice[];
  condition: string;
  chance: number;
  fallers: FallerSafeHeight[];
}

const ABOUT_CHANCE = { label: 'Chance', help: 'The greatest chance to accept.' };
const PERCENTAGE = number(ABOUT_CHANCE, { min: 0, max: 100, whole: false, unit: /\s*%$/ });

const CHANCE = other<number | string, number>(ABOUT_CHANCE, (value, reading) => {
  const amount = PERCENTAGE.read(value, reading);
  const chance = typeof amount === 'number' ? amount / (String(value).includes('%') ? 100 : 1) : Number.NaN;
  return chance <= 1
    ? chance
    : new Problem(`${quote(value)} is not a chance. Write a percentage from 0% to 100%, such as 5%.`);
});

/** The greatest height that keeps each faller's chance of a condition, or worse, at or under a given chance. */
export function safeHeight<Own extends OwnInputs = object>(
  input: OpenSceneInput<Own>,
  options: SafeHeightOptions = {},
): SafeHeightResult {
  const scene = checkScene(input, { anyHeight: true });
  const harms = conditionsOf(scene.rules.ruleset).slice(1);
  const fields = {
    ...WORK_FIELDS,
    chance: CHANCE,
    condition: choice({ label: 'Condition', help: 'The one to avoid.' }, harms),
  };
  const { condition = harms.at(-1) as string, chance = 0, onProgress } = readOptions(fields, options, scene);
  const work = new Work('Take some things off the way, or ask about fewer fallers or a milder condition.');
  refuseIfAllDead(scene.fallers, scene);
  const all = scene.fallers.map((part) => new ByHeight(scene, part, new OddsFinder(work)));
  const fallers = all.flatMap((falls, index) => {
    const { health } = falls.part.creature;
    if (!health)
      falls.notices.add('ignored', 'no hp', () => 'A safe height depends on hit points, and none were given.');
    const found = health ? new Search(falls, health, condition, chance).run() : [];
    onProgress?.((index + 1) / scene.fallers.length);
    return found;
  });
  const first =
    fallers[0] ?? refuse(['fallers', 0, 'hp'], 'A safe height depends on hit points. Give hp, or name a party member.');
  const notices = noticesOf(
    scene,
    all.map((falls) => falls.notices),
  );
  const copy: FallerSafeHeight = JSON.parse(JSON.stringify(first));
  return { rules: scene.rules.ruleset.name, notices, condition, chance, ...copy, fallers };
}

const FIRST_STRIDE = 64;

/** Risk can fall with height, as when a ledge comes into reach. So heights are skipped only where a plan promises that it cannot. */
class Search {
  private readonly falls: ByHeight;
  private readonly condition: string;
  private readonly chance: number;
  /** The next worse condition, if there is one. */
  private readonly worse: string | undefined;
  private readonly rank: number;
  private readonly leastDamage: number;
  /** The faller with its handholds narrowed to those that were best last time, which is far quicker to prepare. */
  private narrowed: FallerPart;
  private lastBest = '';

  constructor(falls: ByHeight, health: Health, condition: string, chance: number) {
    const rank = health.conditions.indexOf(condition);
    this.falls = falls;
    this.rank = rank;
    this.condition = condition;
    this.chance = chance;
    this.worse = health.conditions[rank + 1];
    this.leastDamage = health.start.rank >= rank ? 0 : leastDamageFor(health, rank);
    this.narrowed = falls.part;
  }

  run(): FallerSafeHeight {
    const { falls } = this;
    const limit = Math.floor(falls.highest);
    let breach: FallerSafeHeight['breach'];
    for (let height: number | undefined = 0; height !== undefined && !breach; ) {
      const prepared = falls.fallAt(height);
      const risk = this.riskOf(prepared);
      if (isGreater(risk, this.chance)) breach = { height, risk };
      else if ((prepared.cap?.amount ?? Infinity) < this.leastDamage) break;
      else {
        const handholds = falls.scene.rules.ruleset.reactions && handholdsTaken(prepared);
        if (handholds) this.narrowed = { ...falls.part, handholds };
        this.lastBest = this.signatureOf(this.narrowedAt(height));
        height = this.firstDoubtful(height + 1, limit);
      }
    }
    const height = breach ? Math.max(0, breach.height - 1) : limit;
    const safe = falls.shownAt(height);
    const risk = this.riskOf(safe);
    const last = breach ? falls.shownAt(breach.height) : safe;
    return {
      ...namedFor(safe.fall.faller),
      facts: falls.factsUpTo(last),
      steps: worstStepsOf(last).steps,
      height,
      risk,
      limitReached: !breach,
      ...(breach && { breach }),
    };
  }

  private riskOf(prepared: PreparedFall, condition = this.condition): number {
    if (prepared.chain.damage < this.leastDamage) return 0;
    this.falls.finder.pools.nextRow();
    return chanceOfOrWorse(this.falls.finder.conditionsFrom(this.rank, prepared), condition);
  }

  /** The best reaction is the best against the worst condition. Only where that has no chance is it also the best against this one. */
  private isSurelySafe(prepared: PreparedFall): boolean {
    if (isGreater(this.riskOf(prepared), this.chance)) return false;
    const { casting, onTheWay } = prepared.fall;
    const hasChoice =
      prepared.open.length > 1 ||
      (casting && onTheWay.length > 0) ||
      this.narrowed !== this.falls.part ||
      prepared.open.some(({ neverHurts }) => !neverHurts);
    if (!hasChoice || this.worse === undefined || this.riskOf(prepared, this.worse) === 0) return true;
    // No other choice has become safer, so one whose risk has not grown is still the best.
    return this.keyOf(prepared) !== undefined && this.signatureOf(prepared) === this.lastBest;
  }

  private signatureOf(prepared: PreparedFall): string {
    if (this.worse === undefined) return '';
    const chances = Object.values(this.falls.finder.conditionsFrom(this.rank, prepared)).slice(this.rank);
    const reached = this.falls.scene.things.filter(({ after }) => after < prepared.fall.height).length;
    return [this.keyOf(prepared), reached, ...chances.map((chance) => chance.toPrecision(12))].join();
  }

  private firstDoubtful(start: number, limit: number): number | undefined {
    const reached = this.falls.scene.things.map(({ after }) => Math.floor(after));
    for (let low = start; low <= limit; ) {
      const lowest = this.narrowedAt(low);
      const isSkippable = this.keyOf(lowest) !== undefined;
      const high = isSkippable
        ? Math.min(limit, Math.max(FIRST_STRIDE, 2 * low), reached.find((after) => after >= low) ?? limit)
        : low;
      const found = this.doubtfulWithin(low, lowest, high, high === low ? lowest : this.narrowedAt(high));
      if (found !== undefined) return found;
      low = high + 1;
    }
    return undefined;
  }

  private doubtfulWithin(low: number, lowest: PreparedFall, high: number, highest: PreparedFall): number | undefined {
    if (low === high) return this.isSurelySafe(lowest) ? undefined : low;
    if (this.keyOf(lowest) === this.keyOf(highest) && this.isSurelySafe(highest)) return undefined;
    if (high === low + 1)
      return this.doubtfulWithin(low, lowest, low, lowest) ?? this.doubtfulWithin(high, highest, high, highest);
    const middle = (low + high) >> 1;
    const between = this.narrowedAt(middle);
    return this.doubtfulWithin(low, lowest, middle, between) ?? this.doubtfulWithin(middle, between, high, highest);
  }

  private narrowedAt(height: number): PreparedFall {
    return this.falls.fallAt(height, this.narrowed);
  }

  /** The plan's own key, and all else that can make a longer fall a safer one. */
  private keyOf(prepared: PreparedFall): string | undefined {
    const { fall, situations } = prepared;
    const { onTheWay, gmChecks, casting, spent } = fall;
    const route = routeKeyOf(prepared);
    if (route === undefined) return undefined;
    return [
      route,
      // A spell that is cast late moves with the height, and may move past something or into another round.
      casting && [...onTheWay, ...gmChecks].filter(({ after }) => after < casting.after).length,
      casting && fall.ruleset.roundEnds?.(casting.after).length,
      situations.map(({ chance, doubts }) => [chance, ...[...doubts.values()].map(({ canAct }) => canAct)]),
      spent.length,
    ].join();
  }
}
