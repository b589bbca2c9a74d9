import { formatNumber } from '../text/words.ts';
import { Problem, quote } from './errors.ts';
import { LIMITS } from './limits.ts';

export type Metres = 'game' | 'exact';

interface Length {
  readonly feet: number;
  /** How another unit became feet, such as "3 m is 10 ft". */
  readonly rate?: string;
}

interface Unit {
  readonly spelling: RegExp;
  /** In metres if `metric`, else in feet. */
  readonly size: number;
  readonly metric?: true;
  readonly rate?: string;
}

export const IS_NEGATIVE = 'is negative. A length is 0 or more.';

export const METRES_PER_FOOT = { game: 0.3, exact: 0.3048 };
const METRIC_RATE = { game: '3 m is 10 ft, as in translated rulebooks', exact: 'a foot is 0.3048 m' };

const UNITS: readonly Unit[] = [
  { spelling: /^(|ft|feet|foot|')$/, size: 1 },
  { spelling: /^(m|m[eè]tres?|meters?|metros?|metri)$/, size: 1, metric: true },
  { spelling: /^(km|kilomet(re|er)s?)$/, size: 1000, metric: true },
  { spelling: /^(sqs?|squares?)$/, size: 5, rate: 'a square is 5 ft' },
  { spelling: /^(yds?|yards?)$/, size: 3, rate: 'a yard is 3 ft' },
  { spelling: /^fathoms?$/, size: 6, rate: 'a fathom is 6 ft' },
  { spelling: /^(mi|miles?)$/, size: 5280, rate: 'a mile is 5,280 ft' },
];

export function isLengthUnit(word: string): boolean {
  return word !== '' && UNITS.some(({ spelling }) => spelling.test(word));
}

/** Whether a length was typed in metres or kilometres. */
export function isMetric(typed: unknown): boolean {
  const length = typeof typed === 'string' ? parseLength(typed, 'game') : undefined;
  return !(length instanceof Problem) && length?.rate === METRIC_RATE.game;
}

/** Removes floating-point dust, so that 69.99999999999999 ft never costs a die. */
export function snap(value: number): number {
  const round = Math.round(value * 1e4) / 1e4;
  return Math.abs(value - round) < 1e-9 ? round + 0 : value;
}

export function parseLength(typed: string, metres: Metres): Length | Problem {
  const unreadable = (): Problem =>
    new Problem(`${quote(typed)} is not a length. Write one such as 40, 40 ft, 12 m or 8 squares.`);
  if (typed.length > LIMITS.text) return unreadable();
  const text = typed
    .replace(/[’′´]/g, "'")
    .replace(/[”″]|''/g, '"')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
  if (/^[-−–]\s*[\d.,]/.test(text)) return new Problem(`${quote(typed)} ${IS_NEGATIVE}`);

  const withInches = /^(\d+) ?(?:'|ft\.?|feet|foot) ?(\d|1[01]) ?(?:"|in\.?|inch|inches)$/.exec(text);
  if (withInches) return { feet: snap(Number(withInches[1]) + Number(withInches[2]) / 12) };

  const [, digits, spelling] = /^\+?([\d., ]*\d(?:e[+-]?\d+)?)[\s-]*([a-zè']*)\.?$/.exec(text) ?? [];
  const unit = UNITS.find((candidate) => spelling !== undefined && candidate.spelling.test(spelling));
  if (digits === undefined || unit === undefined) return unreadable();

  const toFeet = (amount: number): number => snap((amount * unit.size) / (unit.metric ? METRES_PER_FOOT[metres] : 1));
  const [amount, other] = readings(digits.trim(), unit, toFeet);
  if (amount === undefined) return unreadable();
  if (other !== undefined) {
    const write = (value: number): string => `${value} ${spelling}`.trim();
    const decimal = /\.\d{3}$/.test(String(amount)) ? write(amount).replace(/\.\d+/, '$&0') : write(amount);
    return new Problem(`${quote(typed)} is ambiguous: it has two readings. Write ${decimal} or ${write(other)}.`);
  }
  return { feet: toFeet(amount), rate: unit.metric ? METRIC_RATE[metres] : unit.rate };
}

/** What the digits can mean, since both a comma and a point may mark either decimals or thousands. */
function readings(digits: string, unit: Unit, toFeet: (amount: number) => number): number[] {
  const grouped = /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  const asThousands = grouped && Number(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  const asDecimal = /^\d*[.,]?\d+(e[+-]?\d+)?$/.test(digits) ? Number(digits.replace(',', '.')) : null;
  if (asThousands === null || asDecimal === null) {
    const only = asThousands ?? asDecimal;
    return only === null ? [] : [only];
  }
  // Feet come with English punctuation, but nobody pads a decimal of a foot with zeros.
  if (!unit.metric && digits.includes(',')) return [asThousands];
  const padded = digits.endsWith('0');
  if (!unit.metric && !padded) return [asDecimal];
  const convertedFromFeet = unit.metric && Number.isInteger(snap(asDecimal / METRES_PER_FOOT.exact));
  const tooHigh = !padded && toFeet(asThousands) > LIMITS.height;
  return convertedFromFeet || tooHigh ? [asDecimal] : [asDecimal, asThousands];
}

/** A length in feet as it is shown in metres, to the centimetre. */
export function metresText(length: number, metres: Metres): string {
  return `${formatNumber(Math.round(length * METRES_PER_FOOT[metres] * 100) / 100)} m`;
}
