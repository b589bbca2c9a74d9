import type { Creature } from '../../engine/creature.ts';
import type { Impact, Share } from '../../engine/impact.ts';
import type { Drop, Surface } from '../../engine/leg.ts';
import type { Referee } from '../../engine/stage.ts';
import { damageFor, impactOf, shorten } from '../../every-game/damage.ts';
import { asDefended, defencesOf } from '../../every-game/defences.ts';
import { halvedByFeatures } from '../../every-game/features.ts';
import type { Landing } from '../../every-game/legs.ts';
import { skillCheck } from '../../every-game/skill-check.ts';
import { capitalized, feet } from '../../text/words.ts';
import { assumeDepth } from '../common/dive.ts';
import { dodgeBy } from '../common/open-games.ts';
import { type Degree, rollDegree } from './checks.ts';
import type { Pf2Fall } from './definition.ts';

const UNCONSCIOUS = -4;

const SHARES: Record<Degree, { quarters: number; words: string }> = {
  'critical success': { quarters: 0, words: 'none' },
  success: { quarters: 1, words: 'a quarter' },
  failure: { quarters: 2, words: 'half' },
  'critical failure': { quarters: 4, words: 'all' },
};

export function cushions(surface: Surface): boolean {
  return surface.class === 'water' || surface.class === 'soft';
}

export function landing(fall: Pf2Fall, isLast: boolean): Landing {
  return (referee, drop) => {
    const impact = fallDamage(fall, referee, { ...drop, distance: cushioned(fall, referee, drop, isLast) });
    const below = isLast ? fall.faller.landsOn : undefined;
    return { impact: below ? { ...impact, share: shareFor(fall, referee, below) } : impact };
  };
}

function cushioned(fall: Pf2Fall, referee: Referee, { distance, surface }: Drop, isLast: boolean): number {
  if (!cushions(surface)) return distance;
  const { material, depth } = surface;
  const dives = isLast && fall.intent === 'dive' && referee.canAct();
  const full = dives ? fall.parameters.diveCushion : fall.parameters.cushion;
  const cushion = Math.min(full, depth ?? full);
  if (depth === undefined) assumeDepth(fall);
  if (cushion < full) {
    fall.remark(
      'caution',
      'depth',
      () => `The ${material} is too shallow to help in full: it takes off ${feet(cushion)}, not ${feet(full)}.`,
    );
  }
  const reason = (): string =>
    `${dives ? `A dive into ${material}` : capitalized(material)}${cushion < full ? `, only ${feet(cushion)} deep,` : ''}`;
  return shorten(referee, 'cushion', distance, cushion, reason);
}

/** Half of the drop, unless the fall is a short one. */
export function fallDamage(fall: Pf2Fall, narrator: Referee, drop: Drop): Impact | undefined {
  const { harmlessUpTo } = fall.parameters;
  const { fallen } = drop;
  const distance = halvedByFeatures(fall, narrator, drop.distance);
  if (distance > 0 && distance <= harmlessUpTo && fallen > harmlessUpTo) {
    narrator.note(
      'short-fall-distance',
      () => `The ${feet(harmlessUpTo)} limit looks at the ${fall.rulings.limitsUse} distance.`,
    );
  }
  if ((fall.rulings.limitsUse === 'reduced' ? distance : fallen) <= harmlessUpTo) {
    narrator.note('short-fall', () => `A fall of ${feet(harmlessUpTo)} or less is harmless.`);
    return undefined;
  }
  const longest = 2 * (fall.curve.maxDamage ?? Infinity);
  if (!fall.ruleset.house && fallen > longest && distance < fallen) {
    narrator.note('cap-order', () => `The fall is shortened first, and then held to the limit of ${feet(longest)}.`);
  }
  return impactOf(fall, damageFor(fall, narrator, distance, drop.surface.class), drop);
}

function shareFor(fall: Pf2Fall, referee: Referee, below: Creature): Share {
  const save = skillCheck(fall, [{ skill: 'reflex', dc: fall.parameters.landedOnDc }], {
    ...dodgeBy(below, fall),
    isPassive: true,
  });
  const isOut = !referee.canDodge(below);
  if (isOut)
    referee.note('helpless-below', () => `${capitalized(below.label)} is unconscious, and saves at ${UNCONSCIOUS}.`);
  const degree = rollDegree(referee, isOut ? { ...save, bonus: save.bonus + UNCONSCIOUS } : save);
  const { quarters, words } = SHARES[degree];
  referee.note('landed-on', () => `On a ${degree}, ${below.label} takes ${words} of the faller's damage.`);
  const say = (whole: number, share: number): string => `${capitalized(words)} of ${whole} is ${share}.`;
  return {
    adjustments: [
      { kind: 'scale', amount: quarters, over: 4, clause: 'landed-on', say },
      ...defencesOf(
        asDefended(below, () => !isOut),
        fall.ruleset,
      ),
    ],
    isCritical: degree === 'critical failure',
  };
}
