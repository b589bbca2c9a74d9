import type { Issue, Keys, Problem } from './errors.ts';
import type { Metres } from './length.ts';

/** What reading one input needs to know, and what it finds out. */
export interface Reading {
  metres: Metres;
  materials: readonly string[];
  readonly issues: Issue[];
  /** A sentence for each length that was given in another unit. */
  readonly conversions: Set<string>;
  /** Where each list item stood in the input, since empty and broken items are dropped. */
  readonly places: Map<unknown, Keys>;
}

export interface About {
  readonly label: string;
  readonly help: string;
  readonly required?: boolean;
  /** What holds when the value is absent. */
  readonly default?: string | number | boolean;
  /**
   * `sheet`: from a character's sheet, so no notice is due in a game that does not use it. A `bonus` and a `score`
   * are such numbers, whose default is assumed with a notice. `choice`: what a faller decides. `hidden`: in no form.
   */
  readonly role?: 'sheet' | 'bonus' | 'score' | 'choice' | 'hidden';
  /** What a sentence calls it, if not the label in lower case. */
  readonly noun?: string;
  /** An ally has it too. */
  readonly forAllies?: boolean;
  /** Set on a number that a party keeps from fall to fall, as it does hit points. */
  readonly counter?: Counter;
}

export interface Counter {
  /** Such as "dying 2". */
  say(count: number): string;
  /** `amount`: healing takes as much off it. `waking`: it ends above 0 hit points. Full healing clears all three. */
  readonly healedBy?: 'amount' | 'waking' | 'fullHealing';
  /** The counter that gains 1 when healing by an amount ends this one. */
  readonly leaves?: string;
}

/** A value that also says something about the keys beside it, as "20/27" hit points give the maximum. */
export class WithOthers {
  readonly value: unknown;
  readonly others: Readonly<Record<string, unknown>>;

  constructor(value: unknown, others: Readonly<Record<string, unknown>>) {
    this.value = value;
    this.others = others;
  }
}

export interface ValueField extends About {
  readonly kind: 'length' | 'number' | 'flag' | 'choice' | 'text' | 'material' | 'other';
  readonly options?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** The list that its text stands for, which it reads too. */
  readonly longForm?: CollectionField;
  /** `keys` tells where the value lies. */
  read(value: unknown, reading: Reading, keys?: () => Keys): unknown | Problem;
}

export interface GroupField extends About {
  readonly kind: 'group';
  readonly fields: Fields;
  /** The keys that a form shows, if not all. */
  readonly listed?: readonly string[];
}

/** A group whose other keys depend on its `kind` key, which each kind's fields must hold. */
export interface VariantField extends About {
  readonly kind: 'variant';
  readonly kinds: Readonly<Record<string, Fields>>;
  /** What a checked value has under the keys that it was not given. */
  readonly filled?: object;
}

/** Items in order (`list`), or under names that the user makes up (`named`). */
export interface CollectionField extends About {
  readonly kind: 'list' | 'named';
  readonly item: Field;
  readonly max: number;
}

/** One input, declared once. Types, checking, flags, form controls and JSON Schemas all come from it. */
export type Field = ValueField | GroupField | VariantField | CollectionField;

export type Fields = Readonly<Record<string, Field>>;

/** Carries a field's types before and after checking. It is never set at run time. */
export interface Typed<Given, Checked = Given> {
  readonly types?: { given: Given; checked: Checked };
}

type Side = 'given' | 'checked';
type TypeOf<F, S extends Side> = F extends Typed<unknown> ? NonNullable<F['types']>[S] : never;
type RequiredKeys<F> = { [K in keyof F]: F[K] extends { required: true } ? K : never }[keyof F];
type Flat<T> = { [K in keyof T]: T[K] };
type Shape<F, S extends Side> = Flat<
  { [K in RequiredKeys<F>]: TypeOf<F[K], S> } & {
    [K in Exclude<keyof F, RequiredKeys<F>>]?: TypeOf<F[K], S> | undefined;
  }
>;

export type Given<F> = Shape<F, 'given'>;
export type Checked<F> = Readonly<Shape<F, 'checked'>>;

/** Marks a field whose default is filled in. It is never set at run time. */
export interface Defaulted {
  readonly isDefaulted?: true;
}

type DefaultedKeys<F> = { [K in keyof F]: 'isDefaulted' extends keyof F[K] ? K : never }[keyof F];

/** Checked values with the defaults filled in. */
export type Complete<F> = Checked<F> & { readonly [K in DefaultedKeys<F>]: TypeOf<F[K], 'checked'> };

/** Every key, so that all objects made from it have one shape. What must be assumed with a notice stays absent. */
export function defaultsOf(fields: Fields): Record<string, unknown> {
  const isAssumed = ({ role }: Field): boolean => role === 'bonus' || role === 'score';
  return mapValues(fields, (field) => (isAssumed(field) ? undefined : field.default));
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function required<F extends Field>(field: F): F & { required: true } {
  return { ...field, required: true };
}

export function group<F extends Fields>(
  about: About & Pick<GroupField, 'listed'>,
  fields: F,
): GroupField & Typed<Given<F>, Checked<F>> {
  return { ...about, kind: 'group', fields };
}

type Variants<K, S extends Side> = {
  [Name in keyof K]: Flat<{ kind: Name } & Shape<Omit<K[Name], 'kind'>, S>>;
}[keyof K];

export function variant<K extends Record<string, Fields>>(
  about: About & Pick<VariantField, 'filled'>,
  kinds: K,
): VariantField & Typed<Variants<K, 'given'>, Variants<K, 'checked'>> {
  return { ...about, kind: 'variant', kinds };
}

export function list<F extends Field>(
  about: About,
  item: F,
  max: number,
): CollectionField & Typed<readonly TypeOf<F, 'given'>[], readonly TypeOf<F, 'checked'>[]> {
  return { ...about, kind: 'list', item, max };
}

export function named<F extends Field>(
  about: About,
  item: F,
  max: number,
): CollectionField & Typed<Record<string, TypeOf<F, 'given'>>, Readonly<Record<string, TypeOf<F, 'checked'>>>> {
  return { ...about, kind: 'named', item, max };
}
