import { chanceOf, convolve, type Distribution, mapAmounts, mix, point, shift } from '../dice/distribution.ts';
import { plainPool } from '../dice/plain-pool.ts';
import type { PoolOdds } from '../dice/pool-odds.ts';
import { passChance } from './check.ts';
import { flatFor, type Impact, isPlain, settle } from './impact.ts';
import type { Work } from './work.ts';

/** The outcomes of an impact that have one amount of non-lethal damage. */
export interface Portion {
  readonly nonlethal: number;
  readonly lethal: Distribution;
}

/** What is wanted of non-lethal damage: to be kept `apart`, `added` to the lethal, or `forgotten`. */
export type NonlethalUse = 'apart' | 'added' | 'forgotten';

/** The damage of single impacts, as distributions. */
export class ImpactOdds {
  private readonly pools: PoolOdds;
  private readonly work: Work;
  private readonly ceiling: number;
  /** The same extra damage comes in each case of a landing, and in each row of a table. */
  private readonly extras = new Map<string, Distribution>();

  constructor(pools: PoolOdds, work: Work, ceiling: number) {
    this.pools = pools;
    this.work = work;
    this.ceiling = ceiling;
  }

  /** The impact deals one of `parts`, and on top of it independent `nonlethalDice`, if it has such. */
  of(impact: Impact, use: NonlethalUse): { parts: readonly Portion[]; nonlethalDice?: Distribution | undefined } {
    const gentle = use === 'forgotten' ? undefined : this.sumOf(impact, true, Infinity);
    if (!isPlain(impact)) return { parts: this.withExtra(this.settled(impact, gentle, use), impact) };
    const lethal = shift(this.sumOf(impact, false, this.ceiling) ?? point(0), impact.flat ?? 0);
    if (use === 'apart') return { parts: this.withExtra([{ nonlethal: 0, lethal }], impact), nonlethalDice: gentle };
    return { parts: this.withExtra([{ nonlethal: 0, lethal: gentle ? this.add(lethal, gentle) : lethal }], impact) };
  }

  add(a: Distribution, b: Distribution, ceiling = this.ceiling): Distribution {
    this.work.countCells(a.cells.length === 1 || b.cells.length === 1 ? 0 : a.cells.length * b.cells.length);
    return convolve(a, b, ceiling);
  }

  private sumOf({ pools = [] }: Impact, nonlethal: boolean, ceiling: number): Distribution | undefined {
    let sum: Distribution | undefined;
    for (const pool of pools) {
      if (pool.count === 0 || (pool.nonlethal ?? false) !== nonlethal) continue;
      const odds = this.pools.of(pool.count, pool.sides, pool.streak ? passChance(pool.streak) : 0, ceiling);
      sum = sum ? this.add(sum, odds, ceiling) : odds;
    }
    return sum;
  }

  private withExtra(parts: readonly Portion[], { extra }: Impact): readonly Portion[] {
    if (!extra) return parts;
    const key = JSON.stringify(extra);
    const more =
      this.extras.get(key) ??
      extra
        .map((part) => (this.of(part, 'added').parts[0] as Portion).lethal)
        .reduce((sum, part) => this.add(sum, part));
    this.extras.set(key, more);
    return parts.map(({ nonlethal, lethal }) => ({ nonlethal, lethal: this.add(lethal, more) }));
  }

  /** The lethal dice and the flat amount, which together may be below 0. */
  private rolled(impact: Impact): Distribution {
    const [pool] = impact.pools ?? [];
    if (!impact.flatGoesWithDice || !pool?.streak)
      return shift(this.sumOf(impact, false, Infinity) ?? point(0), impact.flat ?? 0);
    const pass = passChance(pool.streak);
    let sum = pass > 0 ? point(0, pass ** pool.count) : undefined;
    for (let left = pass > 0 ? 1 : pool.count; left <= pool.count && pass < 1; left++) {
      this.work.countCells(left * pool.sides * (pool.sides + 8));
      const share = shift(
        plainPool(left, pool.sides, Infinity),
        flatFor(impact, left),
        pass ** (pool.count - left) * (1 - pass),
      );
      sum = sum ? mix([sum, share], Infinity) : share;
    }
    return sum as Distribution;
  }

  private settled(impact: Impact, gentle: Distribution | undefined, use: NonlethalUse): Portion[] {
    const rolled = this.rolled(impact);
    if (rolled.min === rolled.max && !gentle) {
      const { lethal, nonlethal } = settle(impact, rolled.min, 0);
      return [
        { nonlethal: use === 'apart' ? nonlethal : 0, lethal: point(use === 'added' ? lethal + nonlethal : lethal) },
      ];
    }
    if (use === 'apart' && (gentle || impact.conversion)) return this.byNonlethal(impact, rolled, gentle ?? point(0));
    const sum = gentle ? this.add(rolled, gentle, Infinity) : rolled;
    this.work.countCells(sum.cells.length * 30);
    const lethal = mapAmounts(sum, (amount) => {
      const damage = settle(impact, amount, 0);
      return use === 'added' ? damage.lethal + damage.nonlethal : damage.lethal;
    });
    return [{ nonlethal: 0, lethal }];
  }

  private byNonlethal(impact: Impact, rolled: Distribution, gentle: Distribution): Portion[] {
    const shares = new Map<number, Distribution[]>();
    for (let other = gentle.min; other <= gentle.max; other++) {
      this.work.countCells((rolled.max - rolled.min) * 200);
      for (let amount = rolled.min; amount <= rolled.max; amount++) {
        const { lethal, nonlethal } = settle(impact, amount, other);
        const same = shares.get(nonlethal) ?? [];
        same.push(point(lethal, chanceOf(rolled, amount) * chanceOf(gentle, other)));
        shares.set(nonlethal, same);
      }
    }
    return [...shares].map(([nonlethal, same]) => ({ nonlethal, lethal: mix(same, this.ceiling) }));
  }
}
