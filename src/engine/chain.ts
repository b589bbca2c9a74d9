import { refuse } from '../input/errors.ts';
import { type Check, facesOf, passAndFailChances, totalOf, worstFace } from './check.ts';
import { type Creature, whyHelpless } from './creature.ts';
import { type CompleteBlowRule, type Health, leastDamageFor } from './health.ts';
import { checkSize, type Damage, diceIn, type Impact, maxDamageOf, NO_DAMAGE } from './impact.ts';
import type { Opportunity } from './leg.ts';
import type { NoticeList } from './notice-list.ts';
import type { Basis, Step } from './results.ts';
import type { Fall, Plan, Subject } from './ruleset.ts';
import type { Outcome, Referee, Stage } from './stage.ts';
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
  readonly outcome: Outcome;
  readonly next: Chain | undefined;
  /** The checks that are rolled in it. */
  readonly checks: readonly Check[];
  /** Each of them went as badly as it can. */
  readonly isWorst: boolean;
}

/** A fall with every stage run for every case. A stage's branches are a fork, which is independent of the others. */
export interface Chain {
  readonly forks: readonly (readonly Branch[])[];
  /** The most of each on any path. */
  readonly dice: number;
  readonly flat: number;
  readonly damage: number;
  readonly nonlethal: number;
  /** Some branch depends on whether a blow has put the creature out. */
  readonly asksState: boolean;
  /** What failed checks can bring. */
  readonly effects: readonly string[];
}

/** One way that the falls of others can go, as far as it matters to one faller. */
export interface Situation {
  readonly chance: number;
  /** By id, for each caster or creature below that is in doubt: whether it can act when it must, and the chance of that. */
  readonly doubts: ReadonlyMap<string, { readonly canAct: boolean; readonly chance: number }>;
  /** The faller is followed only until it casts for the others. */
  readonly endsAtCasting?: boolean;
}

export const CERTAIN: Situation = { chance: 1, doubts: new Map() };

/** A stage with more cases than this has a loop in it. */
const MAX_CASES = 10_000;
const NONE: readonly never[] = [];
const NO_EFFECTS: readonly string[] = NONE;

/** Runs every case of every stage. `earlier` is the most damage so far. */
export function chainOf(stages: readonly Stage[], fall: Fall, work: Work, situation = CERTAIN, earlier = 0): Chain {
  const { health } = fall.faller;
  const chain = {
    forks: [] as Branch[][],
    dice: 0,
    flat: 0,
    damage: 0,
    nonlethal: 0,
    asksState: false,
    effects: NO_EFFECTS,
  };
  const putsOut = health?.blows ? Math.max(1, leastDamageFor(health, health.helplessRank)) : Infinity;
  for (const stage of stages) {
    const { dice, flat, damage, nonlethal } = chain;
    const explorer = new Explorer(fall, situation, earlier + damage >= putsOut);
    const fork: Branch[] = [];
    let goesOn = false;
    do {
      const branch = branchOf(stage, explorer, work, earlier + damage);
      const { impact, max, next } = branch;
      work.countCase(impact?.share !== undefined);
      const total = max.lethal + max.nonlethal;
      chain.dice = Math.max(chain.dice, dice + (impact ? diceIn(impact) : 0) + (next?.dice ?? 0));
      chain.flat = Math.max(chain.flat, flat + Math.min(impact?.flat ?? 0, total) + (next?.flat ?? 0));
      chain.damage = Math.max(chain.damage, damage + total + (next?.damage ?? 0));
      chain.nonlethal = Math.max(chain.nonlethal, nonlethal + maxNonlethal(branch) + (next?.nonlethal ?? 0));
      chain.asksState ||= branch.whenOut !== undefined || (next?.asksState ?? false);
      if (branch.outcome.effects || next?.effects.length)
        chain.effects = [
          ...new Set([...chain.effects, ...(branch.outcome.effects ?? NONE), ...(next?.effects ?? NONE)]),
        ];
      // The search for the best reactions also looks at what follows if one is kept.
      goesOn ||= !branch.ends || branch.outcome.spends !== undefined;
      if (fork.push(branch) > MAX_CASES)
        refuse(['rules'], `A stage has more than ${MAX_CASES} cases. Split it into stages.`);
    } while (explorer.advance());
    chain.forks.push(fork);
    if (!goesOn) break;
  }
  checkSize(chain.dice, chain.flat);
  return chain;
}

/** One chain for all of these cases, each with its chance. The first is the one whose checks are shown. */
export function mixOf<Case extends { readonly chance: number }>(
  cases: readonly Case[],
  chainIn: (each: Case) => Chain,
): Chain {
  const chains = cases.map(chainIn);
  if (chains.length === 1) return chains[0] as Chain;
  const most = (key: 'dice' | 'flat' | 'damage' | 'nonlethal'): number => Math.max(...chains.map((each) => each[key]));
  const fork = cases.map(({ chance }, index): Branch => {
    const [next, isWorst] = [chains[index], index === 0];
    // biome-ignore format: most of it is empty
    return {
      chance, next, isWorst,
      whenOut: undefined, impact: undefined, max: NO_DAMAGE, rules: NONE, ends: false, outcome: {}, checks: NONE,
    };
  });
  const asksState = chains.some((each) => each.asksState);
  return {
    forks: [fork],
    dice: most('dice'),
    flat: most('flat'),
    damage: most('damage'),
    nonlethal: most('nonlethal'),
    asksState,
    effects: [...new Set(chains.flatMap((each) => each.effects))],
  };
}

/** An impact, or none, with its chance. */
export interface Hit {
  readonly impact: Impact | undefined;
  readonly chance: number;
}

/** A stage for a chain alone, which deals one of some hits. They may depend on whether the creature can act. */
export function oneOf(hitsFor: (canAct: boolean) => readonly Hit[]): Stage {
  return (referee) => {
    const hits = hitsFor(referee.canAct());
    return (referee as Explorer).ask(() => [hits, hits.map(({ chance }) => chance), hits[0] as Hit]);
  };
}

function branchOf(stage: Stage, explorer: Explorer, work: Work, earlier: number): Branch {
  const { fall, situation } = explorer;
  const outcome = stage(explorer);
  let { impact, ends = false } = outcome;
  // A helpless creature makes no checks to thin a pool either.
  if (impact?.pools?.some((pool) => pool.streak) && !explorer.canAct())
    impact = { ...impact, pools: impact.pools.map(({ count, sides, nonlethal }) => ({ count, sides, nonlethal })) };
  const max = impact ? maxDamageOf(impact) : NO_DAMAGE;
  const total = max.lethal + max.nonlethal;
  let { chance } = explorer;
  if (outcome.casts !== undefined) {
    // Where the situation says whether this creature casts, only the outcomes that agree with it count.
    const known = situation.doubts.get(fall.faller.id);
    if (known) chance = known.canAct === outcome.casts ? chance / known.chance : 0;
    ends = chance === 0 || situation.endsAtCasting === true;
  }
  return {
    chance,
    whenOut: explorer.whenOut,
    impact: impact && (total > 0 || impact.share || diceIn(impact) > 0) ? impact : undefined,
    max,
    rules: impact ? possibleRules(impact, max.lethal, earlier, fall) : NONE,
    ends,
    outcome,
    next: outcome.next && chainOf(outcome.next, fall, work, situation, earlier + total),
    checks: explorer.checks,
    isWorst: explorer.isWorst,
  };
}

function possibleRules(impact: Impact, damage: number, earlier: number, fall: Fall): readonly PossibleRule[] {
  let rules: readonly PossibleRule[] = NONE;
  for (const rule of fall.faller.health?.blows ?? NONE) {
    if (damage < rule.damage || earlier < rule.earlier || earlier + damage < rule.withEarlier) continue;
    rules = [...rules, { rule, save: rule.save?.(fall), adds: rule.adds?.(impact) ?? 0 }];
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

type Answers<Answer> = readonly [answers: readonly Answer[], chances: readonly number[], worst: Answer];

const IS_OUT: Answers<boolean> = [[false, true], [1, 1], false];

/** Gives each possible answer in turn, so that running a stage again and again visits each of its cases once. */
class Explorer implements Referee {
  readonly fall: Fall;
  readonly situation: Situation;
  chance = 1;
  whenOut: boolean | undefined;
  checks: readonly Check[] = NONE;
  isWorst = true;
  private readonly questions: { readonly all: Answers<unknown>; taken: number }[] = [];
  private asked = 0;
  private readonly mayBeOut: boolean;

  constructor(fall: Fall, situation: Situation, mayBeOut: boolean) {
    this.fall = fall;
    this.situation = situation;
    this.mayBeOut = mayBeOut;
  }

  note(): void {}

  canAct(other?: Creature): boolean {
    if (other) return !other.helpless && this.situation.doubts.get(other.id)?.canAct !== false;
    if (this.fall.faller.helpless) {
      remarkOnHelplessness(this.fall);
      return false;
    }
    if (this.mayBeOut) this.whenOut ??= this.ask(() => IS_OUT);
    return !this.whenOut;
  }

  canDodge(below: Creature): boolean {
    return this.canAct(below);
  }

  passes(check: Check): boolean {
    if (check.who === undefined && !check.isPassive && !this.canAct()) return false;
    this.checks = [...this.checks, check];
    return this.ask((): Answers<boolean> => {
      const [pass, fail] = passAndFailChances(check);
      return pass > 0 && fail > 0 ? [[true, false], [pass, fail], false] : [[pass > 0], [1], pass > 0];
    });
  }

  grade<Grade>(check: Check, judge: (total: number, face: number) => Grade): Grade {
    const gradeOf = (face: number): Grade => judge(totalOf(check, face), face);
    if (check.who === undefined && !this.canAct()) return gradeOf(worstFace(check));
    this.checks = [...this.checks, check];
    return this.ask(() => {
      const { min, ways, allWays } = facesOf(check);
      const [grades, counts]: [Grade[], number[]] = [[], []];
      for (let index = 0; index < ways.length; index++) {
        const grade = gradeOf(min + index);
        let place = grades.lastIndexOf(grade);
        if (place < 0) place = grades.push(grade) - 1;
        counts[place] = (counts[place] ?? 0) + (ways[index] as number);
      }
      return [grades, counts.map((count) => count / allWays), gradeOf(worstFace(check))];
    });
  }

  /** This case's answer to the next question. `all` is called only when the question is new. */
  ask<Answer>(all: () => Answers<Answer>): Answer {
    if (this.asked === this.questions.length) this.questions.push({ all: all(), taken: 0 });
    const question = this.questions[this.asked++] as Explorer['questions'][number];
    const answer = question.all[0][question.taken];
    this.chance *= question.all[1][question.taken] as number;
    this.isWorst &&= answer === question.all[2];
    return answer as Answer;
  }

  /** Moves on to the next case, if there is one. */
  advance(): boolean {
    this.asked = 0;
    this.chance = 1;
    this.whenOut = undefined;
    this.checks = NONE;
    this.isWorst = true;
    for (let last = this.questions.at(-1); last; last = this.questions.at(-1)) {
      if (++last.taken < last.all[0].length) return true;
      this.questions.pop();
    }
    return false;
  }
}

export function remarkOnHelplessness({ faller, remark }: Subject): void {
  const what = 'does nothing to save itself: no jump, check, spell or reaction';
  remark('refused', 'helpless', () => `A creature that is ${whyHelpless(faller)} ${what}.`);
}

/** One creature's fall, with all that is needed to roll it or to work out its odds. */
export interface PreparedFall {
  readonly fall: Fall;
  readonly health: Health | undefined;
  readonly notices: NoticeList;
  /** How the falls of the others can go. The chain holds them all. */
  readonly situations: readonly Situation[];
  readonly plan: Plan;
  /** The plan's stages, with the rules that hold under every ruleset worked in. */
  readonly stages: readonly Stage[];
  readonly chain: Chain;
  readonly cap: Plan['cap'];
  /** How far the creature falls if nothing that it tries works. */
  readonly distance: number;
  /** Steps about the scene itself, such as how metres became feet. */
  readonly opening: readonly Step[];
  /** The reactions that were open to the creature. `fall.spent` has those that it takes. */
  readonly open: readonly Opportunity[];
  basisOf(clause: string): Basis;
  /** Stages that asked the referee nothing. Being pure, they come out the same on every roll. */
  known?: Map<object, { readonly outcome: Outcome; readonly steps: readonly Step[] }>;
}
