import { chainOf } from '../engine/chain.ts';
import type { Fall, Leg, Opportunity } from '../engine/fall.ts';
import { healthOf } from '../engine/health.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { PreparedFall } from '../engine/prepared-fall.ts';
import { compareRisks } from '../engine/ranking.ts';
import { floatingPlan, stagesOf } from '../every-game/route.ts';
import { NoticeList } from '../explain/notices.ts';
import { feet } from '../text/words.ts';
import type { CheckedScene } from './checked-scene.ts';
import { fallOf, forcedStages, remarkOnHelplessness } from './fall.ts';
import { type CheckedFaller, subjectOf, withKeys } from './fallers.ts';
import { chooseReactions, reactionStages } from './reactions.ts';

const NONE: readonly never[] = [];

/** Prepares one creature's fall from a height: chooses its reactions, plans its stages and runs their cases. */
export function prepareFall(
  scene: CheckedScene,
  checked: CheckedFaller,
  height: number,
  notices: NoticeList,
  finder: OddsFinder,
): PreparedFall {
  const usual = withReactions(scene, checked, height, undefined, finder, notices);
  const moments = earlierMoments(usual);
  if (moments.length === 0) return usual;
  let best = { prepared: usual, risk: finder.riskOf(usual), castAfter: moments[0] as number };
  for (const castAfter of moments) {
    const prepared = withReactions(scene, checked, height, castAfter, finder, new NoticeList());
    const risk = finder.riskOf(prepared);
    if (compareRisks(risk, best.risk) < 0) best = { prepared, risk, castAfter };
  }
  if (best.prepared === usual) return usual;
  const { castAfter } = best;
  notices.replace(
    'assumed',
    'spell-timing',
    () => `The spell cannot last past every impact, so it is cast where it helps most: after ${feet(castAfter)}.`,
  );
  return withReactions(scene, checked, height, castAfter, finder, notices);
}

/** The impacts that come before a Feather Fall which is cast late. Casting it just before one of them may be better. */
function earlierMoments({ fall: { casting, legs }, plan }: PreparedFall): readonly number[] {
  if (legs.length < 2 || !casting?.isOwn || casting.spell.effect !== 'featherFall' || casting.spell.after !== undefined)
    return NONE;
  const [late = 0] = plan.castingMoments?.() ?? [];
  return legs.map(({ bottom }) => bottom).filter((bottom) => bottom < late);
}

function withReactions(
  scene: CheckedScene,
  given: CheckedFaller,
  height: number,
  castAfter: number | undefined,
  finder: OddsFinder,
  notices: NoticeList,
): PreparedFall {
  const checked = castAfter === undefined ? given : withKeys(given, { castAfter });
  const fall = fallOf(scene, checked, height, notices);
  const { ruleset, faller } = fall;
  if (!ruleset.reactions || faller.floats) return planned(scene, checked, fall, NONE, false, finder);
  const offered = ruleset
    .reactions(fall)
    .map((each): Opportunity => (typeof each === 'string' ? { reaction: each } : each));
  if (faller.helpless && offered.length > 0) remarkOnHelplessness(fall, checked.health);
  const open = faller.helpless ? NONE : checked.hasReacted ? offered.filter(({ round = 1 }) => round > 1) : offered;
  if (open.length === 0 && (faller.helpless || faller.reaction === undefined))
    return planned(scene, checked, fall, NONE, false, finder);
  const spending = (spent: readonly Opportunity[], remark: Fall['remark']): Fall => {
    // A ruleset that lists its reactions by name alone reads the choice from the faller.
    const reaction = spent[0]?.reaction ?? 'none';
    return { ...fall, faller: reaction === faller.reaction ? faller : { ...faller, reaction }, spent, remark };
  };
  const { spent, isCut } = chooseReactions(fall, open, (tried) =>
    finder.riskOf(planned(scene, checked, spending(tried, new NoticeList().add), NONE, false, finder)),
  );
  return planned(scene, checked, spending(spent, notices.add), open, isCut, finder);
}

function planned(
  scene: CheckedScene,
  { health }: CheckedFaller,
  fall: Fall,
  open: readonly Opportunity[],
  isSearchCut: boolean,
  { work }: OddsFinder,
): PreparedFall {
  const { ruleset, faller, legs } = fall;
  const plan = faller.floats ? floatingPlan(fall) : ruleset.plan(fall);
  let stages = faller.floats ? plan.stages : stagesOf(fall, plan);
  if (open.length > 0 || fall.scene.cause) stages = [...forcedStages(fall), ...reactionStages(fall, open), ...stages];
  const houseCap = ruleset.house?.cap;
  const forgo = (): void => remarkOnHelplessness(fall, health);
  return {
    fall,
    health,
    forgo,
    plan,
    stages,
    chain: chainOf(stages, { fall, health, forgo }, work),
    cap: houseCap === undefined ? plan.cap : { amount: houseCap, clause: 'whole-fall-cap' },
    distance: (legs.at(-1) as Leg).bottom,
    opening: scene.opening,
    open,
    isSearchCut,
    basisOf: scene.basisOf,
    healthOf: (other) => healthOf(subjectOf(fall, fall.scene, other, () => {})),
  };
}
