import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rules, Ruling, Rulings, Subject } from '../../engine/ruleset.ts';
import { flag } from '../../input/values.ts';
import { CLIMB_DC } from '../common/open-games.ts';

export const CLAUSES = {
  damage: 'text',
  cap: 'text',
  forced: 'text',
  helpless: 'text',
  'shorter-by': 'borrowed',
  'slow-fall': 'text',
  jump: 'text',
  soft: 'text',
  water: 'text',
  'water-scope': 'ruling',
  dive: 'text',
  'depth-rounding': 'ruling',
  'dive-refused': 'ruling',
  catch: 'text',
  'catch-damage': 'ruling',
  'ally-catch': 'text',
  'ally-touch': 'ruling',
  'spell-timing': 'ruling',
  'spell-effect': 'text',
  'spell-reach': 'text',
  prone: 'text',
  'temp-hp': 'text',
  condition: 'text',
  dead: 'text',
} as const satisfies Record<string, Basis>;

export const MASSIVE_DAMAGE = {
  options: ['on', 'off'],
  about: 'Whether a blow of 50 or more calls for a Fortitude save against death.',
  clauses: ['massive-damage'],
} as const satisfies Ruling;

export const RULINGS = {
  diveDepth: {
    options: ['full', 'started', 'proportional'],
    about: 'How a part of 30 ft counts towards the depth that a dive needs.',
    clauses: ['depth-rounding'],
  },
  massiveDamage: MASSIVE_DAMAGE,
} as const satisfies Rulings;

export const PARAMETERS = {
  jumpDc: { value: 15, about: 'The DC to make a fall 10 ft shorter.', clauses: ['jump'] },
  diveDc: { value: 15, about: 'The DC of a dive, before it rises by 5 per 50 ft.', clauses: ['dive'] },
  deepWater: { value: 10, isLength: true, about: 'The least depth of water that breaks a fall.', clauses: ['water'] },
  climbDc: { ...CLIMB_DC, clauses: ['catch', 'ally-catch'] },
  wallCatchDc: { value: 20, about: "What a catch adds to a wall's Climb DC.", clauses: ['catch'] },
  slopeCatchDc: { value: 10, about: "What a catch adds to a slope's Climb DC.", clauses: ['catch'] },
  allyCatchDc: { value: 10, about: "What an ally's catch adds to the wall's Climb DC.", clauses: ['ally-catch'] },
  massiveDamageAt: {
    value: 50,
    min: 1,
    about: 'The least damage of one blow that calls for the save.',
    clauses: ['massive-damage'],
  },
  massiveDamageDc: { value: 15, about: 'The Fortitude DC to survive such a blow.', clauses: ['massive-damage'] },
} as const satisfies Parameters;

export const SCENE_INPUTS = {
  besideWall: {
    ...flag({ label: 'Beside a wall', help: "A wall is within arm's reach.", noun: 'a wall within reach' }),
    default: true,
  },
};

type SceneInputs = typeof SCENE_INPUTS;

declare module '../../scene/scene.ts' {
  interface GameSceneFields extends SceneInputs {}
}

export type ThirdSubject = Subject<typeof RULINGS, typeof PARAMETERS>;
export type ThirdFall = Fall<typeof RULINGS, typeof PARAMETERS>;

/** What differs between the games of this family in a landing. */
export interface Edition {
  /** What `acrobatics` is called in a jump, and in a dive or tumble. */
  readonly jumpSkill: string;
  readonly tumbleSkill: string;
  /** Whether Tumble is a skill of its own: it needs training, and shortens a fall that was not chosen. */
  readonly tumbles: boolean;
}

export function needsDice({ curve }: Rules): [string, string][] {
  if (curve.shape !== 'flat') return [];
  return [['damage.curve', 'This game turns dice non-lethal, and a flat curve has none. Use a curve with dice.']];
}
