import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rulings } from '../../engine/ruleset.ts';
import { choice, flag, number } from '../../input/values.ts';
import { CLIMB_DC, OPEN_CLAUSES } from '../common/open-games.ts';
import { distance, whole } from '../common/parameters.ts';
import { Rounds } from '../common/rounds.ts';

export const CLAUSES = {
  ...OPEN_CLAUSES,
  'short-fall': 'text',
  'short-fall-distance': 'ruling',
  'cap-order': 'ruling',
  immunity: 'text',
  forced: 'text',
  cushion: 'text',
  'cat-fall': 'text',
  catch: 'text',
  'arrest-a-fall': 'text',
  weakness: 'text',
  resistance: 'text',
  'landed-on': 'text',
  'helpless-below': 'text',
  'absorbed-at-zero': 'ruling',
  time: 'text',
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
  harmlessUpTo: distance(5, 'The longest harmless fall.', 'short-fall'),
  cushion: distance(20, 'What water or soft ground takes off.', 'cushion'),
  diveCushion: distance(30, 'What water or soft ground takes off a dive.', 'cushion'),
  climbDc: CLIMB_DC,
  arrestDc: whole(15, 'The DC to Arrest a Fall.', 'arrest-a-fall'),
  landedOnDc: whole(15, 'The Reflex DC of a creature that is landed on.', 'landed-on'),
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
