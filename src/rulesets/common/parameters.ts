import type { Parameter } from '../../engine/ruleset.ts';

/** A whole number that a house rule may change, with the clauses that it bears on. */
export function whole(value: number, about: string, ...clauses: string[]): Parameter {
  return { value, about, clauses };
}

/** The same for a length in feet. */
export function distance(value: number, about: string, ...clauses: string[]): Parameter {
  return { value, about, clauses, isLength: true };
}
