import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rulings, Subject } from '../../engine/ruleset.ts';
import { CASTING_HEIGHT } from '../../every-game/spells.ts';
import { group, named } from '../../input/field.ts';
import { LIMITS } from '../../input/limits.ts';
import { bonus, choice, number, text } from '../../input/values.ts';
import { SIGNED_AMOUNT } from '../../scene/creature.ts';
import { distance, whole } from '../common/parameters.ts';

export const CLAUSES = {
  naturals: 'borrowed',
  damage: 'text',
  increment: 'ruling',
  cap: 'text',
  soft: 'text',
  water: 'text',
  'odd-point': 'ruling',
  'soft-limits': 'text',
  'water-limits': 'ruling',
  catch: 'text',
  'climb-dc': 'ruling',
  'catch-damage': 'text',
  'catch-rounding': 'ruling',
  aim: 'text',
  forced: 'text',
  'aim-scope': 'ruling',
  'limits-use': 'ruling',
  obstacle: 'text',
  dive: 'text',
  'dive-scope': 'ruling',
  'dive-depth': 'text',
  'depth-rounding': 'ruling',
  'dive-refused': 'ruling',
  turn: 'text',
  grab: 'ruling',
  'turn-order': 'ruling',
  casting: 'text',
  momentum: 'text',
  'spell-timing': 'ruling',
  'spell-effect': 'ruling',
  'spell-reach': 'borrowed',
  'favored-terrain': 'text',
  'terrain-names': 'ruling',
  condition: 'ruling',
  nonlethal: 'ruling',
} as const satisfies Record<string, Basis>;

export const RULINGS = {
  naturals: {
    label: 'Natural 1 and 20',
    words: { plain: 'nothing special', five: '5 off and 5 on' },
    options: ['plain', 'five'],
    about: 'Whether a natural 1 takes 5 off a roll and a natural 20 adds 5.',
    clauses: ['naturals'],
  },
  increment: {
    label: 'Rounding up',
    words: { point: 'to a point', '5ft': 'to 5 ft', '10ft': 'to 10 ft' },
    options: ['point', '5ft', '10ft'],
    about: 'Round the damage up to a point, or first round the distance up.',
    clauses: ['increment'],
  },
  waterLimits: {
    label: 'Height limits for water',
    words: { apply: 'as for soft ground', ignore: 'none' },
    options: ['apply', 'ignore'],
    about: 'Whether the 20 ft and 100 ft limits of soft ground also cover water.',
    clauses: ['water-limits'],
  },
  catchRounding: { options: ['up', 'down'], about: "How a catch's damage is rounded.", clauses: ['catch-rounding'] },
  limitsUse: {
    label: 'Distance for the limits',
    options: ['reduced', 'actual'],
    about: 'Which distance the 20 ft and 100 ft limits look at after an aimed jump.',
    clauses: ['limits-use'],
  },
  diveDepth: {
    options: ['started', 'proportional', 'full'],
    about: 'How a part of 100 ft counts towards the depth that a dive needs.',
    clauses: ['depth-rounding'],
  },
  nonlethal: {
    label: 'Non-lethal damage',
    words: { tally: 'only counted' },
    options: ['tally', 'knocksOut'],
    about: 'Whether non-lethal damage is only counted, or with the lethal also brings a creature down.',
    clauses: ['nonlethal'],
  },
} as const satisfies Rulings;

const LIMIT_CLAUSES = ['soft-limits', 'water-limits'];

export const PARAMETERS = {
  softHarmlessUpTo: distance(20, 'The longest harmless fall onto soft ground.', ...LIMIT_CLAUSES),
  softHelpsUpTo: distance(100, 'The longest fall that soft ground helps with.', ...LIMIT_CLAUSES),
  catchAthleticsDc: whole(20, 'The Athletics DC of a catch or grab.', 'catch', 'grab'),
  catchReflexDc: whole(15, 'The Reflex DC of a catch or grab.', 'catch', 'grab'),
  catchHarmlessUpTo: distance(30, 'The longest fall that a catch ends without damage.', 'catch-damage'),
  catchFeetPerPoint: { ...whole(10, 'The feet fallen for each point of damage from a catch.', 'catch-damage'), min: 1 },
  diveDc: whole(15, 'The DC of a short dive.', 'dive'),
  diveDcRisesPast: distance(50, "The height past which a dive's DC rises by 1 per 10 ft.", 'dive'),
  diveMostDepth: distance(50, 'The greatest depth that a dive needs.', 'dive-depth'),
  castingHeight: CASTING_HEIGHT,
  concentrationDc: whole(10, "The Concentration DC before the spell's tier is added.", 'casting'),
} as const satisfies Parameters;

const INITIATIVE = { ...SIGNED_AMOUNT, whole: false };

const TERRAIN_BONUSES = {
  athletics: bonus({ label: 'Athletics', help: 'Added to Athletics.' }),
  acrobatics: bonus({ label: 'Acrobatics', help: 'Added to Acrobatics.' }),
  reflex: bonus({ label: 'Reflex', help: 'Added to Reflex.' }),
  concentration: bonus({ label: 'Concentration', help: 'Added to Concentration.' }),
};

const OF_ANY_SHEET = { role: 'sheet', forAllies: true } as const;

export const INPUTS = {
  scene: {
    terrain: text({ label: 'Terrain', help: 'The kind of place, for Favored Terrain.' }),
    during: number(
      { label: 'During initiative', help: 'The initiative count on which it happens.', noun: 'the initiative count' },
      INITIATIVE,
    ),
  },
  faller: {
    initiative: number({ label: 'Initiative', help: "The count of the creature's turn.", ...OF_ANY_SHEET }, INITIATIVE),
    catchWith: choice(
      {
        label: 'Catch with',
        help: 'The check for a catch or grab; the better one if not given.',
        noun: 'the skill to catch with',
        forAllies: true,
      },
      ['athletics', 'reflex'],
    ),
    aimWith: choice(
      {
        label: 'Aim with',
        help: 'The check for an aimed jump; the better one if not given.',
        noun: 'the skill to aim with',
      },
      ['acrobatics', 'athletics'],
    ),
    favoredTerrain: named(
      {
        label: 'Favored Terrain',
        help: 'Bonuses by terrain, such as { mountain: { athletics: 2 } }.',
        ...OF_ANY_SHEET,
      },
      group({ label: 'Terrain', help: 'Bonuses that count in this terrain.' }, TERRAIN_BONUSES),
      LIMITS.terrains,
    ),
  },
};

type FallerInputs = typeof INPUTS.faller;
type SceneInputs = typeof INPUTS.scene;

declare module '../../scene/creature.ts' {
  interface GameCreatureFields extends FallerInputs {}
}

declare module '../../scene/scene.ts' {
  interface GameSceneFields extends SceneInputs {}
}

declare module '../../engine/stage.ts' {
  interface Details {
    /** How deep a diver ends, in feet. */
    underwater?: number;
  }
}

export type HalfSubject = Subject<typeof RULINGS, typeof PARAMETERS>;
export type HalfFall = Fall<typeof RULINGS, typeof PARAMETERS>;
