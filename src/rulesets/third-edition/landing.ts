import type { Narrator } from '../../engine/check.ts';
import { amountAt } from '../../engine/curve.ts';
import type { Impact, Pool } from '../../engine/impact.ts';
import type { Drop } from '../../engine/leg.ts';
import type { OwnDetails, Referee } from '../../engine/stage.ts';
import { damageFor, dealsDamage, impactOfPools, shorten } from '../../every-game/damage.ts';
import { halvedByFeatures } from '../../every-game/features.ts';
import type { Landing } from '../../every-game/legs.ts';
import { skillCheck } from '../../every-game/skill-check.ts';
import { capitalized, feet } from '../../text/words.ts';
import { assumeDepth, depthNeeded, diveRefusal, noteDepthRounding } from '../common/dive.ts';
import type { Edition, ThirdFall } from './definition.ts';

const STEP = 10;
const FREE_IN_WATER = 20;
const NONLETHAL_IN_WATER = 20;
const UPRIGHT_MARGIN = 5;
const SLOW_FALL = { fromLevel: 4, anyDistanceFromLevel: 20 };
const DIVE = { depth: 10, depthPer: 30, dc: 5, dcPer: 50 };

/** Slow Fall, then the check to land well, then the dice by the surface. */
export function landing(fall: ThirdFall, edition: Edition, jumps: boolean): Landing {
  return (referee, drop) => {
    const { surface } = drop;
    const isDeep = isDeepWater(fall, referee, drop);
    let distance = slowFall(fall, referee, drop.distance);
    let details: OwnDetails | undefined;
    if (isDeep ? distance >= FREE_IN_WATER + STEP : dealsDamage(amountAt(fall.curve, distance, surface.class))) {
      const clause = jumps && !isDeep ? 'jump' : 'tumble';
      const { passes, prone } = landWell(fall, edition, referee, drop, clause);
      if (passes) distance = shorten(referee, clause, distance, STEP, () => 'Landing well');
      if (prone) details = { prone };
    }
    distance = halvedByFeatures(fall, referee, distance);
    return {
      impact: isDeep
        ? intoWater(fall, referee, drop, distance, jumps)
        : ontoGround(fall, referee, drop, distance, jumps),
      details,
    };
  };
}

function isDeepWater(fall: ThirdFall, narrator: Narrator, { surface }: Drop): boolean {
  const { deepWater } = fall.parameters;
  if (surface.class === 'soft' && surface.depth !== undefined)
    fall.remark('ignored', 'depth', () => 'The depth of soft ground does not matter here.');
  if (surface.class !== 'water') return false;
  if (surface.depth === undefined) assumeDepth(fall);
  if ((surface.depth ?? Infinity) >= deepWater) return true;
  narrator.note('water-scope', () => `Water under ${feet(deepWater)} deep counts as firm ground.`);
  return false;
}

/** It takes off 20 ft at level 4, 10 ft more at each even level, and any distance at level 20. */
function slowFall(fall: ThirdFall, referee: Referee, distance: number): number {
  const { monkLevel } = fall.faller;
  if (monkLevel < SLOW_FALL.fromLevel || !fall.scene.besideWall || distance === 0 || !referee.canAct()) return distance;
  if (fall.scene.given.besideWall === undefined) {
    fall.remark('assumed', 'wall', () => "Slow Fall needs a wall within arm's reach, and one is taken to be there.");
  }
  const by = monkLevel >= SLOW_FALL.anyDistanceFromLevel ? Infinity : Math.floor(monkLevel / 2) * STEP;
  return shorten(referee, 'slow-fall', distance, by, () => `Slow Fall at monk level ${monkLevel}`);
}

function landWell(
  fall: ThirdFall,
  { jumpSkill, tumbleSkill, tumbles }: Edition,
  referee: Referee,
  { where, at }: Drop,
  clause: 'jump' | 'tumble',
): { passes: boolean; prone?: boolean } {
  const { acrobatics, helpless } = fall.faller;
  const isUntrained = tumbles && acrobatics === undefined;
  if (clause === 'tumble' && (!tumbles || isUntrained)) {
    if (isUntrained && !helpless)
      fall.remark(
        'assumed',
        'tumble',
        () => 'Tumble needs training and no Acrobatics bonus was given, so it is left out.',
        [],
      );
    return { passes: false };
  }
  const dc = fall.parameters.jumpDc;
  const occasion = {
    clause,
    purpose: where ? `to land well ${where}` : 'to land well',
    at: at ?? { key: where ?? '' },
  };
  const check = skillCheck(
    fall,
    [{ skill: 'acrobatics', called: clause === 'jump' ? jumpSkill : tumbleSkill, dc }],
    occasion,
  );
  if (!isUntrained || fall.faller.featureRows.some(({ upright }) => upright)) return { passes: referee.passes(check) };
  const upright = dc + UPRIGHT_MARGIN;
  const grade = referee.grade(
    check,
    (total) => (total >= upright ? 'upright' : total >= dc ? 'pass' : 'fail'),
    (found) => (found === 'fail' ? 'Fail.' : 'Pass.'),
  );
  if (grade !== 'upright')
    referee.note('prone', () => `An untrained jumper lands prone unless the check totals ${upright}.`);
  return { passes: grade !== 'fail', prone: grade !== 'upright' };
}

function ontoGround(
  fall: ThirdFall,
  narrator: Narrator,
  { surface, where, at }: Drop,
  distance: number,
  jumps: boolean,
): Impact {
  const { count, sides, flat } = damageFor(fall, narrator, distance, surface.class);
  let nonlethal = 0;
  if (jumps && count > nonlethal) {
    nonlethal++;
    narrator.note('jump', () => 'A deliberate jump makes the first die non-lethal.');
  }
  if (surface.class === 'soft' && count > nonlethal) {
    nonlethal++;
    narrator.note(
      'soft',
      () => `${capitalized(surface.material)} is soft, which makes ${jumps ? 'one more' : 'one'} die non-lethal.`,
    );
  }
  const pools = [
    { count: nonlethal, sides, nonlethal: true },
    { count: count - nonlethal, sides },
  ];
  return impactOfPools(fall, pools, flat, { where, at });
}

function intoWater(fall: ThirdFall, narrator: Narrator, { where, at }: Drop, distance: number, jumps: boolean): Impact {
  const count = Math.floor(Math.min(Math.max(0, distance - FREE_IN_WATER), NONLETHAL_IN_WATER) / STEP);
  const gentle: Pool = { count, sides: 3, nonlethal: true };
  narrator.note('water', () => {
    const next = count > 0 ? `, and the next ${feet(count * STEP)} deal ${count}d3 non-lethal` : '';
    return `In deep water the first ${feet(FREE_IN_WATER)} are free${next}.`;
  });
  if (jumps) narrator.note('water-scope', () => "The rule for deep water takes the place of a jump's benefits.");
  const rest = distance - FREE_IN_WATER - NONLETHAL_IN_WATER;
  if (rest <= 0) return impactOfPools(fall, [gentle], 0, { where, at });
  const amount = damageFor(fall, narrator, rest, 'water');
  return impactOfPools(fall, [gentle, { count: amount.count, sides: amount.sides }], amount.flat, { where, at });
}

/** A pass means no damage. Otherwise, or if the water is too shallow, the `ordinary` landing follows. */
export function dive(fall: ThirdFall, { tumbleSkill, tumbles }: Edition, ordinary: Landing): Landing {
  const { diveDepth } = fall.rulings;
  return (referee, drop) => {
    const { fallen } = drop;
    const needed = Math.max(fall.parameters.deepWater, depthNeeded(fallen, DIVE.depth, DIVE.depthPer, diveDepth));
    const refusal = diveRefusal(fall, drop, needed, 'a jump');
    if (refusal) referee.note('dive-refused', refusal);
    if (refusal || !referee.canAct()) return ordinary(referee, drop);
    referee.note('dive', () => `A dive of ${feet(fallen)} needs ${feet(needed)} of depth. A pass means no damage.`);
    if (fallen % DIVE.depthPer !== 0) noteDepthRounding(referee, DIVE.depth, DIVE.depthPer, diveDepth);
    const dc = fall.parameters.diveDc + DIVE.dc * Math.floor(fallen / DIVE.dcPer);
    const tumble =
      tumbles && fall.faller.acrobatics === undefined ? [] : [{ skill: 'acrobatics', called: tumbleSkill, dc }];
    const check = skillCheck(fall, [{ skill: 'athletics', called: 'Swim', dc }, ...tumble], {
      clause: 'dive',
      purpose: 'to dive',
    });
    return referee.passes(check)
      ? { event: 'A clean dive.' }
      : { ...ordinary(referee, drop), event: 'The dive fails.' };
  };
}
