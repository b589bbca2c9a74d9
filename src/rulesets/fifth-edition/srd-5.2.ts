import type { Opportunity } from '../../engine/leg.ts';
import type { Fall } from '../../engine/ruleset.ts';
import { defineRuleset, type Parameters, type Plan, type Ruleset, type Rulings } from '../../engine/ruleset.ts';
import { halving } from '../../every-game/damage.ts';
import { skillCheck } from '../../every-game/skill-check.ts';
import { whole } from '../common/parameters.ts';
import { FEATURES_5_2 } from './features.ts';
import {
  PARAMETERS as EARLIER_PARAMETERS,
  plan as earlierPlan,
  reactions as earlierReactions,
  slowFall,
  srd51,
} from './srd-5.1.ts';

const PARAMETERS = {
  ...EARLIER_PARAMETERS,
  waterDc: whole(15, 'The DC to halve the damage of a fall into liquid.', 'water'),
} as const satisfies Parameters;

type RevisedFall = Fall<Rulings, typeof PARAMETERS>;

const CLEAN_ENTRY = halving('water', 'the clean entry');

function reactions(fall: RevisedFall): Opportunity[] {
  const intoWater = fall.legs.filter(({ surface, kind }) => surface.class === 'water' && kind !== 'rope');
  return [...earlierReactions(fall), ...intoWater.map((at) => ({ reaction: 'waterLanding', at, neverHurts: true }))];
}

function plan(fall: RevisedFall): Plan {
  const dc = fall.parameters.waterDc;
  return earlierPlan(fall, (reaction, referee) => {
    if (reaction === 'slowFall') return slowFall(fall);
    const occasion = { clause: 'water', purpose: 'to enter the water cleanly' };
    const check = skillCheck(
      fall,
      [
        { skill: 'athletics', dc },
        { skill: 'acrobatics', dc },
      ],
      occasion,
    );
    return referee.passes(check) ? CLEAN_ENTRY : undefined;
  });
}

export const srd52 = defineRuleset({
  ...srd51,
  name: 'srd-5.2',
  title: 'Fifth edition (2024): as srd-5.1, with a check to halve a fall into liquid',
  uses: [...srd51.uses, 'water', 'athletics', 'acrobatics', 'dex'],
  leftToTable: {
    ...srd51.leftToTable,
    canFly: 'A flier that is knocked prone or cannot move simply falls. Only hovering would keep it up.',
  },
  clauses: { ...srd51.clauses, water: 'text' } as Ruleset['clauses'],
  parameters: PARAMETERS,
  features: FEATURES_5_2,
  plan,
  reactionNames: { ...srd51.reactionNames, waterLanding: 'to enter the water cleanly' },
  reactions,
});
