import { describe, expect, test } from 'vitest';
import { describeRules, parseDice, roll } from '../src/index.ts';
import { DICE_POOL } from './clauses/dice-pool.ts';
import { SRD_51, SRD_52 } from './clauses/fifth-edition.ts';
import { HALF_DISTANCE } from './clauses/half-distance.ts';
import { PF2 } from './clauses/pf2.ts';
import { PF1, SRD_35 } from './clauses/third-edition.ts';
import { basesIn } from './rules/bases.ts';
import { CALLS } from './rules/calls.ts';
import { FEATURES } from './rules/features.ts';
import { GAMES } from './rules/games.ts';
import { HELP } from './rules/help.ts';
import { HOUSE } from './rules/house.ts';
import { STATES } from './rules/states.ts';
import { expectRow, sceneOf } from './support/rows.ts';
import { RULESET_NAMES } from './support/scenes.ts';

/** Under "clause: basis", rows on each side of the numbers and conditions that the ruleset's page gives for it. */
const TABLES = {
  'dice-pool': DICE_POOL,
  'half-distance': HALF_DISTANCE,
  'srd-5.1': SRD_51,
  'srd-5.2': SRD_52,
  'srd-3.5': SRD_35,
  pf1: PF1,
  pf2: PF2,
};

/** Under a rule in words, rows that each begin with the rulesets that they hold for. */
const RULES = Object.entries({ ...STATES, ...CALLS, ...FEATURES, ...HELP, ...GAMES, ...HOUSE }).map(([rule, rows]) => [
  rule,
  rows.flatMap(([games, ...row]) => [games].flat().map((rules) => [rules, row])),
]);

const TITLE = 'under %j: %j';
const basesOf = (rules) => ({
  ...basesIn(rules),
  ...Object.fromEntries(Object.keys(TABLES[rules]).map((heading) => heading.split(': '))),
});
const BASES = Object.fromEntries(RULESET_NAMES.map((rules) => [rules, basesOf(rules)]));

function citedBy(rules, [height, keys, dice]) {
  const { fallers } = roll(sceneOf(height, { rules, ...keys }), { dice: parseDice(dice) });
  return fallers.flatMap(({ steps }) => steps.map(({ clause }) => clause));
}

function expectRowAndBases(rules, row) {
  const steps = expectRow(rules, row).fallers.flatMap((faller) => faller.steps);
  if (typeof rules === 'string')
    for (const { clause, basis } of steps) expect(basis, clause).toBe(BASES[rules][clause]);
}

describe.each(RULESET_NAMES)('%s', (rules) => {
  test('every clause has the basis that its page gives', () => {
    expect(describeRules(rules).clauses).toEqual(BASES[rules]);
  });

  describe.each(Object.entries(TABLES[rules]))('%s', (heading, rows) => {
    test.each(rows.map((row) => [rules, row]))(TITLE, expectRowAndBases);

    test('the first row cites it', () => {
      expect(citedBy(rules, rows[0])).toContain(heading.split(': ')[0]);
    });
  });
});

describe.each(RULES)('%s', (_, rows) => {
  test.each(rows)(TITLE, expectRowAndBases);
});

test('every clause of a fall is cited by some row', () => {
  const cited = new Set([
    ...RULES.flatMap(([, rows]) => rows.flatMap(([rules, row]) => citedBy(rules, row))),
    ...Object.values(TABLES).flatMap((table) => Object.keys(table).map((heading) => heading.split(': ')[0])),
  ]);
  // The one that is left answers `canAct`.
  expect(
    Object.values(BASES)
      .flatMap(Object.keys)
      .filter((clause) => !cited.has(clause)),
  ).toEqual(['other-actions']);
});
