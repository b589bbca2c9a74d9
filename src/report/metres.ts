import { describeRules } from '../analysis/describe-rules.ts';
import { isMetric, type Metres, metresText } from '../input/length.ts';
import { findName } from '../input/names.ts';
import { peek } from '../input/raw.ts';
import type { RulesInput } from '../resolve/rules.ts';

/** A length as `feet` writes it, unless it is part of the sentence that says how metres became feet. */
const FEET = /(?<![\d.,])(\d[\d,]*(?:\.\d+)?) ft\b(?!: 3 m is|: a foot is|, as in translated)/g;

/** The text with its lengths in metres. `true` is the usual rate, at which 10 ft is 3 m. */
export function inMetres(text: string, metres: Metres | boolean | undefined): string {
  if (!metres) return text;
  const rate = metres === 'exact' ? metres : 'game';
  return (
    text
      // These two rates are true only of feet.
      .replace(/\bHalf of (\S+ ft),?/g, '$1, at 1 point per 2 ft,')
      .replace(/\b(per|first) foot\b/g, '$1 1 ft')
      .replace(FEET, (_, digits: string) => metresText(Number(digits.replaceAll(',', '')), rate))
  );
}

/** The rate at which to answer in metres, if the scene's height or any of `lengths` was given in them, or is `true`. */
export function metresOf(scene: unknown, ...lengths: unknown[]): Metres | undefined {
  if (![peek(scene, 'height'), ...lengths].some((length) => length === true || isMetric(length))) return undefined;
  const { rulings } = describeRules((peek(scene, 'rules') as RulesInput) ?? 'dice-pool');
  const rate = peek(peek(scene, 'rulings'), 'metres') ?? rulings.find(({ key }) => key === 'metres')?.default;
  return findName(String(rate), ['exact']) ?? 'game';
}
