import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatDice, odds, roll } from '../src/index.ts';
import { expectClose, expectNotices } from './support/expect.ts';

const casesIn = (file) => JSON.parse(readFileSync(`test/cases/${file}.json`, 'utf8'));

describe.each(['dice-pool', 'half-distance', 'mainstream', 'states', 'calls', 'features', 'together'])(
  'worked cases: %s',
  (file) => {
    test.each(casesIn(file))('$name', (worked) => {
      const result = worked.roll ? roll(worked.scene, { dice: worked.dice }) : odds(worked.scene);
      expect(result.next).toBeUndefined();
      expectClose(result.fallers, worked.roll ?? worked.odds);
      expectNotices(result.notices, worked.notices ?? []);
    });
  },
);

// These are the rolls of release 0.1.0. People keep seeds, so a failure here is never mended by rewriting the file.
test.each(casesIn('seeds').map(({ scene, rolls }) => [scene, rolls]))('seeds keep their rolls: %j', (scene, rolls) => {
  for (const { seed, ...frozen } of rolls) {
    const { dice, fallers } = roll(scene, { seed });
    const outcomes = fallers.map(({ lethal, nonlethal, ending, condition }) =>
      [lethal, nonlethal, ending, condition].join(' ').trim(),
    );
    expect({ dice: formatDice(dice), outcomes }).toEqual(frozen);
  }
});
