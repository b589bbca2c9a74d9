import type { Leg } from '../engine/leg.ts';
import { compareRatings, type Rating } from '../engine/ranking.ts';
import type { Casting, Fall, SpellRules } from '../engine/ruleset.ts';
import { castingTime } from '../every-game/spells.ts';
import { snap } from '../input/length.ts';

/**
 * The moment that lets Feather Fall last to the ground, and each other at which it could do best. Later is no worse
 * until the spell begins past something, comes to cover something, or falls in another round.
 */
export function featherFallMoments(falls: readonly Fall[], covers: number, earliest: number): number[] {
  const bottoms = falls.map(({ legs }) => (legs.at(-1) as Leg).bottom);
  const bottom = Math.max(...bottoms);
  const late = Math.max(earliest, snap(bottom - covers));
  const { ruleset } = falls[0] as Fall;
  const places = falls.flatMap(({ legs }) =>
    legs.flatMap((leg) => [...leg.passes.map(({ after }) => after), leg.bottom]),
  );
  const others = [
    ...places,
    ...places.map((place) => snap(place - covers - 1)),
    ...(ruleset.roundEnds?.(bottom) ?? []),
  ];
  // Once it lasts to the ground, only a later round's reaction is a reason to wait.
  const last = ruleset.roundEnds ? bottom : late;
  const worthwhile = others.filter(
    (moment) => moment >= earliest && moment <= last && moment !== snap(bottom - covers - 1),
  );
  return [...new Set([late, ...worthwhile.sort((a, b) => b - a)])];
}

/** The moments at which a faller's own spell is worth casting, for advice. */
export function momentsToTry(fall: Fall, { spell, casterHeight, covers }: Casting): number[] {
  const earliest = castingTime(fall.ruleset.spells?.(fall) as SpellRules, spell, casterHeight);
  if (spell.effect !== 'teleport') return spell.effect === 'other' ? [] : featherFallMoments([fall], covers, earliest);
  // A teleport has the least momentum just after an impact, and leaves the handholds above it to be tried.
  const places = fall.legs.flatMap(({ top, passes }) => [top, ...passes.map(({ after }) => after)]);
  const moments = [...places.map((place) => Math.min(fall.height, place + 1)), fall.height];
  return [...new Set([earliest, ...moments.filter((moment) => moment > earliest)])];
}

/** For a fall that is no safer than earlier ones: the rating that casting at each moment had in those. */
export type Floors = Map<number, Rating>;

interface Rated {
  readonly moment: number;
  readonly rating: Rating;
}

/** The best of the moments, or of equally good ones the first. One whose floor cannot win is not tried. */
export function bestMoment<Trial extends Rated>(
  moments: readonly number[],
  tryAt: (moment: number) => Trial,
  floorsFor: (usual: Trial) => Floors | undefined,
): Trial {
  let best = tryAt(moments[0] as number);
  const floors = floorsFor(best);
  const harmless = best.rating.map((_, index, { length }) => (index === 0 && length > 2 ? 1 : 0));
  const order = (a: Rated, b: Rated): number =>
    compareRatings(a.rating, b.rating) || moments.indexOf(a.moment) - moments.indexOf(b.moment);
  const waiting = moments.slice(1).map((moment) => ({ moment, rating: floors?.get(moment) ?? harmless }));
  for (const floor of waiting.sort(order)) {
    if (order(floor, best) > 0) break;
    const tried = tryAt(floor.moment);
    floors?.set(tried.moment, tried.rating);
    if (order(tried, best) < 0) best = tried;
  }
  return best;
}
