import type { Signal } from '@preact/signals';
import type { Input, Issue } from '../../index.ts';
import { METRES_PER_FOOT, type Metres } from '../../input/length.ts';
import { isEmpty, isGroup } from '../../input/raw.ts';
import { capitalized, feet, spaced } from '../../text/words.ts';
import { issues } from '../state/answer.ts';
import { ALL_INPUTS, type Change, type Facts, withValue } from '../state/facts.ts';
import { rules } from '../state/rules.ts';
import { changeWorld, metres, world } from '../state/world.ts';

/** A value in a form, with the way to change it and what is wrong with it. Keys start from this value. */
export interface Binding {
  readonly value: unknown;
  readonly change: Change;
  readonly issues: readonly Issue[];
}

/** A faller's name and hit points are in its row, and these are under it. */
export const FALLER_DETAILS = ALL_INPUTS.faller.filter(({ key }) => key !== 'name' && key !== 'hp');

export function bindingOf<Value>(draft: Signal<Value>): Binding {
  const change: Change = (keys, value) => {
    draft.value = withValue(draft.peek(), keys, value);
  };
  return { value: draft.value, change, issues: [] };
}

export function worldBinding(): Binding {
  return { value: world.value, change: changeWorld, issues: issues.value };
}

export function issuesUnder(issues: readonly Issue[], key: string | number): Issue[] {
  return issues.filter(({ keys }) => keys[0] === key).map((issue) => ({ ...issue, keys: issue.keys.slice(1) }));
}

export function bindingAt({ value, change, issues }: Binding, key: string | number): Binding {
  return {
    value: (value as Facts | undefined)?.[key],
    change: (keys, next) => change([key, ...keys], next),
    issues: issuesUnder(issues, key),
  };
}

/** What the ruleset uses, and anything else that has a value, so that no fact is out of reach. */
export function inputsToShow(all: readonly Input[], used: readonly Input[], value: unknown): Input[] {
  return all.flatMap((input) => {
    const given = (value as Facts)[input.key];
    const usedInput = used.find(({ key }) => key === input.key);
    if (!usedInput) return isEmpty(given) ? [] : input;
    if (!input.inputs || input.kind === 'named') return input;
    const inAnyItem = Object.assign({}, ...[given].flat());
    return { ...input, inputs: inputsToShow(input.inputs, usedInput.inputs ?? [], inAnyItem) };
  });
}

/** "featherFall" as "Feather fall". */
export function asLabel(name: string): string {
  return capitalized(spaced(name));
}

/** What the chosen game calls a key or an option, such as "Dexterity save" for `reflex`. */
export function wordsFor(name: string, label = name === 'dex' ? 'Dexterity' : name): string {
  return asLabel(rules.value.skillNames[name] ?? label);
}

/** A value as its field shows it. A bare number is a length in feet, and is shown in metres to whoever uses them. */
export function fieldText({ kind }: Pick<Input, 'kind'>, value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  if (isGroup(value))
    return Object.entries(value)
      .map((pair) => pair.join(' '))
      .join(', ');
  if (kind !== 'length' || (typeof value !== 'number' && !/^\d+$/.test(String(value)))) return String(value ?? '');
  return metres.value ? asMetres(Number(value), metres.value) : feet(Number(value));
}

/** Whole feet convert exactly, so that they cost no die on their way back. */
export function asMetres(length: number, rate: Metres): string {
  return `${Number((length * METRES_PER_FOOT[rate]).toFixed(Number.isInteger(length) ? 4 : 2))} m`;
}

/** The values that differ from their defaults, such as "Trees, Slope 30, Allies Brann". */
export function stated(inputs: readonly Input[], value: unknown): string {
  const phrases = inputs.flatMap((input) => {
    const given = (value as Facts | undefined)?.[input.key];
    return isEmpty(given) || given === input.default ? [] : phraseFor(input, given);
  });
  return phrases.join(', ');
}

export function statedFacts(faller: Facts): string {
  return stated(FALLER_DETAILS, faller);
}

function phraseFor(input: Input, given: unknown): string | [] {
  const { key, kind } = input;
  const label = wordsFor(key, input.label);
  if (typeof given === 'boolean') return given ? label : `${label}: no`;
  if (kind === 'choice') return `${label}: ${asLabel(String(given)).toLowerCase()}`;
  if (key === 'features') return fieldText(input, given) || [];
  if (typeof given !== 'object' || (kind === 'other' && key !== 'extra')) return `${label} ${fieldText(input, given)}`;
  if (Object.keys(given as Facts).length === 0) return [];
  const names = ([given].flat() as Facts[]).flatMap(({ name, effect, damage }) => name ?? effect ?? damage ?? []);
  return names.length > 0 ? `${label}: ${names.map((name) => asLabel(String(name))).join(' and ')}` : label;
}
