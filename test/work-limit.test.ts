import { describe, expect, test } from 'vitest';
import { compare, odds, table } from '../src/index.ts';
import { refusal } from './support/expect.ts';

describe('several limits at once', () => {
  const crowd = (rules, height, kinds) => ({
    rules,
    height,
    onTheWay: Array.from({ length: 100 }, (_, index) => ({
      after: (index + 1) * Math.floor(height / 101),
      kind: kinds[index % kinds.length],
    })),
    fallers: Array.from({ length: 100 }, (_, index) => ({ hp: 50 + index, reflex: (index % 7) - 2 })),
  });

  test('100 fallers past 100 things get their odds', () => {
    expect(odds(crowd('half-distance', 50_000, ['handhold', 'obstacle', 'ledge'])).fallers).toHaveLength(100);
  });

  test('an answer that would not fit in memory is refused', () => {
    const fallers = Array.from({ length: 100 }, (_, weakness) => ({ weakness, vulnerable: true }));
    const scene = { height: 50_000, onto: 'stone', trees: true, hazards: true, fallers };
    expect(refusal(() => odds(scene)).message).toMatch(/limit of 12 million/);
  });

  test('a house rule is set beside its base only as far as a share of the work allows', () => {
    const rules = { format: 1, name: 'ours', extends: 'pf2', damage: { maxDamage: 100 } };
    const upTo = (scene) => compare({ ...scene, rules }).variants[1].differences.upTo;
    expect(upTo({ height: 50 })).toBe(2000);
    expect(upTo({ ...crowd('pf2', 50_000, ['ledge']), fallers: [{ hp: 9000 }] })).toBeLessThan(50_000);
  });

  test('a table that would take too long is refused', { timeout: 300_000 }, () => {
    const scene = { ...crowd('pf2', 50_000, ['handhold', 'ledge']), onto: 'mud' };
    expect(
      refusal(() => table(scene, { to: 50_000, surfaces: ['earth', 'stone', 'hay', 'sand', 'snow', 'water'] })).message,
    ).toMatch(/limit of work/);
  });
});
