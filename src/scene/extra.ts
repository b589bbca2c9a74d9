import { type Amount, amountText, parseAmount } from '../dice/pool.ts';
import { Problem, quote } from '../input/errors.ts';
import { type Checked, type Given, group, list, required } from '../input/field.ts';
import { amount, choice, other } from '../input/values.ts';
import { listed } from '../text/words.ts';
import { DAMAGE_TYPES } from './damage-types.ts';
import { CHECK_FIELDS } from './gm-check.ts';
import { orText } from './text-forms.ts';

const MAX_PARTS = 6;
const MAX_DICE = 100;
const AMOUNT = amount({ label: 'Damage', help: 'Give dice or a number.' });

const { name, skill, dc, fail, bonus } = CHECK_FIELDS;
const pass = choice({ label: 'A pass', help: 'Write half or unhurt.' }, ['half', 'unhurt'], {
  unhurt: ['none', 'negates', 'no damage'],
  half: ['halves'],
});

const PART_FIELDS = {
  // Kept as text, so that a checked scene can be read again.
  damage: required(
    other<string | number, string>(AMOUNT, (value, reading) => {
      const read = AMOUNT.read(value, reading);
      return read instanceof Problem ? read : amountText(read as Amount);
    }),
  ),
  type: choice({ label: 'Type', help: 'The type of damage, such as piercing.' }, DAMAGE_TYPES),
  check: group(
    { label: 'Check', help: 'A save against this part alone.' },
    { name, skill, dc, pass: required(pass), fail, bonus },
  ),
};

export type ExtraPart = Checked<typeof PART_FIELDS>;
/** Damage with no type and no check is only its dice. */
export type Extra = string | readonly ExtraPart[];

type PartInput = string | number | Given<typeof PART_FIELDS>;
export type ExtraInput = PartInput | readonly PartInput[];

/** Such as "2d10 piercing", or as a trap lists it, "22 (4d10) poison damage (con save DC 13 for half or poisoned)". */
const PART =
  /^(?:\d+ \((?=\d*d))?(\d* ?d ?\d+(?: ?[+−–-] ?\d+)?|\d+)\)?(?: (?!damage\b|dc\b)([a-z]+))?(?: damage)?(?:,? \(?(.*?)\)?)?$/i;
const SAVE = /^(?:dc ?(\d+) )?([a-z ]+?)(?: dc ?(\d+))?,?(?: for)? (half|halves|unhurt|none|negates)(?:,? or (.+))?$/i;
/** A part begins with a figure. A plus after dice, with no die after it, belongs to those dice. */
const BETWEEN_PARTS = /(?:(?:;|(?<!\d),|,(?= )| and| plus|(?<=[a-z)] ?)\+) ?(?=\d|d\d)|\+ ?(?=\d*d\d))/i;

function partIn(typed: unknown): unknown {
  if (typeof typed === 'object') return typed;
  const [, damage = typed, type, save] = PART.exec(String(typed).trim()) ?? [];
  if (save === undefined) return { damage, type };
  const [, dcFirst, skill, dc = dcFirst, pass, fail] = SAVE.exec(save) ?? [];
  if (!skill) return new Problem(`${quote(save)} is not a save. Write one such as fortitude DC 13 for half.`);
  const called = skill.replace(/saving throw/i, 'save').replace(/(?<!(con|dex)\w*) save$| check$/i, '');
  return { damage, type, check: { skill: called, dc, pass, fail } };
}

function expand(value: unknown): unknown {
  const typed = typeof value === 'string' ? value.replace(/\s+/g, ' ').split(BETWEEN_PARTS) : value;
  if (!Array.isArray(typed)) return partIn(typed);
  const parts = typed.map(partIn);
  return parts.find((part) => part instanceof Problem) ?? (parts.length === 1 && typed !== value ? parts[0] : parts);
}

function finish(parts: readonly ExtraPart[]): Extra | Problem | undefined {
  if (parts.length < 2) return parts[0]?.type || parts[0]?.check ? parts : parts[0]?.damage;
  const dice = parts.reduce((sum, { damage }) => sum + (parseAmount(damage) as Amount).count, 0);
  return dice > MAX_DICE ? new Problem(`${dice} dice are past the limit of ${MAX_DICE} for several parts.`) : parts;
}

export const EXTRA = orText<ExtraInput, Extra | undefined>(
  list(
    { label: 'Extra damage', help: 'Further damage on this surface, such as 2d10 piercing for spikes.' },
    group({ label: 'Part', help: 'Damage of one type.' }, PART_FIELDS),
    MAX_PARTS,
  ),
  expand,
  finish,
);

export function partsOf(extra: Extra): readonly ExtraPart[] {
  return typeof extra === 'string' ? [{ damage: extra }] : extra;
}

/** Extra damage as one line, which `extra` reads again. */
export function extraText(extra: ExtraInput): string {
  const parts = [extra].flat().map((part) => {
    if (typeof part !== 'object') return String(part);
    const { damage, type, check } = part;
    const dice = type ? `${damage} ${type}` : String(damage);
    if (!check) return dice;
    const { skill = '', dc, pass, fail } = check;
    const terms = `${dc === undefined ? '' : ` DC ${dc}`} for ${pass === 'unhurt' ? 'none' : pass}`;
    return `${dice} (${skill}${terms}${fail ? ` or ${fail}` : ''})`.replace('( ', '(');
  });
  return listed(parts);
}

/** Such as "2d10 extra damage" or "2d10 piercing". */
export function extraWords(extra: ExtraInput, skillNames: Readonly<Record<string, string>> = {}): string {
  const text = extraText(extra).replace(/\w+(?= DC)/g, (key) => skillNames[key] ?? key);
  return text.replace(/\d$/, '$& extra damage');
}
