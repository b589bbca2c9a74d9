import type { Fall } from '../../engine/ruleset.ts';
import { defineRuleset, type Parameters, type Subject } from '../../engine/ruleset.ts';
import { D6_PER_10_FT } from '../../every-game/damage.ts';
import { HAZARDS_ARE_LEFT, MONK_LEVEL, sayProne } from '../common/open-games.ts';
import { whole } from '../common/parameters.ts';
import {
  CLAUSES,
  type Edition,
  PARAMETERS as FAMILY_PARAMETERS,
  needsDice,
  RULINGS,
  SCENE_INPUTS,
} from './definition.ts';
import { FEATURES_3_5 } from './features.ts';
import { CONDITIONS, health, rollsCheck } from './health.ts';
import { plan, spells } from './plan.ts';

const PARAMETERS = {
  ...FAMILY_PARAMETERS,
  jumpDc: { ...FAMILY_PARAMETERS.jumpDc, clauses: ['jump', 'tumble'] },
  deadAt: { ...whole(-10, 'The hit points that kill.', 'dead'), min: -1000, max: -1 },
} as const satisfies Parameters;

const EDITION: Edition = { jumpSkill: 'Jump', tumbleSkill: 'Tumble', tumbles: true };

export const srd35 = defineRuleset({
  name: 'srd-3.5',
  title: 'Third edition, revised: 1d6 per 10 ft, with non-lethal dice for jumps, soft ground and water',
  // biome-ignore format: grouped by topic
  uses: [
    'intent', 'cause', 'soft', 'water', 'depth', 'ledge', 'handhold', 'dcShift', 'climbDc', 'onSlope',
    'athletics', 'acrobatics', 'fortitude', 'nonlethalTaken', 'spell', 'allies', 'size', 'halfDistance',
  ],
  inputs: { scene: SCENE_INPUTS, faller: { monkLevel: MONK_LEVEL } },
  leftToTable: {
    canFly: "A flier's stall, and its save to recover, are left to the table, so this one falls like any other.",
    landsOn: "The game's rule for falling objects is left to the table, so the creature below takes nothing here.",
    hazards: HAZARDS_ARE_LEFT,
    handsFull: 'Climbing needs free hands. Whether the creature has them in time is left to the table.',
  },
  intents: ['jump', 'dive'],
  conditions: CONDITIONS,
  helplessFrom: 'unconscious',
  // The text on massive damage speaks of an attack, so applying it to a fall is our ruling.
  clauses: { ...CLAUSES, tumble: 'text', 'massive-damage': 'ruling' },
  rulings: RULINGS,
  parameters: PARAMETERS,
  curve: { ...D6_PER_10_FT, maxDice: 20 },
  features: FEATURES_3_5,
  plan: (fall: Fall<typeof RULINGS, typeof PARAMETERS>) => plan(fall, EDITION),
  health: ({ hp }, subject: Subject<typeof RULINGS, typeof PARAMETERS>) =>
    health(hp, subject, subject.parameters.deadAt, subject.parameters.massiveDamageAt),
  results: { prone: sayProne },
  catches: 'harmless',
  spells,
  rollsCheck,
  // Jump goes by Strength and Tumble needs training, so Dexterity stands in for neither.
  modifiers: { reflex: 'dex', fly: 'dex', fortitude: 'con' },
  conflicts: needsDice,
});
