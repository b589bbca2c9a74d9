import { refuse } from '../input/errors.ts';
import type { Check } from './check.ts';
import { Explorer } from './explorer.ts';
import type { Fall } from './fall.ts';
import { type CompleteBlowRule, type Health, leastDamageFor } from './health.ts';
import { checkSize, type Damage, diceIn, type Impact, maxDamageOf, NO_DAMAGE } from './impact.ts';
import type { Details, Stage } from './stage.ts';
import type { Work } from './work.ts';

/** A blow rule that one impact is large enough to set off. */
export interface PossibleRule {
  readonly rule: CompleteBlowRule;
  readonly save: Check | undefined;
  readonly adds: number;
}

/** One way that a stage can turn out. */
export interface Branch {
  readonly chance: number;
  /** Set if the branch is only for a creature that a blow has put out, or only for one that can still act. */
  readonly whenOut: boolean | undefined;
  /** Absent if it cannot deal damage. */
  readonly impact: Impact | undefined;
  readonly max: Damage;
  readonly rules: readonly PossibleRule[];
  readonly ends: boolean;
  readonly details: Details | undefined;
  readonly next: Chain | undefined;
  /** The checks that are rolled in it. */
  readonly checks: readonly Check[];
  /** Each of them went as badly as it can. */
  readonly isWorst: boolean;
}

/** The most of each on any path. */
interface Size {
  dice: number;
  flat: number;
  damage: number;
  nonlethal: number;
}

/** A fall with every stage run for every case. A stage's branches are a fork, which is independent of the others. */
export interface Chain extends Readonly<Size> {
  readonly forks: readonly (readonly Branch[])[];
  /** Some branch depends on whether a blow has put the creature out. */
  readonly asksState: boolean;
}

/** As much of a prepared fall as its chain is made from. */
export interface FallInChain {
  readonly fall: Fall;
  readonly health: Health | undefined;
  /** Called when a creature that began helpless would have done something. */
  forgo(): void;
}

/** A stage with more cases than this has a loop in it. */
const MAX_CASES = 10_000;
const NONE: readonly never[] = [];

/** Runs every case of every stage, which is also when a rule's notices are made. `earlier` is the most damage so far. */
export function chainOf(stages: readonly Stage[], context: FallInChain, work: Work, earlier = 0): Chain {
  const { health } = context;
  const chain = { forks: [] as Branch[][], dice: 0, flat: 0, damage: 0, nonlethal: 0, asksState: false };
  for (const stage of stages) {
    const { dice, flat, damage, nonlethal } = chain;
    const soFar = earlier + damage;
    const mayBeOut = soFar > 0 && health?.blows !== undefined && soFar >= leastDamageFor(health, health.helplessRank);
    const explorer = new Explorer(context, mayBeOut);
    const fork: Branch[] = [];
    let goesOn = false;
    do {
      work.countCase();
      const branch = branchOf(stage, explorer, context, work, soFar);
      const { impact, max, next } = branch;
      chain.dice = Math.max(chain.dice, dice + (impact ? diceIn(impact) : 0) + (next?.dice ?? 0));
      chain.flat = Math.max(
        chain.flat,
        flat + Math.min(impact?.flat ?? 0, max.lethal + max.nonlethal) + (next?.flat ?? 0),
      );
      chain.damage = Math.max(chain.damage, damage + max.lethal + max.nonlethal + (next?.damage ?? 0));
      chain.nonlethal = Math.max(chain.nonlethal, nonlethal + maxNonlethal(branch) + (next?.nonlethal ?? 0));
      chain.asksState ||= branch.whenOut !== undefined || (next?.asksState ?? false);
      goesOn ||= !branch.ends;
      if (fork.push(branch) > MAX_CASES)
        refuse(['rules'], `A stage has more than ${MAX_CASES} cases. Split it into stages.`);
    } while (explorer.advance());
    chain.forks.push(fork);
    if (!goesOn) break;
  }
  checkSize(chain.dice, chain.flat);
  return chain;
}

function branchOf(stage: Stage, explorer: Explorer, context: FallInChain, work: Work, earlier: number): Branch {
  const outcome = stage(explorer);
  let { impact } = outcome;
  // A helpless creature makes no checks to thin a pool either.
  if (impact?.pools?.some((pool) => pool.streak) && !explorer.canAct()) impact = withoutStreaks(impact);
  const max = impact ? maxDamageOf(impact) : NO_DAMAGE;
  const total = max.lethal + max.nonlethal;
  const { chance, whenOut, checks, isWorst } = explorer;
  return {
    chance,
    whenOut,
    impact: impact && (total > 0 || impact.share || diceIn(impact) > 0) ? impact : undefined,
    max,
    rules: impact && context.health?.blows ? possibleRules(impact, max.lethal, earlier, context) : NONE,
    ends: outcome.ends ?? false,
    details: outcome.details,
    next: outcome.next && chainOf(outcome.next, context, work, earlier + total),
    checks,
    isWorst,
  };
}

function withoutStreaks(impact: Impact): Impact {
  return { ...impact, pools: impact.pools?.map(({ count, sides, nonlethal }) => ({ count, sides, nonlethal })) };
}

function possibleRules(impact: Impact, damage: number, earlier: number, { fall, health }: FallInChain): PossibleRule[] {
  const rules: PossibleRule[] = [];
  for (const rule of health?.blows ?? NONE) {
    if (damage < rule.damage || earlier < rule.earlier || earlier + damage < rule.withEarlier) continue;
    rules.push({ rule, save: rule.save?.(fall), adds: rule.adds?.(impact) ?? 0 });
  }
  return rules;
}

/** A bound. Adjustments can leave more non-lethal damage beside a low lethal roll than beside the highest. */
function maxNonlethal({ impact, max }: Branch): number {
  const isMixed = impact?.pools?.some(({ count, nonlethal }) => nonlethal && count > 0);
  return isMixed && (impact?.adjustments?.length || (impact?.flat ?? 0) < 0)
    ? max.lethal + max.nonlethal
    : max.nonlethal;
}
