import type { Branch, Chain, PreparedFall } from '../engine/chain.ts';
import { passAndFailChances } from '../engine/check.ts';
import { applies, lethalNeeded, type State, stateAfter, thresholdReached, worstRank } from '../engine/health.ts';
import type { Opportunity } from '../engine/leg.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareRatings, type Rating } from '../engine/ranking.ts';

/** For each round in turn, the opportunity that is taken, or nothing where the reaction is kept. */
export type Picks = readonly (Opportunity | undefined)[];

/** One fork of the chain, with what comes after it. */
interface Link {
  readonly fork: readonly Branch[];
  readonly next: Link | undefined;
  /** For each branch, where the fall goes on. */
  readonly onward: readonly (Link | undefined)[];
  /** The opportunity that the fork needs, if any. */
  readonly spends: Opportunity | undefined;
  /** The place among the rounds of the next opportunity, from here down. */
  readonly round: number;
  /** The most damage from here down. */
  readonly most: number;
  readonly positions: Map<number, Position>;
}

/** A creature at one link, with the damage so far. */
interface Position {
  readonly link: Link | undefined;
  readonly lethal: number;
  readonly state: State;
  moves?: { readonly to: Position; readonly chance: number; readonly damage: number }[];
  /** The best rating from here: with this round's reaction in hand, with it spent, and under the latest picks. */
  readonly ratings: [Rating?, Rating?, Rating?];
  picks?: Picks;
}

/**
 * The least risk of a creature that chooses each reaction knowing all its rolls so far. No fixed plan does better, so
 * a search can drop every plan whose best case is no better than one that it has found.
 */
export class BestCase {
  private readonly prepared: PreparedFall;
  private readonly rounds: readonly Picks[];
  private readonly finder: OddsFinder;
  private readonly cap: number;
  /** The amounts of damage at which anything changes, in rising order. */
  private readonly limits: readonly number[];
  private readonly ends = new Map<number, Position>();
  private readonly amounts = new Map<Branch, readonly (readonly [amount: number, chance: number])[]>();
  private readonly start: Position;
  private picks: Picks = [];

  /** `prepared` takes every opportunity at once. There is none unless each of those is a stage of its own. */
  static of(prepared: PreparedFall, rounds: readonly Picks[], finder: OddsFinder): BestCase | undefined {
    const bestCase = prepared.chain.nonlethal === 0 ? new BestCase(prepared, rounds, finder) : undefined;
    return (bestCase?.start.link?.round ?? Infinity) < Infinity ? bestCase : undefined;
  }

  private constructor(prepared: PreparedFall, rounds: readonly Picks[], finder: OddsFinder) {
    this.prepared = prepared;
    this.rounds = rounds;
    this.finder = finder;
    this.cap = prepared.cap?.amount ?? Infinity;
    const { thresholds = [], blows = [] } = prepared.health ?? {};
    const amounts = [
      ...thresholds.map((each) => lethalNeeded(each, 0)),
      ...blows.flatMap((each) => [each.earlier, each.withEarlier]),
    ];
    this.limits = [0, this.cap, Infinity, ...amounts].sort((a, b) => a - b || 0);
    this.start = this.positionAt(this.linked(prepared.chain), 0, prepared.health?.start ?? { rank: 0, tally: 0 });
  }

  /** The best case once the first rounds have gone to these picks. */
  after(picks: Picks): Rating {
    this.picks = picks;
    return this.ratingAt(this.start, -1);
  }

  private linked({ forks }: Chain, last?: Link): Link | undefined {
    return forks.reduceRight((next: Link | undefined, fork) => {
      const onward = fork.map(({ next: inner, ends }) =>
        inner ? this.linked(inner, ends ? undefined : next) : ends ? undefined : next,
      );
      const { spends } = (fork[0] as Branch).outcome;
      const round = spends
        ? this.rounds.findIndex((picks) => picks.includes(spends))
        : Math.min(...onward.map((link) => link?.round ?? Infinity));
      const most = Math.max(next?.most ?? 0, ...fork.map(({ max }, index) => max.lethal + (onward[index]?.most ?? 0)));
      return { fork, next, onward, spends, round, most, positions: new Map() };
    }, last);
  }

  private positionAt(link: Link | undefined, damage: number, state: State): Position {
    const { limits, prepared } = this;
    let above = 1;
    while ((limits[above] as number) <= damage) above++;
    // Amounts from which the next limit is out of reach are all alike.
    const lethal = damage + (link?.most ?? 0) < (limits[above] as number) ? (limits[above - 1] as number) : damage;
    const ranks = prepared.health?.conditions.length ?? 1;
    const key = (state.tally * ranks + state.rank) * (prepared.chain.damage + 1) + lethal;
    const known = link?.positions ?? this.ends;
    let position = known.get(key);
    if (!position) {
      position = { link, lethal, state, ratings: [] };
      known.set(key, position);
    }
    return position;
  }

  /** `spentIn` is the latest round whose reaction is gone. */
  private ratingAt(position: Position, spentIn: number): Rating {
    const { link, ratings } = position;
    if (!link) {
      ratings[0] ??= this.finalRating(position);
      return ratings[0];
    }
    const { spends, round, next } = link;
    const isFixed = round < this.picks.length;
    const slot = isFixed ? 2 : spentIn >= round ? 1 : 0;
    const known = ratings[slot];
    if (known && (!isFixed || position.picks === this.picks)) return known;
    this.finder.work.countCells(0);
    const keeping = (): Rating => {
      let open = next;
      while (open && this.isClosed(open, spentIn)) open = open.next;
      return this.ratingAt(this.positionAt(open, position.lethal, position.state), spentIn);
    };
    let rating: Rating;
    if (!spends) rating = this.meanAfter(position, spentIn);
    else if (this.isClosed(link, spentIn)) rating = keeping();
    else {
      rating = this.meanAfter(position, round);
      const other = isFixed || this.mustTake(spends, round) ? rating : keeping();
      if (compareRatings(other, rating) < 0) rating = other;
    }
    if (isFixed) position.picks = this.picks;
    ratings[slot] = rating;
    return rating;
  }

  /** Whether the link needs a reaction that goes elsewhere. */
  private isClosed({ spends, round }: Link, spentIn: number): boolean {
    return spends !== undefined && (round < this.picks.length ? this.picks[round] !== spends : spentIn >= round);
  }

  /** A reaction that was named is taken at its round's last chance. */
  private mustTake(opportunity: Opportunity, round: number): boolean {
    const picks = this.rounds[round] as Picks;
    return picks.at(-1) === opportunity && picks.every((pick) => pick && !pick.neverHurts);
  }

  private meanAfter(position: Position, spentIn: number): Rating {
    position.moves ??= this.movesFrom(position);
    this.finder.work.countCells(40 * position.moves.length);
    const mean = new Array<number>((this.prepared.health?.conditions.length ?? 0) + 2).fill(0);
    for (const { to, chance, damage } of position.moves) {
      const rating = this.ratingAt(to, spentIn);
      for (let index = 0; index < mean.length; index++) {
        const figure = (rating[index] as number) + (index < mean.length - 2 ? 0 : damage);
        mean[index] = (mean[index] as number) + chance * figure;
      }
    }
    return mean;
  }

  private movesFrom({ link, lethal, state }: Position): NonNullable<Position['moves']> {
    const { health } = this.prepared;
    const isOut = !!health && (state.rank >= health.helplessRank || lethal >= lethalNeeded(health.putOutBy, 0));
    const moves: NonNullable<Position['moves']> = [];
    link?.fork.forEach((branch, index) => {
      if (branch.chance === 0 || branch.whenOut === !isOut) return;
      for (const [amount, share] of this.amountsOf(branch)) {
        const damage = Math.min(amount, this.cap - lethal);
        const add = (after: State, chance: number): void => {
          const to = this.positionAt(link.onward[index], lethal + damage, after);
          if (chance > 0) moves.push({ to, chance: branch.chance * share * chance, damage });
        };
        const isLiving = health && state.rank < worstRank(health);
        const found = isLiving && branch.rules.find(({ rule }) => applies(rule, lethal, damage, lethal + damage));
        const [pass, fail] = !found ? [1, 0] : found.save ? passAndFailChances(found.save) : [0, 1];
        if (pass > 0) add(state, pass);
        if (found) add(stateAfter(health, state, found.rule, found.adds), fail);
      }
    });
    this.finder.work.countCells(400 * moves.length);
    return moves;
  }

  private amountsOf(branch: Branch): readonly (readonly [amount: number, chance: number])[] {
    let amounts = this.amounts.get(branch);
    if (!amounts) {
      amounts = branch.impact ? this.finder.amountsOf(branch.impact) : [[0, 1]];
      this.amounts.set(branch, amounts);
    }
    return amounts;
  }

  private finalRating({ lethal, state }: Position): Rating {
    const { health } = this.prepared;
    const rank = health && Math.max(state.rank, thresholdReached(health, { lethal, nonlethal: 0 })?.rank ?? 0);
    return [...(health?.conditions ?? []).map((_, each) => (each === rank ? 1 : 0)), 0, 0];
  }
}
