import { type Issue, PlummetError } from '../../index.ts';

/** A result, or what the library has against giving one. */
export type Attempt<Result> =
  | { readonly result: Result; readonly issues?: undefined }
  | { readonly result?: undefined; readonly issues: readonly Issue[] };

export function attempt<Result>(work: () => Result): Attempt<Result> {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof PlummetError) return { issues: error.issues };
    throw error;
  }
}

export const issueOf = (message: string): Issue => ({ keys: [], path: '', message });

/** Stops what is being done, with a reason for whoever asked. */
export function refuse(message: string): never {
  throw new PlummetError([issueOf(message)]);
}
