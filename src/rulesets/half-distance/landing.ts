import { type Narrator, SILENT } from '../../engine/check.ts';
import type { Conversion } from '../../engine/impact.ts';
import type { Leg, Surface } from '../../engine/leg.ts';
import { NOTHING } from '../../engine/stage.ts';
import { damageFor, impactOf, shorten } from '../../every-game/damage.ts';
import { halvedByFeatures } from '../../every-game/features.ts';
import { type Landing, placeOf } from '../../every-game/legs.ts';
import { snap } from '../../input/length.ts';
import { capitalized, feet } from '../../text/words.ts';
import { type HalfFall, PARAMETERS } from './definition.ts';

type Cushion = 'soft' | 'water' | 'none';

/** Soft by our ruling; the text's own examples are hay, sand and mud. */
const OUR_SOFT_MATERIALS = ['muck', 'shrubs', 'snow'];

/** A fall this little over the limit is worth a warning. */
const JUST_OVER = 1.25;

const CONVERSIONS: Record<Cushion, Conversion | undefined> = {
  none: undefined,
  water: { oneIn: 1, clause: 'water' },
  soft: {
    oneIn: 2,
    clause: 'odd-point',
    say: (lethal, nonlethal) =>
      lethal > nonlethal ? `The odd point is lethal: ${lethal} lethal, ${nonlethal} non-lethal.` : undefined,
  },
};

/** The landing that ends `leg`, or a teleport from it, less the feet that aiming negates. */
export function landing(fall: HalfFall, leg: Leg, aimed: number, teleportsAfter?: number): Landing {
  return (narrator, drop) => {
    const shortened = shorten(
      narrator,
      'aim-scope',
      drop.distance,
      aimed,
      () => 'For this first landing only, the aim',
    );
    const distance = halvedByFeatures(fall, narrator, shortened);
    const cushion = withinLimits(
      fall,
      narrator,
      cushionOf(fall, narrator, drop.surface, leg, teleportsAfter),
      drop.fallen,
      distance,
    );
    if (cushion === 'harmless') return NOTHING;
    const amount = damageFor(fall, narrator, toIncrement(fall, narrator, distance), drop.surface.class);
    if (cushion === 'soft') narrator.note('soft', () => 'A soft landing makes half of it non-lethal.');
    if (cushion === 'water')
      narrator.note('water', () => `${capitalized(drop.surface.material)} makes all of it non-lethal.`);
    const { pools, flat, adjustments, where, at } = impactOf(fall, amount, drop);
    return { impact: { pools, flat, adjustments, where, at, conversion: CONVERSIONS[cushion] } };
  };
}

function cushionOf(
  fall: HalfFall,
  narrator: Narrator,
  surface: Surface,
  { end, passes, kind }: Leg,
  teleportsAfter?: number,
): Cushion {
  if (surface.class === 'water') return 'water';
  if (surface.class === 'soft') {
    if (OUR_SOFT_MATERIALS.includes(surface.material)) {
      narrator.note('material', () => `${capitalized(surface.material)} counts as soft ground.`);
    }
    return 'soft';
  }
  if (teleportsAfter === undefined && end?.kind === 'obstacle') {
    narrator.note('obstacle', () => `The fall is staggered by ${placeOf(end)}, which is a soft landing.`);
    return 'soft';
  }
  // A spell comes before an obstacle at the same distance.
  const met = passes.filter(({ after }) => after > 0 && after < (teleportsAfter ?? Infinity));
  // One with no distance is just above the ground.
  if (kind === 'landing' && !end && teleportsAfter === undefined)
    met.push(...fall.onTheWay.filter(({ after }) => after === 0));
  const softener = met.find(({ kind }) => kind === 'obstacle');
  if (!softener) return 'none';
  narrator.note('obstacle', () => `The landing is softened by ${placeOf(softener)}.`);
  return 'soft';
}

function withinLimits(
  fall: HalfFall,
  narrator: Narrator,
  cushion: Cushion,
  actual: number,
  reduced: number,
): Cushion | 'harmless' {
  if (cushion === 'none') return cushion;
  const { softHarmlessUpTo, softHelpsUpTo } = fall.parameters;
  const verdictAt = (distance: number): Cushion | 'harmless' =>
    distance <= softHarmlessUpTo ? 'harmless' : distance > softHelpsUpTo ? 'none' : cushion;
  const distance = fall.rulings.limitsUse === 'reduced' ? reduced : actual;
  const verdict = verdictAt(distance);
  if (cushion === 'water' && fall.rulings.waterLimits === 'ignore') {
    if (verdict !== cushion) narrator.note('water-limits', () => 'The limits of soft ground do not cover water.');
    return cushion;
  }
  if (verdictAt(actual) !== verdictAt(reduced)) {
    narrator.note('limits-use', () => `The limits look at the ${fall.rulings.limitsUse} distance, ${feet(distance)}.`);
  }
  // A house rule that has moved a limit past this distance is a reason too.
  const isWithinUsual = distance > PARAMETERS.softHarmlessUpTo.value && distance <= PARAMETERS.softHelpsUpTo.value;
  if (verdict !== cushion || !isWithinUsual) {
    const subject = cushion === 'water' ? 'Water, like soft ground,' : 'A soft landing';
    const effect =
      verdict === 'none'
        ? `gives no benefit above ${feet(softHelpsUpTo)}`
        : `is harmless from ${feet(softHarmlessUpTo)} or less${verdict === cushion ? `, and helps up to ${feet(softHelpsUpTo)}` : ''}`;
    narrator.note(cushion === 'water' ? 'water-limits' : 'soft-limits', () => `${subject} ${effect}.`);
  }
  return verdict;
}

function toIncrement({ rulings, curve }: HalfFall, narrator: Narrator, distance: number): number {
  if (rulings.increment === 'point') {
    const hasPart = curve.shape === 'flat' && curve.round === 'up' && !Number.isInteger(snap(distance / curve.every));
    if (hasPart) narrator.note('increment', () => 'The increment to round up to is one point of damage.');
    return distance;
  }
  const increment = rulings.increment === '5ft' ? 5 : 10;
  const rounded = Math.ceil(snap(distance / increment)) * increment;
  if (rounded !== distance)
    narrator.note('increment', () => `${feet(distance)} is rounded up to a full ${feet(increment)}: ${feet(rounded)}.`);
  return rounded;
}

export function cautionIfJustOver(fall: HalfFall, leg: Leg): void {
  const { softHelpsUpTo } = fall.parameters;
  if (leg.distance <= softHelpsUpTo || leg.distance > softHelpsUpTo * JUST_OVER) return;
  const cushion = cushionOf(fall, SILENT, leg.surface, leg);
  if (cushion === 'none' || (cushion === 'water' && fall.rulings.waterLimits === 'ignore')) return;
  const what = cushion === 'water' ? 'the water' : 'a soft landing';
  fall.remark('caution', `limit ${leg.top}`, () => {
    const over = feet(snap(leg.distance - softHelpsUpTo));
    return `A drop of ${feet(leg.distance)} is just over the ${feet(softHelpsUpTo)} limit, so ${what} does not help. From ${over} lower it would.`;
  });
}
