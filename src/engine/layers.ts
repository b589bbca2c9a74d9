import { chanceOf, type Distribution, mix, point, shift, split } from '../dice/distribution.ts';
import type { PoolOdds } from '../dice/pool-odds.ts';
import type { Branch, Chain } from './chain.ts';
import { passAndFailChances } from './check.ts';
import { groupsOf, isSameFork, joinedForks } from './forks.ts';
import { applies, type Health, lethalNeeded, type State, stateAfter, thresholdReached, worstRank } from './health.ts';
import type { Impact } from './impact.ts';
import { ImpactOdds, type NonlethalUse } from './impact-odds.ts';
import type { Work } from './work.ts';

/** The outcomes that share one state and one amount of non-lethal damage. */
export interface Layer {
  readonly state: State;
  readonly nonlethal: number;
  readonly lethal: Distribution;
}

/**
 * How much of the damage a question needs to tell apart. A full joint distribution of lethal and non-lethal damage
 * is far too slow, and no question needs one.
 */
export interface Precision {
  /** Lethal amounts are told apart up to this. */
  readonly ceiling: number;
  /** Non-lethal amounts are told apart up to this. */
  readonly nonlethalLimit: number;
  /** Whether non-lethal damage beyond that counts as lethal. If not, it is forgotten. */
  readonly overflowsToLethal: boolean;
  /** What becomes of the non-lethal damage of a creature that is out, which bounds the layers by its hit points. */
  readonly onceOut: NonlethalUse;
  /** Non-lethal damage matters only for who can still act, so the last fork can forget it. */
  readonly forgetsAtEnd: boolean;
  /** The most damage that the whole fall can deal. */
  readonly cap: number;
  /** Absent if states do not matter. */
  readonly health: Health | undefined;
}

/** Is told of each branch that is reached, with the chance of reaching it. */
export type OnBranch = (branch: Branch, chance: number) => void;

interface Progress {
  readonly fork: readonly Branch[];
  readonly falling: readonly Layer[];
  readonly endedCount: number;
}

const NO_STATE: State = { rank: 0, tally: 0 };
const NO_DAMAGE = point(0);

/** Works out the damage of chains, fork by fork. It goes on from the forks that a chain shares with the one before. */
export class Fold {
  readonly precision: Precision;
  private readonly impacts: ImpactOdds;
  private readonly work: Work;
  private readonly onBranch: OnBranch | undefined;
  private readonly start: Omit<Progress, 'fork'>;
  private readonly done: Progress[] = [];
  private readonly ended: Layer[] = [];

  constructor(precision: Precision, pools: PoolOdds, work: Work, onBranch?: OnBranch) {
    this.precision = precision;
    this.impacts = new ImpactOdds(pools, work, precision.ceiling);
    this.work = work;
    this.onBranch = onBranch;
    const state = precision.health?.start ?? NO_STATE;
    this.start = { endedCount: 0, falling: [{ state, nonlethal: 0, lethal: NO_DAMAGE }] };
  }

  /** Several layers may have the same state and non-lethal damage. */
  layersOf(chain: Chain): readonly Layer[] {
    const { done, ended } = this;
    const forks = joinedForks(chain);
    let same = 0;
    while (
      same < done.length &&
      same < forks.length &&
      isSameFork((done[same] as Progress).fork, forks[same] as Branch[])
    )
      same++;
    while (done.length > same) done.pop();
    const { endedCount, falling: atFork } = done.at(-1) ?? this.start;
    if (ended.length > endedCount) ended.length = endedCount;
    let falling = atFork;
    for (let index = same; index < forks.length; index++) {
      const fork = forks[index] as Branch[];
      const goesOn = index < forks.length - 1;
      falling = this.afterFork(fork, falling, goesOn);
      if (goesOn || !this.precision.forgetsAtEnd) done.push({ fork, falling, endedCount: ended.length });
    }
    return ended.length === 0 ? falling : [...ended, ...falling];
  }

  /** Returns the outcomes that are still falling, and adds the others to `ended`. */
  private afterFork(fork: readonly Branch[], before: readonly Layer[], goesOn: boolean): readonly Layer[] {
    const forgets = !goesOn && this.precision.forgetsAtEnd && fork.every(({ next }) => !next);
    const only = fork.length === 1 && !goesOn && !forgets && !this.onBranch ? (fork[0] as Branch) : undefined;
    // The usual last stage, a landing that no check changes, needs nothing sorted out.
    if (only?.chance === 1 && !only.next && !only.ends && only.whenOut === undefined)
      return this.gather(this.afterBranches([only], before, false));
    const narrowed = (layers: readonly Layer[]): readonly Layer[] =>
      forgets ? this.gather(layers.map((layer) => ({ ...layer, nonlethal: 0 }))) : layers;
    const [able, out] = fork.some(({ whenOut }) => whenOut !== undefined) ? this.splitOut(before).map(narrowed) : [];
    const onward: Layer[] = [];
    for (const group of groupsOf(fork)) {
      const [branch] = group;
      const reaching = (branch.whenOut === undefined ? undefined : branch.whenOut ? out : able) ?? narrowed(before);
      if (reaching.length === 0 || branch.chance === 0) continue;
      this.onBranch?.(branch, branch.chance * reaching.reduce((sum, { lethal }) => sum + lethal.mass, 0));
      let layers = this.afterBranches(group, reaching, forgets);
      for (const inner of branch.next ? joinedForks(branch.next) : []) layers = this.afterFork(inner, layers, true);
      for (const layer of layers) (branch.ends ? this.ended : onward).push(layer);
    }
    const isBounded = goesOn && this.precision.onceOut !== 'apart' && onward.some(({ nonlethal }) => nonlethal > 0);
    return this.gather(isBounded ? this.withoutNonlethalOnceOut(this.gather(onward)) : onward);
  }

  private afterBranches(
    group: readonly [Branch, ...Branch[]],
    before: readonly Layer[],
    forgets: boolean,
  ): readonly Layer[] {
    const [branch] = group;
    const { impact, chance, rules } = branch;
    if (!impact) {
      this.work.countCells(before.length * 50);
      return chance === 1
        ? before
        : before.map(({ state, nonlethal, lethal }) => ({ state, nonlethal, lethal: shift(lethal, 0, chance) }));
    }
    const { health, nonlethalLimit, overflowsToLethal } = this.precision;
    const isApart = !forgets && (nonlethalLimit > 0 || (health && overflowsToLethal));
    const use = isApart ? 'apart' : overflowsToLethal ? 'added' : 'forgotten';
    const { parts, nonlethalDice } = this.impacts.of(impact, use);
    const layers: Layer[] = [];
    for (const part of parts) {
      const damage =
        group.length > 1 ? this.mixOf(group, use) : chance === 1 ? part.lethal : shift(part.lethal, 0, chance);
      for (const { state, nonlethal, lethal } of before) {
        const layer = { state, nonlethal: nonlethal + part.nonlethal, lethal };
        if (health && rules.length > 0 && state.rank < worstRank(health))
          this.addBlow(layers, layer, damage, branch, health);
        else
          layers.push({
            state,
            nonlethal: layer.nonlethal,
            lethal: lethal === NO_DAMAGE ? damage : this.impacts.add(lethal, damage),
          });
      }
    }
    return nonlethalDice ? this.addNonlethal(this.gather(layers), nonlethalDice) : this.limited(layers);
  }

  /** The impacts of a group are plain, so each has one part. */
  private mixOf(group: readonly Branch[], use: NonlethalUse): Distribution {
    const shares = group.flatMap(({ impact, chance }) =>
      this.impacts.of(impact as Impact, use).parts.map(({ lethal }) => shift(lethal, 0, chance)),
    );
    return mix(shares, this.precision.ceiling);
  }

  private addNonlethal(before: readonly Layer[], dice: Distribution): readonly Layer[] {
    const layers: Layer[] = [];
    for (const { state, nonlethal, lethal } of before) {
      for (let amount = dice.min; amount <= dice.max; amount++) {
        layers.push({ state, nonlethal: nonlethal + amount, lethal: shift(lethal, 0, chanceOf(dice, amount)) });
      }
    }
    return this.limited(layers);
  }

  /** Cuts the earlier damage, the blow and their sum where a rule begins to apply, so that one rule decides each piece. */
  private addBlow(
    into: Layer[],
    { state, nonlethal, lethal }: Layer,
    blow: Distribution,
    { rules }: Branch,
    health: Health,
  ): void {
    const { cap } = this.precision;
    const earlierCuts = rules.flatMap(({ rule }) => [rule.earlier, cap - rule.damage + 1]);
    const blows = piecesOf(
      blow,
      rules.map(({ rule }) => rule.damage),
    );
    const sumCuts = rules.map(({ rule }) => rule.withEarlier);
    for (const earlier of piecesOf(lethal, earlierCuts)) {
      for (const damage of blows) {
        for (const sum of piecesOf(this.impacts.add(earlier, damage), sumCuts)) {
          const dealt = Math.min(damage.min, cap - earlier.min);
          const found = rules.find(({ rule }) => applies(rule, earlier.min, dealt, Math.min(sum.min, cap)));
          const [pass, fail] = !found ? [1, 0] : found.save ? passAndFailChances(found.save) : [0, 1];
          if (pass > 0) into.push({ state, nonlethal, lethal: shift(sum, 0, pass) });
          if (found && fail > 0)
            into.push({
              state: stateAfter(health, state, found.rule, found.adds),
              nonlethal,
              lethal: shift(sum, 0, fail),
            });
        }
      }
    }
  }

  private splitOut(layers: readonly Layer[]): [able: readonly Layer[], out: readonly Layer[]] {
    const { health, cap } = this.precision;
    if (!health) return [layers, []];
    const able: Layer[] = [];
    const out: Layer[] = [];
    const { lethal: byLethal, total: byTotal } = health.putOutBy;
    const putOutBy = { lethal: byLethal > cap ? Infinity : byLethal, total: byTotal > cap ? Infinity : byTotal };
    for (const { state, nonlethal, lethal } of layers) {
      this.work.countCells(lethal.cells.length);
      const [below, rest] = split(lethal, state.rank >= health.helplessRank ? 0 : lethalNeeded(putOutBy, nonlethal));
      if (below) able.push({ state, nonlethal, lethal: below });
      if (rest) out.push({ state, nonlethal, lethal: rest });
    }
    return [able, out];
  }

  /** The state remembers that the creature is out, so its non-lethal damage need not. */
  private withoutNonlethalOnceOut(layers: readonly Layer[]): Layer[] {
    const health = this.precision.health as Health;
    const [able, out] = this.splitOut(layers);
    const settled = out.map(({ state, nonlethal, lethal }): Layer => {
      // Amounts of both kinds are no longer fit for a blow rule, and the worst state meets none.
      if (this.precision.onceOut === 'added')
        return { state: { rank: worstRank(health), tally: 0 }, nonlethal: 0, lethal: shift(lethal, nonlethal) };
      const reached = thresholdReached(health, { lethal: Math.min(lethal.min, this.precision.cap), nonlethal });
      const rank = Math.max(state.rank, Math.min(reached?.rank ?? 0, health.helplessRank));
      return { state: { rank, tally: state.tally }, nonlethal: 0, lethal };
    });
    return [...able, ...settled];
  }

  private limited(layers: Layer[]): readonly Layer[] {
    const { nonlethalLimit: limit, overflowsToLethal } = this.precision;
    layers.forEach(({ state, nonlethal, lethal }, index) => {
      if (nonlethal > limit)
        layers[index] = {
          state,
          nonlethal: limit,
          lethal: overflowsToLethal ? shift(lethal, nonlethal - limit) : lethal,
        };
    });
    return layers;
  }

  /** Joins the layers that have one state and one amount of non-lethal damage. */
  private gather(layers: readonly Layer[]): readonly Layer[] {
    if (layers.length < 2) return layers;
    const alike = new Map<number, Layer[]>();
    const ranks = this.precision.health?.conditions.length ?? 1;
    const amounts = layers.reduce((most, { nonlethal }) => Math.max(most, nonlethal), 0) + 1;
    for (const layer of layers) {
      this.work.countCells(layer.lethal.cells.length);
      const key = (layer.state.tally * ranks + layer.state.rank) * amounts + layer.nonlethal;
      const same = alike.get(key);
      if (same) same.push(layer);
      else alike.set(key, [layer]);
    }
    const joined: Layer[] = [];
    for (const same of alike.values()) {
      const first = same[0] as Layer;
      const shares = same.map(({ lethal }) => lethal);
      joined.push(
        same.length === 1
          ? first
          : { state: first.state, nonlethal: first.nonlethal, lethal: mix(shares, this.precision.ceiling) },
      );
    }
    return joined;
  }
}

function piecesOf(whole: Distribution, cuts: readonly number[]): Distribution[] {
  let pieces = [whole];
  for (const cut of cuts) {
    if (cut > whole.min && cut <= whole.max)
      pieces = pieces.flatMap((piece) => split(piece, cut).filter((part) => part !== undefined));
  }
  return pieces;
}
