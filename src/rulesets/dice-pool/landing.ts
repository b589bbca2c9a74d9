import { type Amount, diceText } from '../../dice/pool.ts';
import type { Narrator } from '../../engine/check.ts';
import type { Drop, Surface } from '../../engine/leg.ts';
import type { Rules } from '../../engine/ruleset.ts';
import type { Referee } from '../../engine/stage.ts';
import { damageFor, shorten } from '../../every-game/damage.ts';
import { halvedByFeatures } from '../../every-game/features.ts';
import { snap } from '../../input/length.ts';
import { capitalized, feet, formatNumber, listed } from '../../text/words.ts';
import type { PARAMETERS, PoolFall, RULINGS } from './definition.ts';

/** The d20 is here for house rules that start from a bigger die. */
const DIE_STEPS = [4, 6, 8, 10, 12, 20];

const OUR_MATERIALS: Record<string, string> = {
  ice: 'stone',
  metal: 'stone',
  grass: 'clear ground',
  sand: 'soft ground',
  snow: 'soft ground',
};

/** The dice of one impact: the distance less any cushion, a die for each step, and the die's size by the surface. */
export function landingDice(fall: PoolFall, { distance, surface }: Drop, narrator: Referee): Amount {
  const { curve, rulings } = fall;
  const counted = halvedByFeatures(fall, narrator, cushion(fall, distance, surface, narrator));
  if (curve.shape !== 'table' && !Number.isInteger(snap(Math.max(0, counted - (curve.beyond ?? 0)) / curve.every))) {
    const way = rulings.partStep === 'nearest' ? 'to the nearest step' : rulings.partStep;
    narrator.note('part-step', () => `A part of ${feet(curve.every)} is rounded ${way}.`);
  }
  const amount = damageFor(fall, narrator, counted, surface.class, rulings.partStep);
  if (curve.shape === 'table' || curve.shape === 'flat') {
    const isColumn = curve.shape === 'table' || surface.class === 'firm' || surface.class === 'water';
    if (surface.trees || surface.hazards || !isColumn) {
      fall.remark('ignored', 'die-step', () => "The house rule's curve has no die for the surface to raise or lower.");
    }
    return amount;
  }
  return amount.count === 0
    ? amount
    : { count: amount.count, sides: dieFor(fall, amount, surface, narrator), flat: amount.flat };
}

function cushion({ parameters }: PoolFall, distance: number, surface: Surface, narrator: Narrator): number {
  const isSteep = surface.slope >= parameters.steepSlope;
  if (surface.class !== 'water') {
    const slope = (): string => `A slope of ${formatNumber(surface.slope)}°`;
    return isSteep ? shorten(narrator, 'slope', distance, parameters.shortenedBy, slope) : distance;
  }
  const shorter = shorten(narrator, 'water', distance, parameters.shortenedBy, () => 'Water, like a steep slope,');
  if (isSteep) narrator.note('shortened-once', () => 'Water and a steep slope shorten the fall only once.');
  return shorter;
}

function dieFor(
  { parameters, rulings }: PoolFall,
  { count, sides: base }: Amount,
  surface: Surface,
  narrator: Narrator,
): number {
  const material = (): string => capitalized(surface.material);
  if (Object.hasOwn(OUR_MATERIALS, surface.material)) {
    narrator.note('material', () => `${material()} counts as ${OUR_MATERIALS[surface.material]}.`);
  }
  let sides = base;
  if (surface.class === 'soft') {
    sides = parameters.softDie;
    narrator.note(
      'soft',
      () => `${material()} is soft, so the dice are ${diceText({ count, sides: parameters.softDie })}.`,
    );
    if (surface.trees || surface.hazards) {
      const softWins = rulings.softAndHazards === 'softWins';
      narrator.note(
        'soft-and-hazards',
        () => `On soft ground, trees and hazards ${softWins ? 'do not' : 'still'} raise the die.`,
      );
      if (softWins) return sides;
    }
  }
  const raise = (reason: string): void => {
    const raised = DIE_STEPS[DIE_STEPS.indexOf(sides) + 1] ?? sides;
    narrator.note('die-step', () => `${reason} the die one step: ${diceText({ count, sides: raised })}.`);
    sides = raised;
  };
  if (surface.class === 'stone') raise('Stone raises');
  if (surface.trees) raise('Trees raise');
  if (surface.hazards) raise('Hazards raise');
  return sides;
}

export function conflicts({ curve, parameters }: Rules<typeof RULINGS, typeof PARAMETERS>): [string, string][] {
  const found: [string, string][] = [];
  const needSteps = (key: string, sides: number, steps: number, reasons: string): void => {
    const allowed = DIE_STEPS.slice(0, -steps);
    if (allowed.includes(sides)) return;
    const dice = listed(
      allowed.map((die) => `d${die}`),
      'or',
    );
    found.push([key, `${reasons} each raise the die a step, and a d${sides} has no such steps up. Use a ${dice}.`]);
  };
  if (curve.shape !== 'table' && curve.each.count > 0)
    needSteps('damage.dice', curve.each.sides, 3, 'Stone, trees and hazards');
  needSteps('parameters.softDie', parameters.softDie, 2, 'Trees and hazards');
  if (curve.shape !== 'table' && curve.round)
    found.push(['damage.round', 'Here the ruling partStep does the rounding. Set that instead.']);
  if (parameters.deadAt > parameters.unconsciousAt) {
    found.push([
      'parameters.deadAt',
      `Death at ${parameters.deadAt} comes before unconsciousAt (${parameters.unconsciousAt}). Change one of them.`,
    ]);
  }
  return found;
}
