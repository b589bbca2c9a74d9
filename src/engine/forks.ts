import type { Branch, Chain } from './chain.ts';
import { type Check, passChance } from './check.ts';
import { type Impact, isPlain, type Pool } from './impact.ts';

/** Leaves out forks that change nothing, and makes one of certain ones, so that a hundred ledges cost one pool. */
export function joinedForks({ forks }: Chain): readonly (readonly Branch[])[] {
  if (forks.length < 2) return forks;
  const joined: (readonly Branch[])[] = [];
  for (const fork of forks) {
    if (fork.every(({ impact, ends, next, chance }) => !impact && !ends && !next && chance <= 1)) continue;
    const both = join(joined.at(-1), fork);
    if (both) joined[joined.length - 1] = [both];
    else joined.push(fork);
  }
  return joined;
}

/** The impact of a fork with one branch, if it is a mere sum that no blow rule looks at. */
function plainSumOf(fork: readonly Branch[] | undefined): Impact | undefined {
  if (fork?.length !== 1) return undefined;
  const { impact, rules, next } = fork[0] as Branch;
  return impact && isPlain(impact) && !impact.extra && !impact.share && rules.length === 0 && !next
    ? impact
    : undefined;
}

function join(earlier: readonly Branch[] | undefined, later: readonly Branch[]): Branch | undefined {
  const first = plainSumOf(earlier);
  const second = first && plainSumOf(later);
  if (!first || !second) return undefined;
  const pools: Pool[] = [...(first.pools ?? [])];
  for (const pool of second.pools ?? []) {
    const index = pools.findIndex(
      (other) => other.sides === pool.sides && !other.nonlethal === !pool.nonlethal && !other.streak && !pool.streak,
    );
    const same = pools[index];
    if (same) pools[index] = { count: same.count + pool.count, sides: pool.sides, nonlethal: pool.nonlethal };
    else pools.push(pool);
  }
  return { ...(later[0] as Branch), impact: { pools, flat: (first.flat ?? 0) + (second.flat ?? 0) } };
}

/** Branches that differ only in their lethal dice can be added to the earlier damage in one sum. */
export function groupsOf(fork: readonly Branch[]): (readonly [Branch, ...Branch[]])[] {
  const groups: [Branch, ...Branch[]][] = [];
  for (const branch of fork) {
    const group = groups.find(([first]) => differsOnlyInDice(first, branch));
    // The first of a group has the most blow rules, which then hold all of the others'.
    if (group) group[branch.rules.length > group[0].rules.length ? 'unshift' : 'push'](branch);
    else groups.push([branch]);
  }
  return groups;
}

function differsOnlyInDice(a: Branch, b: Branch): boolean {
  const nonlethalDice = ({ impact }: Branch): string | undefined =>
    impact?.pools && isPlain(impact) && !impact.share && !impact.isCritical
      ? impact.pools
          .flatMap(({ count, sides, nonlethal }) => (nonlethal && count > 0 ? `${count}d${sides}` : []))
          .join()
      : undefined;
  if (a.whenOut !== b.whenOut || a.ends !== b.ends || a.next || b.next) return false;
  const [fewer, more] = a.rules.length < b.rules.length ? [a.rules, b.rules] : [b.rules, a.rules];
  const hasRulesOf = fewer.every(({ rule, adds }) => more.some((other) => other.rule === rule && other.adds === adds));
  return hasRulesOf && nonlethalDice(a) !== undefined && nonlethalDice(a) === nonlethalDice(b);
}

/** Whether two forks hold the same numbers, whatever their words. */
export function isSameFork(a: readonly Branch[], b: readonly Branch[]): boolean {
  return a === b || allMatch(a, b, isSameBranch);
}

function allMatch<Item>(
  ours: readonly Item[] = [],
  theirs: readonly Item[] = [],
  isSame: (a: Item, b: Item) => boolean,
): boolean {
  return ours.length === theirs.length && ours.every((item, index) => isSame(item, theirs[index] as Item));
}

function passChanceOf(check: Check | undefined): number | undefined {
  return check && passChance(check);
}

function isSameBranch(a: Branch, b: Branch): boolean {
  return (
    a.chance === b.chance &&
    a.whenOut === b.whenOut &&
    a.ends === b.ends &&
    (a.impact && b.impact ? isSameImpact(a.impact, b.impact) : a.impact === b.impact) &&
    allMatch(
      a.rules,
      b.rules,
      (x, y) => x.rule === y.rule && x.adds === y.adds && passChanceOf(x.save) === passChanceOf(y.save),
    ) &&
    allMatch(a.next?.forks, b.next?.forks, isSameFork)
  );
}

function isSameImpact(a: Impact, b: Impact): boolean {
  return (
    a.flat === b.flat &&
    a.flatGoesWithDice === b.flatGoesWithDice &&
    a.conversion?.oneIn === b.conversion?.oneIn &&
    allMatch(a.extra, b.extra, isSameImpact) &&
    allMatch(
      a.pools,
      b.pools,
      (x, y) =>
        x.count === y.count &&
        x.sides === y.sides &&
        x.nonlethal === y.nonlethal &&
        passChanceOf(x.streak) === passChanceOf(y.streak),
    ) &&
    allMatch(a.adjustments, b.adjustments, (x, y) => x.kind === y.kind && x.amount === y.amount && x.over === y.over)
  );
}
