import type { Creature } from '../engine/creature.ts';
import type { Impact, Pool } from '../engine/impact.ts';
import type { Fall, Ruleset, Subject } from '../engine/ruleset.ts';
import { NOTHING, type Outcome, type Referee } from '../engine/stage.ts';
import { quote } from '../input/errors.ts';
import { snap } from '../input/length.ts';
import { nearestName } from '../input/names.ts';
import type { Faller } from '../scene/creature.ts';
import { clauseOf, type Feature, findFeature } from '../scene/feature.ts';
import { counted, feet } from '../text/words.ts';
import { halving, shorten, withAdjustments, withEachImpact } from './damage.ts';

/** Looks a creature's features up in the game's table. It gives their rows, and the keys that they stand for. */
export function keysFromFeatures(
  given: Faller,
  { house, features: table = [] }: Ruleset,
  remark: Subject['remark'],
): Partial<Creature> | undefined {
  const isMeantBy = (keys: object, { sets }: Feature): boolean =>
    sets !== undefined && Object.keys(sets).every((key) => Reflect.get(keys, key) === sets[key]);
  if (!given.features && !table.some((row) => isMeantBy(given, row))) return undefined;

  const named = (given.features ?? []).flatMap((typed) => {
    const row = findFeature(typed, table);
    if (row) return row;
    remark('ignored', `feature ${typed}`, () => unknownFeature(typed, table));
    return [];
  });
  const keys: Record<string, unknown> = {};
  for (const { sets = {}, cancels } of named) {
    for (const key in sets) keys[key] = Reflect.get(given, key) ?? sets[key];
    if (cancels) keys[cancels] = false;
  }
  for (const { name, about, assumes = {} } of named) {
    for (const [key, least] of Object.entries(assumes)) {
      const value = keys[key] ?? Reflect.get(given, key);
      keys[key] = value || least;
      if (!value) remark('assumed', key, () => `${name} goes ${about}, which was not given, so that is ${least}.`);
      else if (typeof value === 'number' && value < Number(least) && !house)
        remark('ignored', key, () => `${name} goes ${about}, and needs ${least} or more.`);
    }
  }
  const sheet: Record<string, unknown> = { ...given, ...keys };
  const featureRows = table.flatMap((row, index) => {
    if (!row.sets && !named.includes(row)) return [];
    if (!row.sets) return row.raises && sheet[row.raises] ? { ...row, shorterBy: 0 } : row;
    if (!isMeantBy(sheet, row)) return [];
    const next = table[index + 1];
    const isRaised = named.some(({ raises = '' }) => row.sets?.[raises] && next?.sets?.[raises]);
    return isRaised && next ? { ...next, name: next.name.replace('(', '(raised to ') } : row;
  });
  return { ...keys, featureRows, floats: given.floats || featureRows.some(({ floats }) => floats) };
}

function unknownFeature(typed: string, table: readonly Feature[]): string {
  const names = table.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const near = findFeature(nearestName(typed, names) ?? '', table);
  const advice = near ? `Did you mean ${near.name}?` : 'A house rule can add it.';
  return `${quote(typed)} is not among the features known in this game, so it is left out. ${advice}`;
}

/** The faller's features that have an effect, and that it can use now. */
function usable({ faller }: Fall, referee: Referee, has: (feature: Feature) => unknown): readonly Feature[] {
  const { featureRows } = faller;
  return featureRows.length === 0
    ? featureRows
    : featureRows.filter((row) => has(row) && (!row.ifAble || referee.canAct()));
}

/** What is left of a distance. The key `shorterBy` is left to a ruleset that lists it in `uses`. */
export function shortenedByFeatures(fall: Fall, referee: Referee, whole: number): number {
  const { faller, ruleset } = fall;
  let distance = whole;
  if (faller.shorterBy > 0 && !ruleset.uses.includes('shorterBy'))
    distance = shorten(referee, 'shorter-by', distance, faller.shorterBy, () => 'A feature');
  for (const row of usable(fall, referee, ({ shorterBy }) => shorterBy))
    distance = shorten(referee, clauseOf(row), distance, row.shorterBy ?? 0, () => row.name);
  return distance;
}

/** A game that shortens falls itself lists `halfDistance` in `uses`, and calls this once it has done so. */
export function halvedByFeatures(fall: Fall, referee: Referee, whole: number): number {
  return usable(fall, referee, ({ halfDistance }) => halfDistance && whole > 0).reduce((distance, row) => {
    const half = snap(distance / 2);
    referee.note(clauseOf(row), () => `${row.name} halves the distance: ${feet(distance)} counts as ${feet(half)}.`);
    return half;
  }, whole);
}

/** Resolves a landing from a distance that is already shortened, with the features' other effects. */
export function withFeatures(
  fall: Fall,
  referee: Referee,
  distance: number,
  landing: (distance: number) => Outcome,
): Outcome {
  if (fall.faller.featureRows.length === 0) return landing(distance);
  const [saving] = usable(fall, referee, ({ unhurt, unhurtUpTo = -1 }) => unhurt || distance <= unhurtUpTo);
  if (saving) {
    const falls = saving.unhurt ? 'a fall' : `a fall of ${feet(saving.unhurtUpTo ?? 0)} or less`;
    referee.note(clauseOf(saving), () => `With ${saving.name}, ${falls} deals no damage.`);
    return NOTHING;
  }
  const outcome = landing(
    fall.ruleset.uses.includes('halfDistance') ? distance : halvedByFeatures(fall, referee, distance),
  );
  return withEachImpact(outcome, referee, (whole, referee) => {
    let impact = whole;
    for (const row of usable(fall, referee, ({ fewerDice, lowestDice }) => (fewerDice || lowestDice) && whole.pools))
      impact = withDiceOf(row, impact, referee);
    const halvings = usable(fall, referee, ({ halfDamage }) => halfDamage).map((row) =>
      halving(clauseOf(row), row.name),
    );
    return halvings.length > 0 ? withAdjustments(impact, halvings) : impact;
  });
}

function withDiceOf(row: Feature, impact: Impact, referee: Referee): Impact {
  const { name, fewerDice = 0, lowestDice } = row;
  // A game lists the gentler dice first, and those are the last to go.
  let left = Math.max(0, (impact.pools ?? []).reduce((sum, { count }) => sum + count, 0) - fewerDice);
  const dice = counted(fewerDice, 'die', 'dice');
  if (fewerDice > 0)
    referee.note(clauseOf(row), () => `With ${name}, the fall has ${dice} fewer, which leaves ${left || 'none'}.`);
  if (lowestDice && left > 0)
    referee.note(clauseOf(row), () => `With ${name}, every die is a 1, so nothing is rolled.`);
  const pools = impact.pools?.map((pool): Pool => {
    const count = Math.min(pool.count, left);
    left -= count;
    return { ...pool, count, sides: lowestDice ? 1 : pool.sides };
  });
  return { ...impact, pools };
}
