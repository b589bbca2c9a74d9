import { type Check, D20 } from '../../engine/check.ts';
import type { BlowRule, HealthRules, Roller } from '../../engine/ruleset.ts';
import { skillCheck } from '../../every-game/skill-check.ts';
import type { ThirdSubject } from './definition.ts';

export const CONDITIONS = ['staggered', 'disabled', 'unconscious', 'dying', 'dead'] as const;

/** `massiveAt` is the least blow that calls for the save against death. */
export function health(
  hp: number,
  subject: ThirdSubject,
  deadAt: number,
  massiveAt: number,
): HealthRules<(typeof CONDITIONS)[number], 'dead' | 'condition' | 'massive-damage'> {
  const clause = 'condition';
  const toStagger = hp - subject.faller.nonlethalTaken;
  return {
    thresholds: [
      { condition: 'dead', lethal: hp - deadAt, clause: 'dead', reason: `hit points reach ${deadAt}` },
      { condition: 'dying', lethal: hp + 1, clause, reason: 'hit points are below 0' },
      {
        condition: 'unconscious',
        total: toStagger + 1,
        clause,
        reason: 'non-lethal damage is more than the hit points left',
      },
      { condition: 'disabled', lethal: hp, clause, reason: 'hit points are exactly 0' },
      { condition: 'staggered', total: toStagger, clause, reason: 'non-lethal damage equals the hit points left' },
    ],
    blows: subject.rulings.massiveDamage === 'on' ? [massiveDamage(massiveAt, subject.parameters.massiveDamageDc)] : [],
  };
}

function massiveDamage(damage: number, dc: number): BlowRule<'dead', 'massive-damage'> {
  return {
    damage,
    save: (fall) =>
      skillCheck(fall, [{ skill: 'fortitude', dc }], {
        clause: 'massive-damage',
        purpose: 'to survive massive damage',
        isPassive: true,
      }),
    condition: 'dead',
    clause: 'massive-damage',
    reason: `one blow dealt ${damage} or more, and the save failed`,
    event: 'The save against massive damage fails.',
  };
}

/** A natural 1 fails a saving throw and a natural 20 passes it. Skill checks have no such rule. */
export function rollsCheck(check: Check, { skill }: Roller): Check {
  if (skill !== 'reflex' && skill !== 'fortitude') return check;
  return { ...check, passes: (total, face) => face === D20.sides || (face > 1 && total >= (check.dc ?? 0)) };
}
