import type { PreparedFall } from '../engine/chain.ts';
import { remarkOnHelplessness } from '../engine/chain.ts';
import type { Opportunity } from '../engine/leg.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareRatings, type Rating } from '../engine/ranking.ts';
import type { Fall, Ruleset } from '../engine/ruleset.ts';
import { noteStage, type Stage } from '../engine/stage.ts';
import { placeOf } from '../every-game/legs.ts';
import { RULESETS } from '../rulesets/built-in.ts';
import { listed } from '../text/words.ts';
import { BestCase, type Picks } from './best-case.ts';

/** The reaction that casts a spell. */
export const SPELL = 'featherFall';

const NONE: readonly never[] = [];

const taken = (picks: Picks): Opportunity[] => picks.filter((pick) => pick !== undefined);
const roundOf = ({ round = 1 }: Opportunity): number => round;

/** The words that follow "react", such as "with Slow Fall". */
function reactionWords(ruleset: Ruleset, reaction: string): string {
  return (
    [ruleset, ...RULESETS].map(({ reactionNames }) => reactionNames?.[reaction]).find(Boolean) ?? `with ${reaction}`
  );
}

/** Such as "with Slow Fall at the ledge after 40 ft". */
export function opportunityWords(ruleset: Ruleset, { reaction, at }: Opportunity): string {
  const where = at && ('bottom' in at ? at.where : `at ${placeOf(at)}`);
  return `${reactionWords(ruleset, reaction)}${where ? ` ${where}` : ''}`;
}

/** The reactions that are open to the faller. A spell is charged to the round in which it is cast. */
export function opportunitiesIn(fall: Fall): readonly Opportunity[] {
  const { ruleset, faller, casting, castsAfter } = fall;
  if (!ruleset.reactions || faller.floats) return NONE;
  const open = ruleset.reactions(fall).map((each) => (typeof each === 'string' ? { reaction: each } : each));
  const after = castsAfter ?? (casting?.caster.id === faller.id ? casting.after : undefined);
  if (after !== undefined) open.unshift({ reaction: SPELL, round: 1 + (ruleset.roundEnds?.(after).length ?? 0) });
  if (faller.helpless && open.length > 0) remarkOnHelplessness(fall);
  if (faller.helpless) return NONE;
  const named = faller.reaction;
  if (named && named !== 'none' && !open.some(({ reaction }) => reaction === named))
    fall.remark(
      'refused',
      'reaction',
      () => `This creature cannot react ${reactionWords(ruleset, named)} in this fall.`,
    );
  return open;
}

/** Whether a reaction that was named takes the round in which the faller would cast for others. */
export function reactsOtherwise(fall: Fall): boolean {
  const open = opportunitiesIn(fall);
  return open.length > 0 && !picksByRound(fall, open).some(([first]) => first?.reaction === SPELL);
}

/** The fall with the best opportunity of each round taken, by the ranking that advice uses. */
export function bestReactions(
  fall: Fall,
  open: readonly Opportunity[],
  finder: OddsFinder,
  prepare: (spent: readonly Opportunity[]) => PreparedFall,
): PreparedFall {
  const rounds = picksByRound(fall, open);
  if (rounds.every(({ length }) => length === 1)) return prepare(taken(rounds.flat()));
  const isSmall = rounds.filter(({ length }) => length > 1).length < 2;
  const bestCase = isSmall ? undefined : BestCase.of(prepare(taken(rounds.flat())), rounds, finder);
  let best: { prepared: PreparedFall; rating: Rating } | undefined;
  const mayWin = (rating: Rating | undefined): boolean => !best || !rating || compareRatings(rating, best.rating) < 0;
  const visit = (picks: Picks): void => {
    const round = rounds[picks.length];
    if (!round) {
      const prepared = prepare(taken(picks));
      const rating = finder.ratingOf(prepared);
      if (mayWin(rating)) best = { prepared, rating };
      return;
    }
    const ways = round.map((pick) => [...picks, pick]);
    const bounded = ways.map((way) => ({ way, bound: ways.length > 1 ? bestCase?.after(way) : undefined }));
    bounded.sort((a, b) => (a.bound && b.bound ? compareRatings(a.bound, b.bound) : 0));
    for (const { way, bound } of bounded) if (mayWin(bound)) visit(way);
  };
  visit([]);
  return best?.prepared as PreparedFall;
}

/** What each round's reaction may go to, the first being preferred on a tie. A reaction that was named comes first. */
function picksByRound({ faller }: Fall, open: readonly Opportunity[]): Picks[] {
  if (faller.reaction === 'none') return [];
  return [...new Set(open.map(roundOf))]
    .sort((a, b) => a - b)
    .map((round): Picks => {
      const all = open.filter((each) => roundOf(each) === round);
      const asked = all.filter(({ reaction }) => reaction === faller.reaction);
      if (asked.length > 0) return asked;
      // Whether a spell is worth its reaction is settled with its moment.
      if (all[0]?.reaction === SPELL) return all.slice(0, 1);
      return all.some(({ neverHurts }) => neverHurts) ? all : [undefined, ...all];
    });
}

/** Says where the reactions go, if there was anything to decide. */
export function reactionStages(
  { ruleset, spent }: Fall,
  open: readonly Opportunity[],
  named: string | undefined,
): Stage[] {
  if (spent.length === open.length) return [];
  const say = (): string => {
    const isNamed = named === (spent[0]?.reaction ?? 'none');
    if (spent.length === 0)
      return `The creature keeps its reaction${isNamed ? '' : ', since using it would not lessen the risk'}.`;
    const uses = spent.map((each) => opportunityWords(ruleset, each));
    const why = isNamed ? '' : ', which leaves the least risk';
    return `Reactions are limited, and the creature reacts ${listed(uses, 'and then')}${why}.`;
  };
  return [noteStage('reaction', say)];
}
