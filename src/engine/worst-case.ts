import type { Branch, Chain, PreparedFall } from './chain.ts';
import type { Narrator } from './check.ts';
import { type Check, passChance } from './check.ts';
import { lethalNeeded } from './health.ts';
import { type Impact, maxDamageOf } from './impact.ts';
import { type Formula, formulaOf } from './notation.ts';
import { type Details, isFreeFall } from './stage.ts';

export interface ListedCheck {
  readonly check: Check;
  /** It is rolled again until it fails. */
  readonly repeats: boolean;
  /** It is rolled only after a blow of at least this much damage. */
  readonly afterDamage?: number;
}

/** The branches in which every check goes as badly as it can, which is the path with the most rolls on it. */
function failingPath({ forks }: Chain, path: Branch[] = []): Branch[] {
  for (const fork of forks) {
    const branch = fork.find(({ isWorst }) => isWorst) as Branch;
    path.push(branch);
    if (branch.next) failingPath(branch.next, path);
    if (branch.ends || path.at(-1)?.ends) break;
  }
  return path;
}

export function checksOf(chain: Chain): ListedCheck[] {
  const checks: ListedCheck[] = [];
  for (const { checks: rolled, impact, rules } of failingPath(chain)) {
    for (const check of rolled) checks.push({ check, repeats: false });
    for (const { count, streak } of impact?.pools ?? [])
      if (streak && count > 0) checks.push({ check: streak, repeats: true });
    for (const { rule, save } of rules)
      if (save) checks.push({ check: saveAt(save, impact as Impact), repeats: false, afterDamage: rule.damage });
  }
  return checks;
}

/** Whether a check, a knock-out or another creature can change the dice. */
export function isInDoubt({ forks }: Chain): boolean {
  const amountOf = ({ max, next }: Branch): number => max.lethal + max.nonlethal + (next?.damage ?? 0);
  return forks.some((fork) =>
    fork.some(
      (branch) =>
        amountOf(branch) !== amountOf(fork[0] as Branch) ||
        branch.ends !== fork[0]?.ends ||
        branch.impact?.pools?.some(({ streak }) => streak && passChance(streak) < 1) ||
        (branch.next && isInDoubt(branch.next)),
    ),
  );
}

/** The time of a fall in which every check fails. */
export function worstTimeOf({ plan, chain, distance, fall }: PreparedFall, narrator: Narrator): Details | undefined {
  const mayDrift = fall.casting !== undefined || fall.spent.length > 0;
  return plan.time?.(
    distance,
    narrator,
    !mayDrift || failingPath(chain).every(({ outcome }) => isFreeFall(outcome.details)),
  );
}

/** Each blow has a save of its own. */
export function saveAt(save: Check, { at, where }: Impact): Check {
  return { ...save, purpose: where ? `${save.purpose} ${where}` : save.purpose, at: at ?? { key: where ?? '' } };
}

/** The impacts so far, and what they deal at most. */
interface Path {
  readonly earlier?: Path;
  readonly impact?: Impact;
  /** A failed save can put a creature out at any damage. */
  readonly mayHaveFailedSave?: boolean;
  readonly lethal: number;
  readonly nonlethal: number;
}

const START: Path = { lethal: 0, nonlethal: 0 };

/** The damage of the path that can deal the most. */
export function worstFormulaOf({ chain, health, cap }: PreparedFall): Formula {
  const only = chain.forks.length === 1 && chain.forks[0]?.length === 1 ? chain.forks[0][0] : undefined;
  if (only?.impact && !only.next) return formulaOf([withImpact(START, only).impact as Impact], cap?.amount);
  let ended = START;
  const isOut = ({ lethal, nonlethal }: Path): boolean =>
    health !== undefined && lethal >= lethalNeeded(health.putOutBy, nonlethal);
  /** Keeps the worst path of a creature that can still act beside the worst of one that cannot, as either may end worse. */
  const follow = ({ forks }: Chain, start: Path): Path[] => {
    let paths = [start];
    for (const fork of forks) {
      const onward: Path[] = [];
      for (const path of paths) {
        for (const branch of fork) {
          if (branch.chance === 0 || (branch.whenOut === false && isOut(path))) continue;
          if (branch.whenOut && !isOut(path) && !path.mayHaveFailedSave) continue;
          const struck = withImpact(path, branch);
          for (const after of branch.next ? follow(branch.next, struck) : [struck]) {
            const index = onward.findIndex((other) => isOut(other) === isOut(after));
            if (branch.ends) ended = worseOf(ended, after, branch.isWorst);
            else if (index < 0) onward.push(after);
            else onward[index] = worseOf(onward[index] as Path, after, branch.isWorst);
          }
        }
      }
      paths = onward;
    }
    return paths;
  };
  for (const landed of follow(chain, START)) ended = worseOf(ended, landed, true);
  const impacts: Impact[] = [];
  for (let path: Path | undefined = ended; path?.impact; path = path.earlier) impacts.push(path.impact);
  return formulaOf(impacts.reverse(), cap?.amount);
}

function worseOf(held: Path, other: Path, winsTie: boolean): Path {
  const difference = other.lethal + other.nonlethal - held.lethal - held.nonlethal;
  return difference > 0 || (difference === 0 && winsTie) ? other : held;
}

function withImpact(earlier: Path, branch: Branch): Path {
  let { impact, max } = branch;
  if (!impact) return earlier;
  // A streak that cannot fail leaves no dice.
  if (impact.pools?.some(({ streak }) => streak && passChance(streak) === 1)) {
    impact = { ...impact, pools: [], flat: impact.flatGoesWithDice ? 0 : impact.flat };
    max = maxDamageOf(impact);
  }
  const mayHaveFailedSave = earlier.mayHaveFailedSave || branch.rules.some(({ save }) => save);
  return {
    earlier,
    impact,
    mayHaveFailedSave,
    lethal: earlier.lethal + max.lethal,
    nonlethal: earlier.nonlethal + max.nonlethal,
  };
}
