import type { PreparedFall } from '../engine/chain.ts';
import { CERTAIN, chainOf, mixOf, type Situation } from '../engine/chain.ts';
import type { Leg } from '../engine/leg.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { Fall } from '../engine/ruleset.ts';
import { floatingPlan, stagesOf } from '../every-game/route.ts';
import type { CheckedScene } from './checked-scene.ts';
import { fallOf, forcedStages, type Ties } from './fall.ts';
import type { FallerPart } from './parts.ts';
import { bestReactions, opportunitiesIn, reactionStages, SPELL } from './reactions.ts';

const ALONE = [CERTAIN];

export interface Surroundings extends Ties {
  readonly notices?: NoticeList;
  /** The reaction that its own spell would take is to go to something else. */
  readonly keepsSpell?: boolean;
  /** How the falls of the others can go. */
  readonly situations?: readonly Situation[] | undefined;
}

/** Prepares one creature's fall from a height: chooses its reactions, plans its stages and runs their cases. */
export function prepareFall(
  scene: CheckedScene,
  part: FallerPart,
  height: number,
  finder: OddsFinder,
  surroundings: Surroundings = {},
): PreparedFall {
  const { situations = ALONE } = surroundings;
  const notices = new NoticeList(surroundings.notices ?? part.notices);
  const whole = fallOf(scene, part, height, surroundings, notices.add);
  const open = opportunitiesIn(whole);

  const planned = (fall: Fall, notices: NoticeList): PreparedFall => {
    const { ruleset, faller, legs, onTheWay } = fall;
    finder.work.countPlan(onTheWay.length);
    const plan = faller.floats ? floatingPlan(fall) : ruleset.plan(fall);
    let stages = faller.floats ? plan.stages : stagesOf(fall, plan);
    if (open.length > 0 || fall.scene.cause)
      stages = [...forcedStages(fall), ...reactionStages(fall, open, part.reaction), ...stages];
    const houseCap = ruleset.house?.cap;
    // biome-ignore format: grouped by topic
    return {
      fall, plan, stages, open, notices, situations,
      health: faller.health,
      chain: chainIn(situations, stages, fall, finder),
      cap: houseCap === undefined ? plan.cap : { amount: houseCap, clause: 'whole-fall-cap' },
      distance: (legs.at(-1) as Leg).bottom,
      opening: scene.opening,
      basisOf: scene.basisOf,
    };
  };
  if (open.length === 0 && !(whole.ruleset.reactions && part.reaction)) return planned(whole, notices);

  const isKept = surroundings.keepsSpell && part.reaction !== SPELL && open[0]?.reaction === SPELL;
  return bestReactions(whole, isKept ? open.slice(1) : open, finder, (spent) => {
    const own = new NoticeList(notices);
    const { faller, casting } = whole;
    const keepsSpell = open.length > 0 && !spent.some(({ reaction }) => reaction === SPELL);
    const fall = {
      ...whole,
      // A ruleset that lists its reactions by name alone reads the choice from the faller.
      faller: { ...faller, reaction: spent[0]?.reaction ?? 'none' },
      casting: keepsSpell && casting?.caster.id === faller.id ? undefined : casting,
      castsAfter: keepsSpell ? undefined : whole.castsAfter,
      spent,
      remark: own.add,
    };
    return planned(fall, own);
  });
}

export function chainIn(
  situations: readonly Situation[],
  stages: PreparedFall['stages'],
  fall: Fall,
  { work }: OddsFinder,
): PreparedFall['chain'] {
  if (situations === ALONE) return chainOf(stages, fall, work);
  return mixOf(situations, (situation) => chainOf(stages, fall, work, situation));
}
