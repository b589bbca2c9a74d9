import type { Check } from '../../engine/check.ts';
import type { Leg, Opportunity } from '../../engine/leg.ts';
import { NOTHING, type Stage } from '../../engine/stage.ts';
import { shorten } from '../../every-game/damage.ts';
import { shortenedByFeatures, withFeatures } from '../../every-game/features.ts';
import { caughtAt, fallenIn, type Handhold, placeOf, surfaceOf } from '../../every-game/legs.ts';
import { type Occasion, skillCheck } from '../../every-game/skill-check.ts';
import { feet } from '../../text/words.ts';
import { climbDcOf } from '../common/open-games.ts';
import { type Degree, degreeOf, isSuccess, rollDegree } from './checks.ts';
import { type Pf2Fall, ROUNDS } from './definition.ts';
import { fallDamage } from './landing.ts';

const GRAB_SHORTENS = { success: 20, critical: 30 };
const FUMBLE = { damage: 10, every: 20 };

export function reactions(fall: Pf2Fall): Opportunity[] {
  const found: Opportunity[] = [];
  for (const at of fall.faller.canFly ? fall.legs : []) {
    if (at.kind !== 'rope') found.push({ reaction: 'arrestFall', round: ROUNDS.at(at.bottom), at, neverHurts: true });
  }
  for (const at of fall.legs.flatMap(({ passes }) => passes)) {
    if (at.kind === 'handhold') found.push({ reaction: 'grabEdge', round: ROUNDS.at(at.after), at });
  }
  return found;
}

function acrobaticsOrReflex(fall: Pf2Fall, dc: number, occasion: Occasion): Check {
  return skillCheck(
    fall,
    [
      { skill: 'acrobatics', dc },
      { skill: 'reflex', dc },
    ],
    occasion,
  );
}

export function grabEdge(fall: Pf2Fall, leg: Leg, hold: Handhold): Stage {
  const holds = (degree: Degree): boolean =>
    fall.faller.handsFull ? degree === 'critical success' : isSuccess(degree);
  const dc = climbDcOf(fall, hold, fall.parameters.climbDc);
  const plain = acrobaticsOrReflex(fall, dc, { clause: 'catch', purpose: `to catch ${placeOf(hold)}`, at: hold });
  const check = { ...plain, passes: (total: number, face: number) => holds(degreeOf(plain, total, face)) };
  const fallen = fallenIn(leg, hold.after);
  const where = `at ${placeOf(hold)}`;
  return (referee) => {
    if (!referee.canAct()) return NOTHING;
    const degree = rollDegree(referee, check);
    if (holds(degree)) {
      if (fallen === 0) return caughtAt(hold);
      const by = degree === 'success' ? GRAB_SHORTENS.success : GRAB_SHORTENS.critical;
      const shortened = shortenedByFeatures(
        fall,
        referee,
        shorten(referee, 'catch', fallen, by, () => 'Grabbing the edge ends it there, and'),
      );
      const surface = surfaceOf({}, fall.materials);
      const { impact } = withFeatures(fall, referee, shortened, (distance) => ({
        impact: fallDamage(fall, referee, { distance, fallen, surface, where, at: hold }),
      }));
      return caughtAt(hold, impact);
    }
    if (degree === 'success') referee.note('catch', () => 'With no hand free, only a critical success holds.');
    const flat = degree === 'critical failure' ? FUMBLE.damage * Math.floor(fallen / FUMBLE.every) : 0;
    if (flat === 0) return NOTHING;
    referee.note(
      'catch',
      () =>
        `Hitting the edge deals ${FUMBLE.damage} per ${feet(FUMBLE.every)} fallen: ${flat} damage. The fall goes on.`,
    );
    return { impact: { flat, isCritical: true, where, at: hold } };
  };
}

export function arrestFall(fall: Pf2Fall, { where, at, bottom }: Leg): Stage {
  const purpose = where ? `to Arrest a Fall ${where}` : 'to Arrest a Fall';
  const check = acrobaticsOrReflex(fall, fall.parameters.arrestDc, { clause: 'arrest-a-fall', purpose, at });
  return (referee) => {
    if (!referee.canAct() || !isSuccess(rollDegree(referee, check))) return NOTHING;
    referee.note('arrest-a-fall', () => 'An arrested fall deals no damage.');
    return { ends: true, event: 'Arrests the fall.', details: { ending: 'floated', endedAfter: bottom } };
  };
}
