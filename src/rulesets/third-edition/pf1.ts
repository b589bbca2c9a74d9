import { amountAt } from '../../engine/curve.ts';
import type { Leg } from '../../engine/leg.ts';
import type { Fall } from '../../engine/ruleset.ts';
import {
  type Action,
  defineRuleset,
  type Parameters,
  type Permission,
  type Plan,
  type Subject,
} from '../../engine/ruleset.ts';
import { NOTHING, noteStage, type Stage } from '../../engine/stage.ts';
import { dealsDamage } from '../../every-game/damage.ts';
import { scoreOf, skillCheck } from '../../every-game/skill-check.ts';
import { CASTING_HEIGHT, mayCast } from '../../every-game/spells.ts';
import { CAN_FLY, MONK_LEVEL, proneIfHurt, sayProne } from '../common/open-games.ts';
import { whole } from '../common/parameters.ts';
import {
  CLAUSES,
  type Edition,
  PARAMETERS as FAMILY_PARAMETERS,
  RULINGS as FAMILY_RULINGS,
  MASSIVE_DAMAGE,
  needsDice,
  SCENE_INPUTS,
} from './definition.ts';
import { FEATURES_PF1 } from './features.ts';
import { CONDITIONS, health, rollsCheck } from './health.ts';
import { plan as familyPlan, spells } from './plan.ts';
import { srd35 } from './srd-3.5.ts';

const RULINGS = {
  ...FAMILY_RULINGS,
  massiveDamage: {
    ...MASSIVE_DAMAGE,
    options: ['off', 'on'],
    about:
      'Whether a blow of 50 or more, and of half the maximum hit points, calls for a Fortitude save against death.',
  },
} as const;

const PARAMETERS = {
  ...FAMILY_PARAMETERS,
  castingHeight: CASTING_HEIGHT,
  concentrationDc: whole(20, "The Concentration DC before the spell's level is added.", 'casting'),
  flyDc: whole(10, 'The Fly DC to negate the damage of a fall.', 'fly'),
} as const satisfies Parameters;

type Pf1Fall = Fall<typeof RULINGS, typeof PARAMETERS>;

const EDITION: Edition = { jumpSkill: 'Acrobatics', tumbleSkill: 'Acrobatics', tumbles: false };

function plan(fall: Pf1Fall): Plan {
  const family = familyPlan(fall, EDITION, (leg) => fly(fall, leg));
  return { aftermath: proneIfHurt(fall, 'lethal damage'), ...family };
}

function fly(fall: Pf1Fall, { distance, surface, where, at, top, bottom }: Leg): Stage | undefined {
  if (!fall.faller.canFly || !(surface.extra || dealsDamage(amountAt(fall.curve, distance, surface.class))))
    return undefined;
  if (fall.scene.cause === 'collision') {
    fall.remark('refused', 'fly', () => 'A creature that falls after a collision gets no Fly check.');
    return undefined;
  }
  // Where Feather Fall runs out, a new fall begins with no impact, unless one came before the spell.
  const first = (fall.legs[0] as Leg).bottom;
  const hasHit = fall.legs.some((leg) => leg.bottom === top) || (top > 0 && (fall.casting?.after ?? 0) > first);
  if (hasHit) return noteStage('fly', () => 'A creature that has hit something gets no further Fly check.');
  return (referee) => {
    const occasion = { clause: 'fly', purpose: where ? `to negate the damage ${where}` : 'to negate the damage', at };
    if (!referee.passes(skillCheck(fall, [{ skill: 'fly', dc: fall.parameters.flyDc }], occasion))) return NOTHING;
    referee.note('fly', () => 'A flier that passes takes no damage from the fall.');
    return { ends: true, event: 'Flies clear.', details: { ending: 'floated', endedAfter: bottom } };
  };
}

function permits(action: Action, fall: Pf1Fall): Permission {
  if (action === 'spell') return mayCast(fall);
  return {
    allowed: true,
    clause: 'other-actions',
    text: 'The falling rule limits only spells. Whether there is time for this is up to the GM.',
  };
}

export const pf1 = defineRuleset({
  name: 'pf1',
  title:
    'Third edition, 2009 revision: as srd-3.5, with prone, a Fly check, casting on the way down and death by Constitution',
  uses: [...srd35.uses, 'dex', 'con', 'concentration', 'fly'],
  inputs: { scene: SCENE_INPUTS, faller: { monkLevel: MONK_LEVEL, canFly: CAN_FLY } },
  leftToTable: srd35.leftToTable,
  intents: ['jump', 'dive'],
  conditions: CONDITIONS,
  helplessFrom: 'unconscious',
  clauses: {
    ...CLAUSES,
    casting: 'text',
    momentum: 'text',
    fly: 'text',
    'other-actions': 'ruling',
    'massive-damage': 'text',
    'nonlethal-overflow': 'text',
  },
  rulings: RULINGS,
  parameters: PARAMETERS,
  curve: srd35.curve,
  features: FEATURES_PF1,
  plan,
  health({ hp, maxHp }, subject: Subject<typeof RULINGS, typeof PARAMETERS>) {
    const massiveAt = Math.max(subject.parameters.massiveDamageAt, Math.ceil(maxHp / 2));
    const amount = Math.max(0, maxHp - subject.faller.nonlethalTaken);
    return {
      nonlethalLimit: { amount, clause: 'nonlethal-overflow' },
      ...health(hp, subject, -scoreOf(subject, 'con', subject.faller, ['dying', 'dead']), massiveAt),
    };
  },
  results: { prone: sayProne },
  catches: 'harmless',
  spells: (subject: Subject<typeof RULINGS, typeof PARAMETERS>) => ({
    ...spells(subject),
    concentration: { height: subject.parameters.castingHeight, dc: subject.parameters.concentrationDc },
  }),
  rollsCheck,
  modifiers: { ...srd35.modifiers, acrobatics: 'dex' },
  permits,
  conflicts: needsDice,
});
