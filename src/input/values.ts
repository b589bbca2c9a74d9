import { type Amount, parseAmount } from '../dice/pool.ts';
import { feet, formatNumber } from '../text/words.ts';
import { Problem, printable, quote, UNPRINTABLE } from './errors.ts';
import { type EverydayNames, HAZARD_NAMES, MATERIAL_NAMES } from './everyday-names.ts';
import { type About, type Defaulted, type Reading, type Typed, type ValueField, WithOthers } from './field.ts';
import { IS_NEGATIVE, parseLength, snap } from './length.ts';
import { LIMITS } from './limits.ts';
import type { MaterialName } from './materials.ts';
import { findEverydayName, findName, suggest } from './names.ts';

export type Value<Given, Checked = Given> = ValueField & Typed<Given, Checked>;

type DefaultIn<A> = A extends { default: unknown } ? Defaulted : unknown;

export function length<const A extends About>(
  about: A,
  { aboveZero = false } = {},
): Value<number | string, number> & DefaultIn<A> {
  const read = (value: unknown, reading: Reading): number | Problem => {
    const parsed = typeof value === 'string' ? parseLength(value, reading.metres) : { feet: value };
    if (parsed instanceof Problem) return parsed;
    if (typeof parsed.feet !== 'number' || Number.isNaN(parsed.feet)) {
      return new Problem(`${quote(value)} is not a length. Write one such as 40, 40 ft or 12 m.`);
    }
    const distance = snap(parsed.feet);
    if (distance > LIMITS.height) return new Problem(`${quote(value)} is past the limit of ${feet(LIMITS.height)}.`);
    if (aboveZero && distance <= 0) return new Problem(`${quote(value)} is too small. It must be more than 0 ft.`);
    if (distance < 0) return new Problem(`${quote(value)} ${IS_NEGATIVE}`);
    if ('rate' in parsed && parsed.rate) {
      reading.conversions.add(`${printable(cleanText(String(value)))} is ${feet(distance)}: ${parsed.rate}.`);
    }
    return distance;
  };
  return { ...about, kind: 'length', read } as ValueField & DefaultIn<A>;
}

/** Reads "+3", "−2", "1,000" and "22,5". */
function parseNumber(typed: string, whole: boolean): number {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^([+-]) +/, '$1');
  if (whole && /^[+-]?[1-9]\d{0,2}([, ]\d{3})+$/.test(text)) return Number(text.replace(/[, ]/g, ''));
  // "1.000" hit points are a thousand to half the world, so it is not read as 1.
  if (whole && /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return Number.NaN;
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
  /** A unit that may follow the figure. */
  readonly unit?: RegExp;
}

export function number<const A extends About>(
  about: A,
  { min, max, whole = true, unit }: NumberRange,
): Value<number> & DefaultIn<A> {
  const read = (value: unknown): number | Problem => {
    const isText = typeof value === 'string' && value.length <= LIMITS.text;
    const parsed = isText ? parseNumber(unit ? value.trim().replace(unit, '') : value, whole) : value;
    const range = (): string => `${formatNumber(min)} to ${formatNumber(max)}`;
    if (typeof parsed !== 'number' || Number.isNaN(parsed) || (whole && parsed !== Math.round(parsed))) {
      return new Problem(`${quote(value)} is not a ${whole ? 'whole ' : ''}number. Write one from ${range()}.`);
    }
    if (parsed < min || parsed > max) return new Problem(`${quote(value)} is outside the limits of ${range()}.`);
    return parsed + 0;
  };
  return { ...about, kind: 'number', min, max, whole, read } as ValueField & DefaultIn<A>;
}

/** A bonus from a character's sheet. A GM's check can name it as its skill. */
export function bonus(about: About): Value<number> {
  return number({ default: 0, role: 'bonus', ...about }, { min: -LIMITS.bonus, max: LIMITS.bonus });
}

/** An ability score. A character sheet shows its bonus beside it, and that is easily typed instead. */
export function score(about: About, min: number): Value<number> {
  const field = number({ default: 10, role: 'score', ...about }, { min, max: LIMITS.bonus });
  const read: typeof field.read = (value, reading) =>
    typeof value === 'string' && /^\s*\+\s*(\d|10)\s*$/.test(value)
      ? new Problem(`${quote(value)} looks like a bonus. Give the score, such as 16, with no sign.`)
      : field.read(value, reading);
  return { ...field, read };
}

export function flag(about: About): Value<boolean> & Defaulted {
  const read = (value: unknown): boolean | Problem => {
    if (typeof value === 'boolean') return value;
    const word = typeof value === 'object' ? '' : String(value).trim();
    if (/^(true|yes|y|on|1)$/i.test(word)) return true;
    if (/^(false|no|n|off|0)$/i.test(word)) return false;
    return new Problem(`${quote(value)} is neither yes nor no. Write true or false.`);
  };
  return { default: false, ...about, kind: 'flag', read };
}

const wordOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value));

function readName(value: unknown, names: readonly string[], noun: string, everyday: EverydayNames): string | Problem {
  const typed = wordOf(value);
  return (
    findName(typed, names) ??
    findEverydayName(typed, everyday) ??
    new Problem(`${quote(value)} is not ${noun}. ${suggest(typed, names)}`)
  );
}

export function choice<const Option extends string, const A extends About>(
  about: A,
  options: readonly Option[],
  everyday: EverydayNames = {},
): Value<Option> & DefaultIn<A> {
  const read = (value: unknown): string | Problem => readName(value, options, 'one of the choices', everyday);
  return { ...about, kind: 'choice', options, read } as ValueField & DefaultIn<A>;
}

export function material(about: About): Value<MaterialName, string> & Defaulted {
  const read = (value: unknown, reading: Reading): string | WithOthers | Problem => {
    const name = readName(value, reading.materials, 'a known material', MATERIAL_NAMES);
    const underHazards = name instanceof Problem && findEverydayName(wordOf(value), HAZARD_NAMES);
    return underHazards ? new WithOthers(underHazards, { hazards: true }) : name;
  };
  return { default: 'earth', ...about, kind: 'material', read };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: text copied from a terminal has them
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** One printable line, so that a name stays text wherever it is shown. */
export function cleanText(text: string): string {
  return text.replace(COLOUR_CODES, '').replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim().normalize('NFC');
}

export function text(about: About): Value<string> {
  const read = (value: unknown): string | Problem => {
    if (typeof value !== 'string' && typeof value !== 'number') return new Problem(`${quote(value)} is not text.`);
    const line = cleanText(String(value));
    return line.length > LIMITS.text ? new Problem(`The text is past the limit of ${LIMITS.text} characters.`) : line;
  };
  return { ...about, kind: 'text', read };
}

/** A value with a reader of its own. */
export function other<Given, Checked>(
  about: About,
  read: (value: unknown, reading: Reading) => Checked | WithOthers | Problem,
): Value<Given, Checked> {
  return { ...about, kind: 'other', read };
}

/** Dice or a number. */
export function amount(about: About): Value<string | number, Amount> {
  return other(about, (value) => {
    const isText = typeof value === 'number' || (typeof value === 'string' && value.length <= LIMITS.text);
    const parsed = isText ? parseAmount(String(value)) : undefined;
    if (!parsed) return new Problem(`${quote(value)} is not dice or a number. Write something like 2d6, 1d8+1 or 5.`);
    if (parsed.count > LIMITS.dice)
      return new Problem(`${quote(value)} is past the limit of ${formatNumber(LIMITS.dice)} dice.`);
    if (Math.abs(parsed.flat) > LIMITS.damage)
      return new Problem(`${quote(value)} is past the limit of ${formatNumber(LIMITS.damage)} damage.`);
    const hasOddDie = parsed.count > 0 && (parsed.sides < 2 || parsed.sides > LIMITS.sides);
    return hasOddDie ? new Problem(`${quote(value)} is outside the limits of 2 to ${LIMITS.sides} sides.`) : parsed;
  });
}

/** Keys that every kind of file may carry. */
export const FILE_FIELDS = {
  format: other<1, 1>({ label: 'Format', help: "The version of the file's format: 1." }, (value) =>
    typeof value !== 'object' && Number(value) === 1
      ? 1
      : new Problem(`${quote(value)} is not a format that this version reads. It reads format 1.`),
  ),
  $schema: other<string, undefined>({ label: 'Schema', help: 'A JSON Schema, for editors.' }, () => undefined),
};
