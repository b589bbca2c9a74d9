import { expect, test } from 'vitest';
import { parseScene } from '../src/index.ts';
import { refusal } from './support/expect.ts';

test('a list past its limit is named in the sentence, which the command may show with no place', () => {
  const { issues } = refusal(() => parseScene({ height: 10, fallers: Array(101).fill({}) }));
  expect(issues.map(({ message }) => message)).toEqual(['101 entries in "fallers" are past the limit of 100.']);
});
