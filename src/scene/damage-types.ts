import { Problem, quote } from '../input/errors.ts';
import { type About, named } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { findName, unknownName } from '../input/names.ts';
import { choice, number, type Value } from '../input/values.ts';
import { itemsIn, orText, wordList } from './text-forms.ts';

/** Each row is one type of damage, under the names that the games give it. */
const PHYSICAL = [['bludgeoning'], ['piercing'], ['slashing'], ['bleed']];
const ENERGY = [
  ['acid'],
  ['cold'],
  ['fire'],
  ['force'],
  ['lightning', 'electricity'],
  ['thunder', 'sonic'],
  ['necrotic', 'void', 'negative'],
  ['vitality', 'positive'],
];
const TYPES = [...PHYSICAL, ...ENERGY, ['poison'], ['psychic', 'mental'], ['radiant'], ['spirit']];

export const DAMAGE_TYPES = TYPES.flat();

/** The names under which a defence counts against this type. Only `all` counts against a fall that has none. */
export function namesCovering(type: string | undefined): string[] {
  const names = TYPES.find((row) => row.includes(type as string)) ?? [];
  return [...names, ...(PHYSICAL.includes(names) ? ['physical'] : ENERGY.includes(names) ? ['energy'] : []), 'all'];
}

const AGAINST = [...DAMAGE_TYPES, 'physical', 'energy', 'all'];

function types(label: string, help: string): Value<readonly string[] | string, readonly string[]> {
  const type = choice({ label: 'Type', help: 'A type of damage, or physical, energy or all.' }, AGAINST);
  return wordList({ label, help }, type);
}

type Amounts = Readonly<Record<string, number>>;

/** Amounts by type, or text such as "piercing 5, fire 10". */
function amounts(about: About): Value<Amounts | string, Amounts> {
  const amount = number({ label: 'Amount', help: 'The amount for this type.' }, { min: 0, max: LIMITS.bonus });
  const expand = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    const pairs = (itemsIn(value) as string[]).map((item) => [item.replace(/[\d:=]|\bto\b/g, ''), item.match(/\d+/g)]);
    return pairs.every(([, figures]) => figures?.length === 1)
      ? Object.fromEntries(pairs.map(([type, figures]) => [type, figures?.[0]]))
      : new Problem(`${quote(value)} needs one amount for each type. Write something like piercing 5, fire 10.`);
  };
  return orText(named(about, amount, AGAINST.length), expand, (checked: Amounts) => {
    const unknown = Object.keys(checked).find((typed) => !findName(typed, AGAINST));
    if (unknown !== undefined) return new Problem(unknownName(unknown, 'type of damage', AGAINST));
    return Object.freeze(
      Object.fromEntries(Object.entries(checked).map(([type, by]) => [findName(type, AGAINST), by])),
    );
  });
}

/** Defences by type of damage, on a sheet or in a feature. */
export const TYPED_DEFENCES = {
  immuneTo: types('Immune to', 'The types of damage that it takes none of, such as poison.'),
  resistantTo: types('Resistant to', 'The types of damage that it takes half of, such as piercing, fire.'),
  vulnerableTo: types('Vulnerable to', 'The types of damage that it takes double of.'),
  resistanceTo: amounts({ label: 'Resistance to', help: 'Amounts taken off by type, such as physical 5, fire 10.' }),
  weaknessTo: amounts({ label: 'Weakness to', help: 'Amounts added by type, such as fire 5.' }),
};
