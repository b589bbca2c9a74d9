import type { Input } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import type { Entries } from '../input/raw.ts';

/** A flag that takes several keys at once, such as `--ledge 45ft,stone,slope=50,trees`. */
export interface GroupFlag {
  readonly flag: string;
  readonly inputs: readonly Input[];
  /** The keys that values without a name go to, in order. */
  readonly unnamed: readonly string[];
  readonly example: string;
}

const THOUSANDS = /^[1-4]?\d,\d{3}(?!\d)[^,]*$/;
/** Nobody pads a decimal with a zero, so "10,20m" is no such length. */
const METRIC_DECIMAL = /^\d+,\d*[1-9] ?k?m[^,i]*$/i;

/** A comma between digits may be part of a figure, so it stays. */
export function splitAtCommas(text: string): string[] {
  return text.split(/,(?!\d)|(?<!\d),/);
}

/** Reads each use of the flag. A value for which no key is left starts another group: `--handhold 10,20` is two. */
export function readGroups(typed: unknown, group: GroupFlag): Entries[] {
  return ((typed ?? []) as string[]).flatMap((text) => {
    const groups: Map<string, unknown>[] = [];
    let current = new Map<string, unknown>();
    const add = (key: string, value: unknown): void => {
      if (findName(key, [...current.keys()])) refuse([group.flag], `${quote(key)} is given twice. Keep one.`);
      current.set(key, value);
    };
    for (const run of splitAtCommas(text)) {
      const [, key, value = run] = /^([^=]*)=(.*)$/s.exec(run) ?? [];
      const named = group.inputs.find((input) => findName(key ?? run, [input.key]));
      if (key === undefined && named?.kind === 'flag') {
        add(run, true);
        continue;
      }
      const isWhole = key !== undefined && named?.kind !== 'length';
      const values = isWhole ? [value] : valuesIn(value, key ? named : openKey(value, current, group), group);
      if (key !== undefined) add(key, values.shift());
      for (const part of values) {
        if (!openKey(part, current, group)) {
          groups.push(current);
          current = new Map();
        }
        const input = openKey(part, current, group);
        if (!input) refuse([group.flag], `${quote(part)} has no key. Write something like ${group.example}.`);
        add(input.key, part);
      }
    }
    return [...groups, current].map((entries) => Object.fromEntries(entries));
  });
}

/** The first key that is still open and suits the value: a figure goes to a figure's key, and a word to a word's. */
function openKey(value: string, taken: ReadonlyMap<string, unknown>, group: GroupFlag): Input | undefined {
  const isFigure = /^\s*[+-]?[\d.]/.test(value);
  const suits = ({ kind }: Input): boolean =>
    kind === 'number' || kind === 'length' ? isFigure : !isFigure || kind === 'text' || kind === 'other';
  return group.unnamed
    .filter((key) => !findName(key, [...taken.keys()]))
    .map(
      (key) => group.inputs.find((input) => input.key === key) ?? { key, kind: 'text' as const, label: key, help: '' },
    )
    .find(suits);
}

/** Splits figures that have only commas between them, unless they are one length such as "1,500 ft" or "4,5 m". */
function valuesIn(run: string, input: Input | undefined, { flag }: GroupFlag): string[] {
  const parts = run.split(',').filter((part) => part.trim() !== '');
  if (parts.length < 2 || (input && input.kind !== 'length')) return parts;
  if (THOUSANDS.test(run.trim()) || METRIC_DECIMAL.test(run.trim())) return [run];
  const feet = parts.map((part) => Number(/^\s*(\d+) ?(ft|feet|')?\s*$/i.exec(part)?.[1]));
  if (feet.every((value, index) => index === 0 || (value >= 10 && value > (feet[index - 1] as number)))) return parts;
  return refuse(
    [flag],
    `${quote(run)} could be one length or several. Write a decimal with a point, or give ${flag} once for each.`,
  );
}
