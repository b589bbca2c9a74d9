import { expect, test } from 'vitest';
import { advise, odds, roll } from '../src/index.ts';
import { percent } from '../src/report/figures.ts';
import { binsOf } from '../src/report/histogram.ts';
import { adviceReport, asMarkdown, asText, chatReport, oddsReport } from '../src/report/index.ts';
import { forAll, scenes } from './support/scenes.ts';

test('only the impossible is 0%, and only the certain is 100%', () => {
  expect([0, 1e-300, 0.5, 1 - 1e-15, 1].map(percent)).toEqual(['0%', '<0.1%', '50%', '>99.9%', '100%']);
  const { conditions } = odds({ height: 50_000, fallers: [{ hp: 5000 }] }).fallers[0];
  expect([conditions.stunned, conditions.dead].map(percent)).toEqual(['<0.1%', '>99.9%']);
});

test('a histogram covers every amount, and fits its width', () => {
  forAll([scenes(2000)], 40, (scene) => {
    const result = odds(scene);
    const bins = binsOf(result.fallers[0].total, 16);
    expect(bins.length).toBeLessThanOrEqual(16);
    expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    for (const line of asText(oddsReport(result, { why: true }), { width: 40 }).split('\n'))
      expect(line.length).toBeLessThanOrEqual(40);
  });
});

test('a certain check is called so plainly', () => {
  const adviceFor = (reflex) =>
    asText(
      adviceReport(
        advise({
          rules: 'half-distance',
          height: 50,
          onTheWay: [{ kind: 'handhold', after: 9 }],
          fallers: [{ reflex, athletics: -9 }],
        }),
        { why: true },
      ),
    );
  expect(adviceFor(14)).toContain('cannot fail');
  expect(adviceFor(-6)).toContain('cannot succeed');
});

test('a name stays text in Markdown', () => {
  const markdown = asMarkdown(chatReport(roll({ height: 0, fallers: [{ name: '# [x](http://a) <b> @all *y*' }] })));
  expect(markdown).toContain(String.raw`\# \[x\](http\://a) \<b\> \@all \*y\*`);
});
