import type { Narrator } from '../../engine/check.ts';
import type { Leg } from '../../engine/leg.ts';
import type { Aftermath, OwnDetails, TimeMark } from '../../engine/stage.ts';
import { snap } from '../../input/length.ts';
import { feet, formatNumber } from '../../text/words.ts';
import { noteRoundEnds } from '../common/rounds.ts';
import { type PoolFall, USUAL_AP } from './definition.ts';

const GRAVITY = 32;
const ROUND_SECONDS = 12;
const SECONDS_PER_AP = ROUND_SECONDS / USUAL_AP;

/** Second n covers 32n ft, so t whole seconds cover 16·t·(t+1) ft. Within a second the speed is constant. */
function distanceIn(seconds: number): number {
  const whole = Math.floor(seconds);
  return GRAVITY * (whole + 1) * (seconds - whole / 2);
}

function secondsToFall(distance: number): number {
  const whole = Math.floor((Math.sqrt(1 + (8 * distance) / GRAVITY) - 1) / 2);
  return whole + (distance - distanceIn(whole)) / (GRAVITY * (whole + 1));
}

/** How far from the top the creature is at a moment of its fall. */
function fallenBy(legs: readonly Leg[], second: number): number {
  let start = 0;
  for (const { top, distance } of legs) {
    const end = snap(start + secondsToFall(distance));
    if (second <= end) return snap(top + distanceIn(second - start));
    start = end;
  }
  return Infinity;
}

export function wholeSeconds(legs: readonly Leg[]): TimeMark[] {
  const marks: TimeMark[] = [];
  for (let after = fallenBy(legs, 1); after < Infinity; after = fallenBy(legs, marks.length + 1)) {
    marks.push({ after, label: `${marks.length + 1} s` });
  }
  return marks;
}

/** How long it takes to fall this far, and what that costs. */
export function time({ faller, rulings, legs }: PoolFall, distance: number, narrator: Narrator): OwnDetails {
  let sum = 0;
  for (const { top, bottom } of legs) if (top < distance) sum += secondsToFall(snap(Math.min(bottom, distance) - top));
  const seconds = snap(sum);
  const round = Math.max(1, Math.ceil(seconds / ROUND_SECONDS));
  const inRound = snap(seconds - (round - 1) * ROUND_SECONDS);
  if (seconds === 0) return { seconds, round, apCost: 0 };
  narrator.note('time', () => `Falling ${feet(distance)} takes ${formatNumber(seconds)} s.`);
  if ((legs[1]?.top ?? Infinity) < distance) narrator.note('time-beyond', () => 'Speed starts again at each ledge.');
  if (round > 1) {
    const ends = Array.from({ length: round - 1 }, (_, index) => fallenBy(legs, (index + 1) * ROUND_SECONDS));
    noteRoundEnds(narrator, 'time-beyond', ends, distance);
    narrator.note(
      'time-beyond',
      () => `The fall keeps speeding up, and ends ${formatNumber(inRound)} s into round ${round}.`,
    );
  }
  const started = rulings.apCost === 'started';
  const cost = started ? Math.ceil(snap(inRound / SECONDS_PER_AP)) : Math.floor(inRound / 2);
  const apCost = Math.min(cost, faller.ap);
  if (inRound === 2 && apCost === 1) {
    narrator.note('ap-two-seconds', () => 'Two seconds of falling cost 1 AP.');
  } else {
    const rate = started ? `started ${SECONDS_PER_AP} s` : 'full 2 s';
    narrator.note(
      'ap-cost',
      () => `That costs ${apCost} AP (1 per ${rate}${apCost < cost ? ', until none are left' : ''}).`,
    );
  }
  return { seconds, round, apCost };
}

export function actionPointsLeft(
  { faller }: PoolFall,
  { condition, apCost = 0 }: Aftermath,
  narrator: Narrator,
  isHelpless: boolean,
): OwnDetails {
  if (condition === 'stunned') narrator.note('ap-left', () => 'A creature that is stunned cannot act this round.');
  if (condition === 'stunned' || isHelpless) return { apLeft: 0 };
  const apLeft = faller.ap - apCost;
  if (faller.given.ap === undefined) narrator.note('ap-per-round', () => `A creature has ${USUAL_AP} AP a round.`);
  narrator.note(
    'ap-left',
    () => `It can act with the ${apLeft} AP left${condition ? '' : ', unless it is stunned or worse'}.`,
  );
  return { apLeft };
}
