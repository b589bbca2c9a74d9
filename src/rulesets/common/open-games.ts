import type { Creature } from '../../engine/creature.ts';
import type { BlowRule, Fall, HealthRules, Plan, Subject } from '../../engine/ruleset.ts';
import type { Occasion } from '../../every-game/skill-check.ts';
import { flag, number } from '../../input/values.ts';
import { clauseOf, type Feature } from '../../scene/feature.ts';
import { whole } from './parameters.ts';

// Inputs, results and rules that the five open games have in the same form.

export const OPEN_CLAUSES = {
  damage: 'text',
  cap: 'text',
  helpless: 'text',
  'shorter-by': 'borrowed',
  'spell-timing': 'ruling',
  'spell-effect': 'text',
  'spell-reach': 'text',
  prone: 'text',
  'temp-hp': 'text',
  condition: 'text',
} as const;

export const MONK_LEVEL = number(
  { label: 'Monk level', help: 'Gives Slow Fall from level 4.', default: 0, role: 'sheet' },
  { min: 0, max: 100 },
);
export const CAN_FLY = flag({
  label: 'Has a fly speed',
  help: 'Can fly, and so may try to stop its fall.',
  noun: 'flying',
});
export const NPC = flag({ label: 'Monster', help: 'Dies at 0 hit points, as monsters do.', role: 'sheet' });

declare module '../../scene/creature.ts' {
  interface GameCreatureFields {
    monkLevel: typeof MONK_LEVEL;
    canFly: typeof CAN_FLY;
    npc: typeof NPC;
  }
}

declare module '../../engine/stage.ts' {
  interface Details {
    prone?: boolean;
  }
}

export const RING_OF_FEATHER_FALLING: Feature = {
  name: 'Ring of Feather Falling',
  aliases: ['Ring of Feather Fall', 'Feather Fall ring', 'Feather Falling ring'],
  floats: true,
};

export const SLOW_FALL: Feature = { name: 'Slow Fall', assumes: { monkLevel: 4 }, about: 'by the monk level' };

/** Each of these games has traps with spikes, whose damage differs from trap to trap. */
export const HAZARDS_ARE_LEFT = 'Spikes and rocks deal only the extra damage that you give, such as 2d10 piercing.';

export function sayProne(prone: unknown): string | undefined {
  return prone ? 'Prone.' : undefined;
}

/** `damage` is the kind that does it, such as "lethal damage". */
export function proneIfHurt({ faller }: Fall, damage = 'damage'): Plan['aftermath'] {
  return ({ lethal, ending }, narrator, isHelpless, extraDamage) => {
    if (lethal <= extraDamage || (ending !== 'landed' && ending !== 'teleported')) return { prone: false };
    const feature = isHelpless ? undefined : faller.featureRows.find(({ upright }) => upright);
    if (feature) narrator.note(clauseOf(feature), () => `With ${feature.name}, the creature lands on its feet.`);
    else narrator.note('prone', () => `A creature that takes ${damage} from a fall lands prone.`);
    return { prone: !feature };
  };
}

export const CLIMB_DC = whole(15, 'The Climb DC of a handhold or a wall that gives none.', 'catch');

/** The DC to climb where a handhold or an ally is, with its shift. */
export function climbDcOf(
  fall: Fall,
  { climbDc, dcShift = 0 }: Pick<Creature, 'climbDc' | 'dcShift'>,
  usual: number,
): number {
  if (climbDc === undefined)
    fall.remark('assumed', 'climbDc', () => `Where no Climb DC was given, it is ${usual}.`, ['catch', 'ally-catch']);
  return (climbDc ?? usual) + dcShift;
}

/** Death by one blow, which needs the maximum hit points. It says so where it had to assume them. */
export function instantDeath(
  { faller, remark }: Subject,
  maxHp: number,
  rule: Pick<BlowRule, 'damage' | 'withEarlier' | 'reason'>,
): BlowRule<'dead', 'instant-death'>[] {
  if (faller.maxHp === undefined) {
    const guess = maxHp > 0 ? 'they are the same as the current ones' : 'death by one blow is not judged';
    remark(
      'assumed',
      'maxHp',
      () => `No maximum hit points were given, so ${guess}.`,
      maxHp > 0 ? ['dead'] : undefined,
    );
  }
  const event = faller.maxHp === undefined ? `Killed outright, if its maximum is ${maxHp} hp.` : undefined;
  return maxHp > 0 ? [{ condition: 'dead', clause: 'instant-death', event, ...rule }] : [];
}

/** Neither game says whether damage that temporary hit points absorb counts as taken at 0 hit points. We rule that it does. */
export function evenIfAbsorbed<Rules extends HealthRules>(hp: number, { tempHp }: Creature, rules: Rules): Rules {
  if (hp > 0 || tempHp === 0) return rules;
  const blows = rules.blows?.map((rule) => ({
    ...rule,
    clause: 'absorbed-at-zero',
    reason: `${rule.reason}, even if temporary hit points absorb it`,
  }));
  return { ...rules, blows, countsAbsorbed: true };
}

/** Hit points that stop at 0, where a monster dies. */
export function downAtZero(
  hp: number,
  { npc }: Creature,
): { condition: 'down' | 'dead'; lethal: number; clause: 'condition'; reason: string }[] {
  const reason = npc ? 'a monster dies at 0 hit points' : 'no hit points are left';
  return [{ condition: npc ? 'dead' : 'down', lethal: hp, clause: 'condition', reason }];
}

/** The scores that stand in for missing bonuses in fifth edition and in pf2. */
export const MODIFIERS = { acrobatics: 'dex', reflex: 'dex', fly: 'dex', fortitude: 'con' } as const;

/** The save of the creature that is landed on. */
export function dodgeBy(roller: Creature, { faller }: Fall): Occasion {
  return { clause: 'landed-on', purpose: `to dodge ${faller.name ?? 'the faller'}`, at: { key: '' }, roller };
}
