import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rulings } from '../../engine/ruleset.ts';
import { choice, flag, number } from '../../input/values.ts';
import { CLIMB_DC } from '../common/open-games.ts';
import { Rounds } from '../common/rounds.ts';

export const CLAUSES = {
  damage: 'text',
  cap: 'text',
  'short-fall': 'text',
  'short-fall-distance': 'ruling',
  'cap-order': 'ruling',
  helpless: 'text',
  immunity: 'text',
  forced: 'text',
  cushion: 'text',
  'cat-fall': 'text',
  'shorter-by': 'borrowed',
  catch: 'text',
  'arrest-a-fall': 'text',
  'spell-timing': 'ruling',
  'spell-effect': 'text',
  'spell-reach': 'text',
  weakness: 'text',
  resistance: 'text',
  'landed-on': 'text',
  'helpless-below': 'text',
  'absorbed-at-zero': 'ruling',
  time: 'text',
  prone: 'text',
  'temp-hp': 'text',
  condition: 'text',
  'instant-death': 'text',
  dying: 'text',
} as const satisfies Record<string, Basis>;

export const RULINGS = {
  limitsUse: {
    label: 'Distance for the limits',
    options: ['reduced', 'actual'],
    about: 'Which distance the 5 ft limit looks at.',
    clauses: ['short-fall-distance'],
  },
} as const satisfies Rulings;

export const PARAMETERS = {
  harmlessUpTo: { value: 5, isLength: true, about: 'The longest harmless fall.', clauses: ['short-fall'] },
  cushion: { value: 20, isLength: true, about: 'What water or soft ground takes off.', clauses: ['cushion'] },
  diveCushion: {
    value: 30,
    isLength: true,
    about: 'What water or soft ground takes off a dive.',
    clauses: ['cushion'],
  },
  climbDc: CLIMB_DC,
  arrestDc: { value: 15, about: 'The DC to Arrest a Fall.', clauses: ['arrest-a-fall'] },
  landedOnDc: { value: 15, about: 'The Reflex DC of a creature that is landed on.', clauses: ['landed-on'] },
} as const satisfies Parameters;

export const DEAD_AT_DYING = 4;
export const ROUNDS = new Rounds(500, 1500);

export const FALLER_INPUTS = {
  catFall: choice(
    { label: 'Cat Fall', help: 'The Acrobatics rank of a creature that has Cat Fall.', noun: 'Cat Fall' },
    ['trained', 'expert', 'master', 'legendary'],
  ),
  handsFull: flag({ label: 'Hands full', help: 'Has no hand free to grab an edge.', noun: 'full hands' }),
  dying: number(
    {
      label: 'Dying',
      help: 'The dying value of a creature at 0 hit points; 1 if not given.',
      role: 'sheet',
      counter: { say: (count) => `dying ${count}`, healedBy: 'waking', leaves: 'wounded' },
    },
    { min: 0, max: DEAD_AT_DYING },
  ),
  wounded: number(
    {
      label: 'Wounded',
      help: 'The wounded value.',
      default: 0,
      role: 'sheet',
      counter: { say: (count) => `wounded ${count}`, healedBy: 'fullHealing' },
    },
    { min: 0, max: DEAD_AT_DYING },
  ),
};

type FallerInputs = typeof FALLER_INPUTS;

declare module '../../scene/creature.ts' {
  interface GameCreatureFields extends FallerInputs {}
}

export type Pf2Fall = Fall<typeof RULINGS, typeof PARAMETERS>;
