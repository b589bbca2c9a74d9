import { chanceBetween, chanceOf, type Distribution, mapAmounts, mix, shift, totalsOf } from '../dice/distribution.ts';
import { PoolOdds } from '../dice/pool-odds.ts';
import type { Branch, Chain, Hit, PreparedFall } from './chain.ts';
import { type Health, lethalNeeded } from './health.ts';
import { diceIn, type Impact, maxDamageOf, shareOf } from './impact.ts';
import { ImpactOdds } from './impact-odds.ts';
import { Fold, type Layer, type OnBranch, type Precision } from './layers.ts';
import { NEARLY_CERTAIN, type Rating, ratingOf, uncertain } from './ranking.ts';
import type { Chances, ConditionChances, Range, Risk } from './results.ts';
import type { Work } from './work.ts';

type Damaging = Pick<PreparedFall, 'chain'> & Partial<Pick<PreparedFall, 'health' | 'cap'>>;

/** Less than this is left over by rounding, since no series of checks that a fall can hold is so rare. */
const ROUNDING = 1e-13;

/** The damage is left out too, unless it can put the creature out before a check. */
function without(effect: string, chain: Chain, keepsDamage = chain.asksState): Chain {
  const kept = (branch: Branch): Branch =>
    branch.outcome.effects?.includes(effect)
      ? { ...branch, chance: 0, impact: undefined, ends: true }
      : {
          ...branch,
          impact: keepsDamage ? branch.impact : undefined,
          next: branch.next && without(effect, branch.next, keepsDamage),
        };
  return { ...chain, forks: chain.forks.map((fork) => fork.map(kept)) };
}

/** Works out the exact odds of one fall after another. A fall reuses the work on what it shares with the one before. */
export class OddsFinder {
  readonly work: Work;
  readonly pools: PoolOdds;
  /** For lethal and for total damage, as ranges and then in full. */
  private readonly folds: (Fold | undefined)[] = [];
  private rated: WeakMap<Chain, Risk> | undefined;

  constructor(work: Work) {
    this.work = work;
    this.pools = new PoolOdds((cells) => work.countCells(cells));
  }

  /** Only bounds, means and conditions, which is far less work than every chance. */
  riskOf(fall: Damaging): Risk {
    const known = this.rated?.get(fall.chain);
    return (
      known ?? this.answer(fall, false, (layers, cap) => rangeOf(cap === Infinity ? layers : [joined(layers, cap)]))
    );
  }

  /** The risk as a search compares it. It is kept, since the best of a search is asked about again. */
  ratingOf(fall: Damaging): Rating {
    const risk = this.riskOf(fall);
    this.rated = (this.rated ?? new WeakMap()).set(fall.chain, risk);
    return ratingOf(risk);
  }

  /** Only the conditions from this rank up, which is less work still. The milder ones are right only as a sum. */
  conditionsFrom(rank: number, fall: Damaging): ConditionChances {
    const { lethal } = precisionsFor(fall, false, rank);
    return conditionChances(this.layersOf(0, lethal, fall.chain), fall.health as Health, lethal.cap);
  }

  chancesOf(fall: Damaging): Risk<Chances> {
    return this.withEffects(
      fall,
      this.answer(fall, true, (layers, cap) => this.listed(joined(layers, cap))),
    );
  }

  /** Adds the chance of each thing that a failed check brings. That is what is lost if its branches are taken away. */
  withEffects<Found extends Risk>(fall: Damaging, risk: Found): Found {
    let effects: ConditionChances | undefined;
    for (const effect of fall.chain.effects) {
      const layers = new Fold(precisionsFor(fall, false).lethal, this.pools, this.work).layersOf(
        without(effect, fall.chain),
      );
      const chance = layers.reduce((left, { lethal }) => left - lethal.mass, 1);
      effects = { ...effects, [effect]: chance < ROUNDING ? 0 : chance };
    }
    return effects ? { ...risk, effects } : risk;
  }

  /** What the creature that is landed on can take of this fall. How often it is hit depends on the whole fall. */
  hitsBelow(fall: Damaging): Hit[] {
    const hits: Hit[] = [];
    const onBranch: OnBranch = ({ impact }, chance) => {
      if (impact?.share) hits.push({ impact: shareOf(impact, impact.share, fall.cap), chance });
    };
    new Fold(precisionsFor(fall, false).lethal, this.pools, this.work, onBranch).layersOf(fall.chain);
    const miss = hits.reduce((left, { chance }) => left - chance, 1);
    return miss > ROUNDING ? [...hits, { impact: undefined, chance: miss }] : hits;
  }

  /** Each amount of lethal damage that an impact can deal, with its chance. */
  amountsOf(impact: Impact): [amount: number, chance: number][] {
    if (diceIn(impact) === 0) return [[maxDamageOf(impact).lethal, 1]];
    const { parts } = new ImpactOdds(this.pools, this.work, Infinity).of(impact, 'forgotten');
    return parts.flatMap(({ lethal: { start, cells, scale } }) =>
      Array.from(cells, (cell, index): [number, number] => [start + index, cell * scale]),
    );
  }

  private answer<Damage extends Range>(
    fall: Damaging,
    isFull: boolean,
    present: (layers: readonly Distribution[], cap: number) => Damage,
  ): Risk<Damage> {
    const { chain, health } = fall;
    const precisions = precisionsFor(fall, isFull);
    const { cap } = precisions.lethal;
    const layers = this.layersOf(isFull ? 2 : 0, precisions.lethal, chain);
    const lethal = layers.map((layer) => layer.lethal);
    const total = precisions.total
      ? this.layersOf(isFull ? 3 : 1, precisions.total, chain).map((layer) => shift(layer.lethal, layer.nonlethal))
      : lethal;
    if (isFull) this.work.countResult([total, lethal].reduce((sum, shares) => sum + spanOf(shares, cap), 0));
    const shown = present(total, cap);
    const risk: Risk<Damage> = {
      total: shown,
      lethal: total === lethal ? copyOf(shown) : present(lethal, cap),
      harmless: 0,
    };
    if (risk.total.max === 0) risk.harmless = 1;
    else if (risk.total.min === 0) risk.harmless = uncertain(total.reduce((sum, each) => sum + chanceOf(each, 0), 0));
    if (health) risk.conditions = conditionChances(layers, health, cap);
    return risk;
  }

  private layersOf(slot: number, precision: Precision, chain: Chain): readonly Layer[] {
    let fold = this.folds[slot];
    if (!fold || !isSamePrecision(fold.precision, precision)) {
      fold = new Fold(precision, this.pools, this.work);
      this.folds[slot] = fold;
    }
    return fold.layersOf(chain);
  }

  private listed(damage: Distribution): Chances {
    const { min, max, mean } = rangeOf([damage]);
    if (min === max) return { min, max, mean, chances: [1] };
    const { start, cells, scale } = damage;
    const chances = new Array<number>(max - min + 1).fill(0);
    const end = Math.min(max + 1, start + cells.length);
    for (let amount = Math.max(min, start); amount < end; amount++) {
      chances[amount - min] = Math.min((cells[amount - start] as number) * scale, NEARLY_CERTAIN);
    }
    return { min, max, mean, chances };
  }
}

/** A result is the caller's to change, so no two parts of it are one object. */
function copyOf<Damage extends Range>({ min, max, mean, chances }: Damage & Partial<Chances>): Damage {
  return (chances ? { min, max, mean, chances: chances.slice() } : { min, max, mean }) as Damage;
}

function isSamePrecision(a: Precision, b: Precision): boolean {
  const hasSameLimits = a.ceiling === b.ceiling && a.nonlethalLimit === b.nonlethalLimit && a.cap === b.cap;
  return (
    hasSameLimits &&
    a.overflowsToLethal === b.overflowsToLethal &&
    a.onceOut === b.onceOut &&
    a.forgetsAtEnd === b.forgetsAtEnd &&
    a.health === b.health
  );
}

/** The lethal layers also give the conditions. `total` is absent where they serve for it too. */
function precisionsFor(
  { chain, health, cap: wholeCap }: Damaging,
  isFull: boolean,
  fromRank = 0,
): { lethal: Precision; total?: Precision } {
  const cap = wholeCap && chain.damage > wholeCap.amount ? wholeCap.amount : Infinity;
  const ceiling = cap < Infinity ? Math.max(cap, 1) : isFull ? Infinity : highestAmountOf(health);
  const plain: Precision = {
    ceiling,
    nonlethalLimit: 0,
    overflowsToLethal: false,
    onceOut: 'apart',
    forgetsAtEnd: false,
    cap,
    health,
  };
  if (chain.nonlethal === 0) return { lethal: plain };

  const limit = health?.nonlethalLimit?.amount ?? Infinity;
  const total: Precision = chain.asksState
    ? { ...plain, nonlethalLimit: limit, overflowsToLethal: true, onceOut: 'added' }
    : { ...plain, ceiling: isFull || cap < Infinity ? ceiling : 1, overflowsToLethal: true, health: undefined };
  if (limit < chain.nonlethal) return { lethal: { ...plain, nonlethalLimit: limit, overflowsToLethal: true }, total };

  const byTotal = health?.thresholds.filter((threshold) => threshold.total <= chain.damage) ?? [];
  const forgetsAtEnd = byTotal.every(({ rank }) => rank < fromRank);
  const nonlethalLimit =
    forgetsAtEnd && !chain.asksState ? 0 : Math.max(0, ...byTotal.map((threshold) => threshold.total));
  const isWorseByTotal = byTotal.some(({ rank }) => rank > (health as Health).helplessRank);
  const onceOut = nonlethalLimit > 1 && !isWorseByTotal ? 'forgotten' : 'apart';
  return { lethal: { ...plain, nonlethalLimit, onceOut, forgetsAtEnd: forgetsAtEnd && nonlethalLimit > 0 }, total };
}

/** Above this, no threshold or blow rule tells amounts apart. */
function highestAmountOf(health: Health | undefined): number {
  let highest = 1;
  for (const { lethal, total } of health?.thresholds ?? [])
    highest = Math.max(highest, lethal === Infinity ? 0 : lethal, total === Infinity ? 0 : total);
  for (const rule of health?.blows ?? []) highest = Math.max(highest, rule.damage, rule.earlier, rule.withEarlier);
  return highest;
}

function joined(shares: readonly Distribution[], cap: number): Distribution {
  const damage = mix(shares, cap);
  return damage.max > cap ? mapAmounts(damage, (amount) => Math.min(amount, cap)) : damage;
}

function spanOf(shares: readonly Distribution[], cap: number): number {
  const { min, max } = totalsOf(shares);
  return Math.min(max, cap) - Math.min(min, cap);
}

function rangeOf(shares: readonly Distribution[]): Range {
  const { min, max, mass, moment } = totalsOf(shares);
  return { min, max, mean: min === max ? min : moment / mass };
}

function conditionChances(layers: readonly Layer[], { conditions, thresholds }: Health, cap: number): ConditionChances {
  const byRank = new Array<number>(conditions.length).fill(0);
  for (const { state, nonlethal, lethal } of layers) {
    let worse = Infinity;
    for (const threshold of thresholds) {
      if (threshold.rank <= state.rank || lethalNeeded(threshold, 0) > cap) continue;
      const least = lethalNeeded(threshold, nonlethal);
      byRank[threshold.rank] = (byRank[threshold.rank] as number) + chanceBetween(lethal, least, worse);
      worse = Math.min(worse, least);
    }
    byRank[state.rank] = (byRank[state.rank] as number) + chanceBetween(lethal, 0, worse);
  }
  let possible = 0;
  for (let rank = 0; rank < byRank.length; rank++) if ((byRank[rank] as number) > 0) possible++;
  const chances: ConditionChances = {};
  for (let rank = 0; rank < byRank.length; rank++) {
    const chance = byRank[rank] as number;
    chances[conditions[rank] as string] = chance === 0 ? 0 : possible === 1 ? 1 : uncertain(chance);
  }
  return chances;
}
