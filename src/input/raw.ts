import { findName } from './names.ts';

/** Keys with values, as they were typed and before any check. */
export type Entries = Record<string, unknown>;

export function isGroup(value: unknown): value is Entries {
  if (typeof value !== 'object' || value === null) return false;
  return value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]';
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** The value under a key, however the key was typed. */
export function peek(input: unknown, key: string): unknown {
  if (!isGroup(input)) return undefined;
  const typed = findName(key, Object.keys(input));
  return typed === undefined || isEmpty(input[typed]) ? undefined : input[typed];
}

/** The input with some values replaced, however their keys were typed. Input that is no group stays, to be refused. */
export function overlay(input: unknown, changes: object): unknown {
  if (!isGroup(input)) return input;
  const changed = Object.keys(changes);
  return { ...Object.fromEntries(Object.entries(input).filter(([key]) => !findName(key, changed))), ...changes };
}

/** A copy of plain data that nobody can change. */
export function frozenCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value) => Object.freeze(value));
}
