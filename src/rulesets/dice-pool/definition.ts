import type { Basis } from '../../engine/results.ts';
import type { Fall, Parameters, Rulings, Subject } from '../../engine/ruleset.ts';
import { flag, number } from '../../input/values.ts';
import { SMALL_AMOUNT } from '../../scene/creature.ts';
import { distance, whole } from '../common/parameters.ts';

export const CLAUSES = {
  slope: 'text',
  water: 'text',
  'shortened-once': 'ruling',
  damage: 'text',
  'part-step': 'ruling',
  soft: 'text',
  'die-step': 'text',
  'soft-and-hazards': 'ruling',
  jump: 'text',
  'dexterity-check': 'borrowed',
  'natural-twenty': 'ruling',
  'jump-scope': 'ruling',
  forced: 'text',
  time: 'text',
  'time-beyond': 'ruling',
  'ap-two-seconds': 'text',
  'ap-cost': 'ruling',
  'ap-per-round': 'borrowed',
  'ap-left': 'text',
  condition: 'borrowed',
  stunned: 'borrowed',
  unconscious: 'borrowed',
  dead: 'borrowed',
} as const satisfies Record<string, Basis>;

export const RULINGS = {
  partStep: {
    label: 'Rounding of the height',
    options: ['down', 'up', 'nearest'],
    about: 'How a part of 10 ft is rounded.',
    clauses: ['part-step'],
  },
  softAndHazards: {
    label: 'Hazards on soft ground',
    words: { stepUp: 'raise the die', softWins: 'do nothing' },
    options: ['stepUp', 'softWins'],
    about: 'Whether trees and hazards raise the d4 of soft ground.',
    clauses: ['soft-and-hazards'],
  },
  naturalTwenty: {
    label: 'Natural 20',
    words: { fails: 'always fails', plain: 'can pass' },
    options: ['fails', 'plain'],
    about: 'Whether a 20 fails a Dexterity check at any score.',
    clauses: ['natural-twenty'],
  },
  apCost: {
    label: 'AP cost',
    words: { started: '1 per started 2.4 s', twoSeconds: '1 per full 2 s' },
    options: ['started', 'twoSeconds'],
    about: 'An AP for each started fifth of a round, or for each full two seconds.',
    clauses: ['ap-cost'],
  },
} as const satisfies Rulings;

export const PARAMETERS = {
  steepSlope: { ...whole(45, 'The least slope, in degrees, that shortens a fall.', 'slope'), min: 1, max: 90 },
  shortenedBy: distance(10, 'What a steep slope or water takes off.', 'slope', 'water'),
  softDie: { ...whole(4, 'The sides of the die on soft ground.', 'soft'), min: 2, max: 100 },
  stunnedByOneIn: { ...whole(4, 'One part in this many of current hit points stuns.', 'stunned'), min: 1 },
  unconsciousAt: { ...whole(-4, 'The hit points that knock out.', 'unconscious'), min: -1000, max: 0 },
  deadAt: { ...whole(-10, 'The hit points that kill.', 'dead'), min: -1000, max: 0 },
  unlevelledDeadAt: { ...whole(-4, 'The hit points that kill the unlevelled.', 'dead'), min: -1000, max: 0 },
} as const satisfies Parameters;

export const USUAL_AP = 5;

export const FALLER_INPUTS = {
  ap: number(
    { label: 'Action points', help: 'Action points in a round.', default: USUAL_AP, role: 'sheet' },
    SMALL_AMOUNT,
  ),
  unlevelled: flag({ label: 'Unlevelled', help: 'The creature has no levels, and dies sooner.', role: 'sheet' }),
};

type FallerInputs = typeof FALLER_INPUTS;

declare module '../../scene/creature.ts' {
  interface GameCreatureFields extends FallerInputs {}
}

declare module '../../engine/stage.ts' {
  interface Details {
    seconds?: number;
    apCost?: number;
    apLeft?: number;
  }
}

export type PoolSubject = Subject<typeof RULINGS, typeof PARAMETERS>;
export type PoolFall = Fall<typeof RULINGS, typeof PARAMETERS>;
