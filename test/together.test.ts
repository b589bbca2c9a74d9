import { test } from 'vitest';
import { expectOddsOfWalk } from './support/oracles.ts';
import { forAll, groups } from './support/scenes.ts';

test('walking every roll of a group reproduces its odds', () => {
  forAll([groups], 60, expectOddsOfWalk);
});
