import type { Creature } from '../../engine/creature.ts';
import type { Leg } from '../../engine/leg.ts';
import type { Plan, SpellRules, Subject } from '../../engine/ruleset.ts';
import { NOTHING, type Stage } from '../../engine/stage.ts';
import { caughtAt, grabbedBy, type Handhold, placeOf, stagesAlong } from '../../every-game/legs.ts';
import { explained, skillCheck } from '../../every-game/skill-check.ts';
import { reachByLevel, spellMoment } from '../../every-game/spells.ts';
import { sizesAboveMedium } from '../../scene/creature.ts';
import { capitalized } from '../../text/words.ts';
import { climbDcOf } from '../common/open-games.ts';
import type { Edition, ThirdFall } from './definition.ts';
import { dive, landing } from './landing.ts';

const PULLED_OFF_MARGIN = 5;

/** A Large creature counts as two targets, a Huge one as four, and so on. */
export function spells({ remark }: Subject): SpellRules {
  return {
    name: 'Feather Fall',
    targetsFor: (creature) => 2 ** Math.max(0, sizesAboveMedium(creature)),
    reach(level) {
      if (level === undefined) remark('assumed', 'casterLevel', () => 'No caster level was given, so it is 1.');
      return reachByLevel(level ?? 1);
    },
  };
}

/** The order of rolls: allies' catches; spells and handholds as they are reached; then each landing. */
export function plan(fall: ThirdFall, edition: Edition, beforeImpact?: (leg: Leg) => Stage | undefined): Plan {
  const ordinary = (part: Leg): ReturnType<typeof landing> =>
    landing(fall, edition, fall.intent !== 'fall' && part.top === 0);
  const leg = (part: Leg): Stage[] =>
    stagesAlong(fall, part, {
      spell,
      catchAt: (hold) => catchHold(fall, hold),
      beforeImpact: beforeImpact?.(part),
      landing: fall.intent === 'dive' && part.kind === 'landing' ? dive(fall, edition, ordinary(part)) : ordinary(part),
    });
  const spell = spellMoment(fall, { leg, arrival: ordinary });
  return {
    stages: allyCatches(fall),
    leg,
    heightKey: () => '',
  };
}

function catchHold(fall: ThirdFall, hold: Handhold): Stage {
  const { climbDc, wallCatchDc, slopeCatchDc } = fall.parameters;
  const dc = climbDcOf(fall, hold, climbDc) + (hold.onSlope ? slopeCatchDc : wallCatchDc);
  const check = skillCheck(fall, [{ skill: 'athletics', called: 'Climb', dc }], {
    clause: 'catch',
    purpose: `to catch ${placeOf(hold)}`,
    at: hold,
  });
  return (referee) => {
    if (!referee.passes(check)) return NOTHING;
    referee.note('catch-damage', () => 'A catch ends the fall with no damage.');
    return caughtAt(hold);
  };
}

function allyCatches(fall: ThirdFall): Stage[] {
  const { allies = [] } = fall.faller;
  if (fall.intent === 'fall') return allies.map((ally) => allyCatch(fall, ally));
  if (allies.length > 0) fall.remark('ignored', 'allies', () => 'Allies do not catch a creature that jumps or dives.');
  return [];
}

function allyCatch(fall: ThirdFall, ally: Creature): Stage {
  const who = capitalized(ally.label);
  // Only a Climb DC of its own shows that the ally is on the wall.
  const climbs = ally.climbDc !== undefined;
  const { climbDc = fall.parameters.climbDc, dcShift = 0 } = ally;
  if (!climbs) {
    const say = (): string =>
      `A catch is a rule for a climber, so an ally is taken to be climbing, at Climb DC ${climbDc}.`;
    fall.remark('assumed', 'climber', say);
  }
  const dc = climbDc + dcShift + fall.parameters.allyCatchDc;
  const occasion = {
    clause: 'ally-catch',
    purpose: `to catch ${fall.faller.name ?? 'the faller'}`,
    at: { key: '' },
    roller: ally,
  };
  const climb = skillCheck(fall, [{ skill: 'athletics', called: 'Climb', dc }], occasion);
  const check = explained(climb, 'ally-touch', () => `${who}'s touch attack to reach the faller is taken to hit.`);
  const gradeOf = (total: number): 'Pass.' | 'Fail.' | 'A miss by 5 or more.' =>
    total >= dc ? 'Pass.' : total > dc - PULLED_OFF_MARGIN ? 'Fail.' : 'A miss by 5 or more.';
  return (referee) => {
    const grade = referee.grade(check, gradeOf, String);
    if (grade === 'Pass.') return grabbedBy(ally);
    return grade === 'Fail.'
      ? NOTHING
      : {
          event: `${who} ${climbs ? 'is pulled off the wall, and falls too' : 'misses badly, and falls too if climbing'}.`,
        };
  };
}
