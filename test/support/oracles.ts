import { expect } from 'vitest';
import { describeRules, odds, parseScene, roll } from '../../src/index.ts';
import { expectClose } from './expect.ts';

/** `ways[total]` for each pool from no dice up to `count`, by plain counting. */
export function* waysByPool(count, sides) {
  let ways = [1n];
  for (let die = 0; die <= count; die++) {
    yield ways;
    let window = 0n;
    const before = ways;
    ways = Array.from({ length: before.length + sides }, (_, total) => {
      window += (before[total - 1] ?? 0n) - (before[total - 1 - sides] ?? 0n);
      return window;
    });
  }
}

export function waysToRoll(count, sides) {
  let last = [];
  for (last of waysByPool(count, sides));
  return last;
}

export function ratio(numerator, denominator) {
  if (numerator === 0n) return 0;
  const shift = (denominator.toString(16).length - numerator.toString(16).length) * 4 + 80;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -80 * 2 ** (80 - shift);
}

/** Every way that a roll can end, as `{ fallers, chance }`, found only through `roll` and real dice. */
export function walk(input) {
  const scene = parseScene(input);
  const ends = [];
  const visit = (dice, chance) => {
    const { next, fallers } = roll(scene, { dice });
    if (!next) return void ends.push({ fallers, chance });
    if (!next.check || (next.count > 1 && !next.keep)) {
      const all = BigInt(next.sides) ** BigInt(next.count);
      for (const [total, ways] of waysToRoll(next.count, next.sides).entries()) {
        if (ways > 0n) visit([...dice, { total: total + (next.bonus ?? 0) }], chance * ratio(ways, all));
      }
      return;
    }
    // Faces that lead to the same explanation, but for the face itself, are walked once.
    const answers = Array.from({ length: 20 ** next.count }, (_, n) =>
      [(n % 20) + 1, Math.floor(n / 20) + 1].slice(0, next.count),
    );
    const alike = new Map();
    for (const faces of answers) {
      const steps = roll(scene, { dice: [...dice, ...faces] }).fallers.flatMap((faller) => faller.steps);
      const story = steps.map(({ text }) => text.replace(/rolled [^.]*|\([\d, ]*\)/g, '')).join();
      alike.set(story, [...(alike.get(story) ?? []), faces]);
    }
    for (const group of alike.values()) visit([...dice, ...group[0]], (chance * group.length) / answers.length);
  };
  visit([], 1);
  return ends;
}

export const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The distribution of `[amount, chance]` pairs, in the shape that `odds` gives. */
export function distribution(pairs) {
  const amounts = pairs.map(([amount]) => amount);
  const [min, max] = [amounts.reduce((a, b) => Math.min(a, b)), amounts.reduce((a, b) => Math.max(a, b))];
  const chances = Array(max - min + 1).fill(0);
  for (const [amount, chance] of pairs) chances[amount - min] += chance;
  return { min, max, mean: sum(pairs.map(([amount, chance]) => amount * chance)), chances };
}

const totalOf = ({ lethal, nonlethal }) => lethal + nonlethal;

/** The odds are what walking every roll gives, for each faller and for the creature that it lands on. */
export function expectOddsOfWalk(scene) {
  const ends = walk(scene);
  const { conditions } = describeRules(scene.rules);
  const heightOf = (index) => scene.fallers[index].height ?? scene.height;
  const { fallers } = odds(scene);
  for (const [index, computed] of fallers.entries()) {
    const spread = (amountOf) => distribution(ends.map(({ fallers, chance }) => [amountOf(fallers[index]), chance]));
    const chanceThat = (holds) => sum(ends.filter(({ fallers }) => holds(fallers)).map(({ chance }) => chance));
    const chancesOf = (conditionIn) =>
      Object.fromEntries(conditions.map((name) => [name, chanceThat((end) => conditionIn(end) === name)]));
    expectClose(computed, {
      total: spread(totalOf),
      lethal: spread(({ lethal }) => lethal),
      harmless: chanceThat((end) => totalOf(end[index]) === 0),
      conditions: chancesOf((end) => end[index].condition),
    });
    const effects = ends.flatMap(({ fallers }) => fallers[index].effects ?? []);
    for (const effect of new Set([...effects, ...Object.keys(computed.effects ?? {})]))
      expect(computed.effects[effect]).toBeCloseTo(
        chanceThat((end) => end[index].effects?.includes(effect)),
        12,
      );
    const below = computed.landedOn;
    expectClose(
      below?.damage ?? { max: 0, min: 0, mean: 0, chances: [chanceThat(() => true)] },
      spread(({ landedOn }) => landedOn?.damage ?? 0),
    );
    if (!below?.conditions) continue;
    // Whoever has less far to fall lands first.
    const order = [...fallers.keys()].sort((a, b) => heightOf(a) - heightOf(b));
    const soFar = order.slice(0, order.indexOf(index) + 1);
    const latest = (end) => soFar.map((each) => end[each].landedOn).findLast((on) => on?.name === below.name);
    expectClose(
      below.conditions,
      chancesOf((end) => latest(end)?.condition ?? 'unhurt'),
    );
  }
}

/** What a formula comes to when each die shows `face(sides)`. */
export function formulaValue(formula, face) {
  const { kind, amount } = formula;
  if (kind === 'dice') return formula.count * face(formula.sides);
  if (kind === 'flat') return amount;
  if (formula.unlessZero && formulaValue(formula.terms[0], face) === 0) return 0;
  if (kind === 'sum') return sum(formula.terms.map((term) => formulaValue(term, face)));
  const inner = formulaValue(formula.of, face);
  if (kind === 'subtract') return formula.stopsAtZero ? Math.max(0, inner - amount) : inner - amount;
  return kind === 'scale' ? Math.floor((inner * amount) / formula.over) : Math.min(inner, amount);
}

/** Pairs of figures by which two risks are ranked, the weightiest first. Near certainty they are minus the complements. */
function measures(a, b) {
  const [ours, theirs] = [a, b].map(({ conditions = {} }) => Object.values(conditions));
  const byCondition = ours.map((_, rank) =>
    sum(ours.slice(rank)) < 0.5
      ? [sum(ours.slice(rank)), sum(theirs.slice(rank))]
      : [-sum(ours.slice(0, rank)), -sum(theirs.slice(0, rank))],
  );
  return [...byCondition.slice(1).reverse(), [a.lethal.mean, b.lethal.mean], [a.total.mean, b.total.mean]];
}

/** Whether `a` is the lesser risk by more than rounding could explain. */
export function isSafer(a, b) {
  for (const [ours, theirs] of measures(a, b)) {
    const gap = (theirs - ours) / Math.max(Math.abs(ours), Math.abs(theirs));
    if (Math.abs(gap) > 1e-13) return gap > 1e-8;
  }
  return false;
}
