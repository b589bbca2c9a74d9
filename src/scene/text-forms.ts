import { Problem, quote } from '../input/errors.ts';
import { type About, type CollectionField, list } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { readField } from '../input/read.ts';
import type { Value } from '../input/values.ts';

const LONGEST_TEXT = 10 * LIMITS.text;

/** A list that can also be typed as one line, for a flag or a field of a form. `expand` gives the long form. */
export function orText<Given, Checked>(
  longForm: CollectionField,
  expand: (value: unknown) => unknown,
  finish: (checked: never) => Checked | Problem = (checked) => checked,
): Value<Given, Checked> {
  const { label, help, role } = longForm;
  return {
    label,
    help,
    role,
    kind: 'other',
    longForm,
    read(value, reading, keys) {
      if (typeof value === 'string' && value.length > LONGEST_TEXT)
        return new Problem(`${quote(value)} is past the limit of ${LONGEST_TEXT} characters.`);
      const expanded = expand(value);
      if (expanded instanceof Problem) return expanded;
      const checked = readField(longForm, expanded, keys?.() ?? [], reading);
      return checked && finish(checked as never);
    },
  };
}

/** Splits text such as "Rage, Blink and Stoneskin". */
export function itemsIn(value: unknown): unknown {
  return typeof value === 'string' ? value.split(/[,;](?: *and )?| and /i) : value;
}

/** A list of words, or the words with commas between them. */
export function wordList(about: About, word: Value<string>): Value<readonly string[] | string, readonly string[]> {
  return orText(list(about, word, LIMITS.things), itemsIn);
}
