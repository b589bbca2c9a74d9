import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rules, Ruling, Rulings, Subject } from '../../engine/ruleset.ts';
import { flag } from '../../input/values.ts';
import { CLIMB_DC, OPEN_CLAUSES } from '../common/open-games.ts';
import { distance, whole } from '../common/parameters.ts';

export const CLAUSES = {
  ...OPEN_CLAUSES,
  forced: 'text',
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
  jumpDc: whole(15, 'The DC to make a fall 10 ft shorter.', 'jump'),
  diveDc: whole(15, 'The DC of a dive, before it rises by 5 per 50 ft.', 'dive'),
  deepWater: distance(10, 'The least depth of water that breaks a fall.', 'water'),
  climbDc: { ...CLIMB_DC, clauses: ['catch', 'ally-catch'] },
  wallCatchDc: whole(20, "What a catch adds to a wall's Climb DC.", 'catch'),
  slopeCatchDc: whole(10, "What a catch adds to a slope's Climb DC.", 'catch'),
  allyCatchDc: whole(10, "What an ally's catch adds to the wall's Climb DC.", 'ally-catch'),
  massiveDamageAt: { ...whole(50, 'The least damage of one blow that calls for the save.', 'massive-damage'), min: 1 },
  massiveDamageDc: whole(15, 'The Fortitude DC to survive such a blow.', 'massive-damage'),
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
