import type { Check } from '../../engine/check.ts';
import type { Creature } from '../../engine/creature.ts';
import type { Drop, Leg } from '../../engine/leg.ts';
import type { Roller } from '../../engine/ruleset.ts';
import { NOTHING, type Stage } from '../../engine/stage.ts';
import { caughtAt, fallenIn, type Handhold, type Landing, placeOf } from '../../every-game/legs.ts';
import { explained, type Occasion, skillCheck } from '../../every-game/skill-check.ts';
import { snap } from '../../input/length.ts';
import { findName } from '../../input/names.ts';
import { feet, formatNumber, listed, signed } from '../../text/words.ts';
import { depthNeeded, noteDepthRounding } from '../common/dive.ts';
import type { HalfFall, HalfSubject } from './definition.ts';

const SWING = 5;
const USUAL_CLIMB_DC = 20;
const AIM_INCREMENT = 5;
const DIVE = { depth: 10, depthPer: 100, dcPer: 10 };

/** Every check of this game takes Favored Terrain, and the ruling on natural rolls. */
export function rollsCheck(plain: Check, { creature, skill }: Roller, subject: HalfSubject): Check {
  let check = plain;
  const terrain = favoredTerrainOf(creature, subject);
  const bonus = terrain && (creature.favoredTerrain?.[terrain] as Record<string, number> | undefined)?.[skill ?? ''];
  if (bonus) {
    check = explained(
      { ...check, bonus: check.bonus + bonus },
      'terrain-names',
      () => `The scene's terrain matches the Favored Terrain "${terrain}".`,
    );
    check = explained(check, 'favored-terrain', () => `Favored Terrain adds ${signed(bonus)} to ${plain.skill}.`);
  }
  if (subject.rulings.naturals === 'plain') return check;
  return explained(
    { ...check, swing: SWING },
    'naturals',
    () => `A natural 1 takes ${SWING} off the roll, and a natural 20 adds ${SWING}.`,
  );
}

/** Says so if the scene's terrain does nothing for this faller's Favored Terrain, or for anyone. */
export function remarkOnTerrain(subject: HalfSubject): void {
  const { fallers = [], bystanders = [] } = subject.scene.given;
  const everyone = [...fallers, ...fallers.flatMap(({ allies = [] }) => allies), ...bystanders];
  if (everyone.some((creature) => 'favoredTerrain' in creature)) favoredTerrainOf(subject.faller, subject);
  else
    subject.remark(
      'ignored',
      'terrain',
      () => 'The terrain counts only for a Favored Terrain, and nobody in this fall has one.',
      [],
    );
}

/** The one that matches the scene. If the creature has only others, a notice says so. */
function favoredTerrainOf(
  { favoredTerrain, label }: Creature,
  { scene: { terrain }, remark, faller }: HalfSubject,
): string | undefined {
  const names = favoredTerrain ? Object.keys(favoredTerrain) : [];
  const name = terrain === undefined ? undefined : findName(terrain, names);
  if (name === undefined && names.length > 0) {
    remark('ignored', `terrain ${label}`, () => {
      const why = terrain === undefined ? 'no terrain was given' : `the terrain is ${terrain}`;
      return `${label === faller.label ? 'The' : `${label}'s`} Favored Terrain (${listed(names)}) does not count, as ${why}.`;
    });
  }
  return name;
}

/** The two ways to catch hold of something, or of somebody. */
export function catchCheck(
  fall: HalfFall,
  { dcShift, climbDc }: Pick<Creature, 'dcShift' | 'climbDc'>,
  occasion: Occasion,
): Check {
  const { catchAthleticsDc, catchReflexDc } = fall.parameters;
  const shift = dcShift ?? (climbDc ?? USUAL_CLIMB_DC) - USUAL_CLIMB_DC;
  const check = skillCheck(
    fall,
    [
      { skill: 'athletics', dc: catchAthleticsDc + shift },
      { skill: 'reflex', dc: catchReflexDc + shift },
    ],
    occasion,
  );
  if (climbDc === undefined) return check;
  if (dcShift === undefined)
    return explained(check, 'climb-dc', () => `A Climb DC of ${climbDc} moves both DCs by ${signed(shift)}.`);
  fall.remark('ignored', 'climbDc', () => 'Where a DC shift is given, it counts in place of the Climb DC.');
  return check;
}

export function catchHold(fall: HalfFall, leg: Leg, hold: Handhold): Stage {
  const { catchHarmlessUpTo, catchFeetPerPoint } = fall.parameters;
  const check = catchCheck(fall, hold, {
    clause: 'catch',
    purpose: `to catch ${placeOf(hold)}`,
    at: hold,
    named: fall.faller.catchWith,
  });
  const fallen = fallenIn(leg, hold.after);
  return (referee) => {
    if (!referee.passes(check)) return NOTHING;
    if (fallen <= catchHarmlessUpTo) {
      referee.note('catch-damage', () => `A catch within ${feet(catchHarmlessUpTo)} ends the fall with no damage.`);
      return caughtAt(hold);
    }
    const exact = snap(fallen / catchFeetPerPoint);
    const flat = fall.rulings.catchRounding === 'up' ? Math.ceil(exact) : Math.floor(exact);
    referee.note(
      'catch-damage',
      () => `A catch after ${feet(fallen)} deals 1 per ${feet(catchFeetPerPoint)}: ${formatNumber(exact)} damage.`,
    );
    if (flat !== exact)
      referee.note('catch-rounding', () => `That is rounded ${fall.rulings.catchRounding} to ${flat}.`);
    return caughtAt(hold, { flat });
  };
}

/** Rolls the aim, then goes on with the stages that depend on the feet that it negates. */
export function aim(fall: HalfFall, stagesFor: (aimed: number) => Stage[]): Stage {
  const occasion = { clause: 'aim', purpose: 'to aim the jump', named: fall.faller.aimWith };
  const check = skillCheck(fall, [{ skill: 'acrobatics' }, { skill: 'athletics' }], occasion);
  const negated = (total: number): number => Math.max(0, Math.floor(total / AIM_INCREMENT) * AIM_INCREMENT);
  const say = (aimed: number): string =>
    aimed > 0 ? `In full fives, that negates ${feet(aimed)}.` : 'That negates nothing.';
  return (referee) => ({ next: stagesFor(referee.grade(check, negated, say)) });
}

export function diveDepth({ rulings, parameters }: HalfFall, { fallen }: Drop): number {
  return Math.min(parameters.diveMostDepth, depthNeeded(fallen, DIVE.depth, DIVE.depthPer, rulings.diveDepth));
}

/** The last landing as a dive. `missed` is the ordinary landing in water. */
export function dive(fall: HalfFall, missed: Landing): Landing {
  const { diveDc, diveDcRisesPast, diveMostDepth } = fall.parameters;
  return (referee, drop) => {
    const { fallen } = drop;
    const underwater = diveDepth(fall, drop);
    const steps = snap(Math.max(0, fallen - diveDcRisesPast) / DIVE.dcPer);
    referee.note(
      'dive-depth',
      () => `A dive of ${feet(fallen)} needs ${feet(underwater)} of depth, and ends that far down.`,
    );
    if (fallen % DIVE.depthPer !== 0 && fallen < (diveMostDepth * DIVE.depthPer) / DIVE.depth) {
      noteDepthRounding(referee, DIVE.depth, DIVE.depthPer, fall.rulings.diveDepth);
    }
    referee.note(
      'dive',
      () => `A dive is DC ${diveDc}, +1 per ${feet(DIVE.dcPer)} past ${feet(diveDcRisesPast)}. A pass means no damage.`,
    );
    if (!Number.isInteger(steps))
      referee.note('dive-scope', () => `Only full steps of ${feet(DIVE.dcPer)} raise the DC.`);
    const check = skillCheck(fall, [{ skill: 'athletics', dc: diveDc + Math.floor(steps) }], {
      clause: 'dive',
      purpose: 'to dive',
    });
    if (referee.passes(check)) return { details: { underwater }, event: 'A clean dive.' };
    referee.note('dive-scope', () => 'A missed dive is an ordinary landing in water.');
    return { impact: missed(referee, drop).impact, details: { underwater }, event: 'The dive fails.' };
  };
}
