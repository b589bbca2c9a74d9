import type { Check } from '../../engine/check.ts';
import type { Creature } from '../../engine/creature.ts';
import type { Adjustment, Share } from '../../engine/impact.ts';
import type { Drop, Leg, Opportunity } from '../../engine/leg.ts';
import type { Fall, HealthRules, HitPoints, Parameters, Plan, Roller, Rulings, Subject } from '../../engine/ruleset.ts';
import { defineRuleset } from '../../engine/ruleset.ts';
import type { Outcome, Referee, Stage } from '../../engine/stage.ts';
import { D6_PER_10_FT, damageFor, dealsDamage, halving, impactOf } from '../../every-game/damage.ts';
import { asDefended, defencesOf } from '../../every-game/defences.ts';
import { stagesAlong } from '../../every-game/legs.ts';
import { skillCheck } from '../../every-game/skill-check.ts';
import { spellMoment } from '../../every-game/spells.ts';
import { flag, number } from '../../input/values.ts';
import { sizesAboveMedium } from '../../scene/creature.ts';
import { capitalized, counted } from '../../text/words.ts';
import {
  dodgeBy,
  downAtZero,
  evenIfAbsorbed,
  HAZARDS_ARE_LEFT,
  instantDeath,
  MODIFIERS,
  MONK_LEVEL,
  NPC,
  OPEN_CLAUSES,
  proneIfHurt,
  sayProne,
} from '../common/open-games.ts';
import { whole } from '../common/parameters.ts';
import { Rounds, sayRound } from '../common/rounds.ts';
import { FEATURES_5_1 } from './features.ts';

export const PARAMETERS = {
  slowFallLevel: { ...whole(4, 'The monk level that gives Slow Fall.', 'slow-fall'), min: 1 },
  slowFallPerLevel: whole(5, 'The damage that Slow Fall takes off for each monk level.', 'slow-fall'),
  landedOnDc: whole(15, 'The DC of the Dexterity save of a creature that is landed on.', 'landed-on'),
} as const satisfies Parameters;

const DEATH_SAVES = 3;

const FALLER_INPUTS = {
  advantage: flag({ label: 'Advantage', help: 'Rolls checks twice and keeps the better die.' }),
  disadvantage: flag({ label: 'Disadvantage', help: 'Rolls checks twice and keeps the worse die.' }),
  failedDeathSaves: number(
    {
      label: 'Failed death saves',
      help: 'The death saves that a creature at 0 hit points has failed.',
      default: 0,
      counter: { say: sayDeathSaves, healedBy: 'waking' },
      role: 'sheet',
    },
    { min: 0, max: DEATH_SAVES },
  ),
};

type FallerInputs = typeof FALLER_INPUTS;

declare module '../../scene/creature.ts' {
  interface GameCreatureFields extends FallerInputs {}
}

type FifthFall = Fall<Rulings, typeof PARAMETERS>;

/** What a reaction does to one landing's damage. */
type React = (reaction: string, referee: Referee) => Adjustment | undefined;

const ROUNDS = new Rounds(500, 500);
const SPLIT = halving('landed-on', 'sharing the impact');
const DODGED: Adjustment = { kind: 'scale', amount: 0, clause: 'landed-on', say: () => 'A pass means no damage.' };

export function reactions(fall: FifthFall): Opportunity[] {
  const { faller, parameters, legs } = fall;
  const impacts = faller.monkLevel >= parameters.slowFallLevel ? legs.filter(({ kind }) => kind !== 'rope') : [];
  return impacts.map((at) => ({ reaction: 'slowFall', at, neverHurts: true }));
}

export function slowFall({ faller: { monkLevel }, parameters }: FifthFall): Adjustment {
  const amount = monkLevel * parameters.slowFallPerLevel;
  const say = (before: number, after: number): string =>
    `Slow Fall at monk level ${monkLevel} takes off ${amount}: ${before} becomes ${after}.`;
  return { kind: 'subtract', amount, clause: 'slow-fall', cause: 'Slow Fall', say };
}

/** The faller has one reaction in the whole fall. */
export function plan(fall: FifthFall, react: React = () => slowFall(fall)): Plan {
  const [spent] = fall.spent;
  const leg = (part: Leg): Stage[] => {
    // A leg that Feather Fall cut short still ends where the one that was planned did.
    const reaction = spent?.at && 'bottom' in spent.at && spent.at.bottom === part.bottom ? spent.reaction : undefined;
    const reduction = (referee: Referee): Adjustment | undefined =>
      reaction && referee.canAct() ? react(reaction, referee) : undefined;
    return stagesAlong(fall, part, {
      spell,
      landing: (referee, drop) => landing(fall, referee, drop, part.kind === 'landing', reduction),
    });
  };
  const spell = spellMoment(fall, { leg });
  const hasSave = fall.legs.some(({ surface }) => surface.extra?.some(({ check }) => check));
  const rolls = hasSave || fall.gmChecks.length > 0 || spent?.reaction === 'waterLanding';
  if (!rolls && (fall.faller.advantage || fall.faller.disadvantage))
    fall.remark('ignored', 'advantage', () => 'The creature rolls no check, so advantage and disadvantage do nothing.');
  return {
    stages: [],
    leg,
    time: ROUNDS.time,
    timeMarks: () => ROUNDS.marks(fall.height),
    aftermath: proneIfHurt(fall),
    heightKey: () => '',
  };
}

function landing(
  fall: FifthFall,
  referee: Referee,
  drop: Drop,
  isLast: boolean,
  reduction: (referee: Referee) => Adjustment | undefined,
): Outcome {
  const amount = damageFor(fall, referee, drop.distance, drop.surface.class);
  if (!dealsDamage(amount)) return {};
  const below = isLast ? creatureBelow(fall) : undefined;
  const isHit = below !== undefined && !dodges(fall, referee, below);
  const reduced = reduction(referee);
  const changes = [...(isHit ? [SPLIT] : []), ...(reduced ? [reduced] : [])];
  const impact = impactOf(fall, amount, drop, changes.length > 0 ? changes : undefined);
  if (!below) return { impact };
  if (!isHit)
    return { impact: { ...impact, share: { adjustments: [DODGED] } }, event: `${capitalized(below.label)} dodges.` };
  const knocksProne = sizesAboveMedium(below) - sizesAboveMedium(fall.faller) < 2;
  if (!knocksProne)
    referee.note('landed-on', () => `${capitalized(below.label)} is two or more sizes larger, and stays upright.`);
  const defences = defencesOf(
    asDefended(below, () => referee.canDodge(below)),
    fall.ruleset,
  );
  const share: Share = { before: SPLIT, adjustments: [{ ...SPLIT }, ...defences], knocksProne };
  return { impact: { ...impact, share } };
}

/** The rule for landing on a creature is off if either is Tiny. */
function creatureBelow({ faller, remark }: FifthFall): Creature | undefined {
  const tiny = faller.landsOn && [faller, faller.landsOn].find((each) => sizesAboveMedium(each) < -1);
  if (!tiny) return faller.landsOn;
  remark(
    'ignored',
    'tiny',
    () => `${capitalized(tiny.label)} is ${capitalized(tiny.size)}, so the damage is not shared.`,
  );
  return undefined;
}

function dodges(fall: FifthFall, referee: Referee, below: Creature): boolean {
  if (!referee.canDodge(below)) {
    referee.note('helpless', () => `${capitalized(below.label)} is helpless, and cannot dodge.`);
    return false;
  }
  const occasion = dodgeBy(below, fall);
  return referee.passes(skillCheck(fall, [{ skill: 'reflex', dc: fall.parameters.landedOnDc }], occasion));
}

function rollsCheck(check: Check, { creature: { advantage, disadvantage } }: Roller): Check {
  return advantage === disadvantage ? check : { ...check, keep: advantage ? 'better' : 'worse' };
}

function sayDeathSaves(count: number): string {
  return counted(count, 'failed death save');
}

function health(
  { hp, maxHp }: HitPoints,
  subject: Subject,
): HealthRules<'down' | 'dead', 'condition' | 'instant-death' | 'death-save'> {
  const { faller, remark } = subject;
  if (hp > 0 && faller.failedDeathSaves > 0) {
    remark(
      'ignored',
      'death-saves',
      () => 'A creature that has hit points has no failed death saves, so they are left out.',
      [],
    );
  }
  const reason = `the damage left over at 0 hp is at least the maximum of ${maxHp}`;
  return evenIfAbsorbed(hp, faller, {
    floor: 0,
    thresholds: downAtZero(hp, faller),
    blows: faller.npc
      ? []
      : [
          ...instantDeath(subject, maxHp, { damage: maxHp, withEarlier: hp + maxHp, reason }),
          {
            earlier: hp,
            withEarlier: 1,
            adds: ({ isCritical }) => (isCritical ? 2 : 1),
            clause: 'death-save',
            reason: 'each blow at 0 hp is one more, or two from a critical hit',
          },
        ],
    tally: {
      key: 'failedDeathSaves',
      start: hp > 0 ? 0 : faller.failedDeathSaves,
      limit: DEATH_SAVES,
      say: sayDeathSaves,
    },
  });
}

export const srd51 = defineRuleset({
  name: 'srd-5.1',
  title: 'Fifth edition (2014): 1d6 per 10 ft, at most 20d6',
  uses: ['ledge', 'spell', 'landsOn', 'size'],
  inputs: { faller: { monkLevel: MONK_LEVEL, npc: NPC, ...FALLER_INPUTS } },
  leftToTable: {
    hazards: HAZARDS_ARE_LEFT,
    water: 'The optional rule for a fall into water is left to the table. It is part of srd-5.2.',
    canFly: 'A flier that is knocked prone or cannot move simply falls. Only hovering or magic would keep it up.',
    intent: "The game's rules for jumping are left to the table. None of them changes a fall's damage.",
  },
  conditions: ['down', 'dead'],
  helplessFrom: 'down',
  clauses: {
    ...OPEN_CLAUSES,
    'slow-fall': 'text',
    resistant: 'text',
    vulnerability: 'text',
    immunity: 'text',
    'landed-on': 'borrowed',
    time: 'borrowed',
    'instant-death': 'text',
    'death-save': 'text',
    'absorbed-at-zero': 'ruling',
  },
  parameters: PARAMETERS,
  curve: { ...D6_PER_10_FT, maxDice: 20 },
  damageType: 'bludgeoning',
  features: FEATURES_5_1,
  plan: (fall: FifthFall) => plan(fall),
  health,
  results: { prone: sayProne, round: sayRound },
  reactionNames: { featherFall: 'with the spell (Feather Fall)', slowFall: 'with Slow Fall' },
  reactions,
  spells: () => ({ name: 'Feather Fall', reach: () => ({ distance: 600, targets: 5 }) }),
  rollsCheck,
  skillNames: { reflex: 'Dexterity save', fortitude: 'Constitution save' },
  modifiers: MODIFIERS,
});
