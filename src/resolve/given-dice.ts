import { drawSeed, SeededDice } from '../dice/seeded-dice.ts';
import type { RollRequest } from '../engine/check.ts';
import type { GivenDie, KeptRoll } from '../engine/results.ts';
import { type Keys, quote, refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { isGroup } from '../input/raw.ts';
import { formatNumber } from '../text/words.ts';

/** Reads dice as they are typed: faces and totals, such as "4, 17, =11". */
export function parseDice(typed: string): GivenDie[] {
  const text = textOf(typed).normalize('NFKC').replace(/[−–]/g, '-').replace(/= +/g, '=');
  const words = text.split(/[\s,;]+/, LIMITS.givenDice + 2).filter(Boolean);
  return checkDice(
    words.map((word) => {
      const [, equals, digits] = /^(=?)([+-]?\d{1,9})$/.exec(word) ?? [];
      return digits === undefined ? word : equals ? { total: Number(digits) } : Number(digits);
    }),
  );
}

/** Reads an answer to one request, where a lone number that can only be the total needs no equals sign. */
export function parseAnswer(typed: string, request: RollRequest): GivenDie[] {
  const dice = parseDice(textOf(typed).replace(/(?<=\d) *\+/g, ' '));
  const [lone] = dice;
  const { count, sides, keep, bonus } = checkRequest(request);
  if (dice.length !== 1 || typeof lone !== 'number' || keep || bonus || count === 1 || lone < count) return dice;
  if (lone > sides) return [{ total: lone }];
  return refuse(
    ['dice'],
    `${lone} could be one face or the total. Give =${lone} for the total, or all ${count} faces.`,
  );
}

/** The inverse of `parseDice`. */
export function formatDice(dice: readonly GivenDie[]): string {
  return checkDice(dice)
    .map((die) => (typeof die === 'number' ? die : `=${die.total}`))
    .join(',');
}

/** Fair faces for one request, to add to the dice so far. */
export function rollFor(request: RollRequest): number[] {
  const { count, sides } = checkRequest(request);
  const faces: number[] = [];
  new SeededDice(drawSeed(), 0).roll(count, sides, faces);
  return faces;
}

function textOf(typed: unknown): string {
  if (typeof typed === 'string' || typeof typed === 'number') return String(typed);
  return refuse(['dice'], `${quote(typed)} is not text. Give some such as "4, 17, =11".`);
}

function checkRequest(request: RollRequest): RollRequest {
  const isWithin = (value: unknown, min: number, max: number): boolean =>
    Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  if (isGroup(request) && isWithin(request.count, 1, LIMITS.dice) && isWithin(request.sides, 2, LIMITS.sides))
    return request;
  return refuse(['request'], `${quote(request)} is not a roll that is wanted. Give the "next" of a waiting result.`);
}

function listOf(value: unknown, keys: Keys, max: number, example: string): unknown[] {
  if (!Array.isArray(value)) refuse(keys, `${quote(value)} is not a list. Give ${example}.`);
  if (value.length > max) refuse(keys, `The list is past the limit of ${formatNumber(max)} entries.`);
  return Array.from(value);
}

export function checkDice(value: unknown): GivenDie[] {
  const dice = listOf(value, ['dice'], LIMITS.givenDice, 'one such as [4, 17, { total: 11 }]');
  const fault = dice.findIndex((die) => !Number.isSafeInteger(isGroup(die) ? die.total : die));
  if (fault >= 0)
    refuse(
      ['dice', fault],
      `${quote(dice[fault])} is neither a face nor a total. Give a whole number, such as 17, or a total, such as =11 or { total: 11 }.`,
    );
  return dice as GivenDie[];
}

export function checkKept(value: unknown): KeptRoll[][] {
  const example = 'earlier.fallers.map((faller) => faller.rolls)';
  return listOf(value, ['keep'], LIMITS.fallers, example).map((ofFaller, index) => {
    const rolls = listOf(ofFaller, ['keep', index], LIMITS.keptRolls, example);
    const fault = rolls.findIndex((roll) => !isGroup(roll) || !isPossible(roll as unknown as KeptRoll));
    if (fault >= 0) refuse(['keep', index, fault], `This is not a possible roll. Give ${example}.`);
    return rolls as KeptRoll[];
  });
}

function isPossible({ id, count, sides, total, faces }: KeptRoll): boolean {
  if (typeof id !== 'string' || !Number.isInteger(total) || !(total >= count && total <= count * sides)) return false;
  if (faces === undefined) return true;
  if (!Array.isArray(faces) || faces.length !== count) return false;
  return (
    faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides) &&
    faces.reduce((a, b) => a + b, 0) === total
  );
}
