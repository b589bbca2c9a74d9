import { collectIssues, type Issue } from '../../input/errors.ts';

/** A result, or what the library has against giving one. */
export type Attempt<Result> =
  | { readonly result: Result; readonly issues?: undefined }
  | { readonly result?: undefined; readonly issues: readonly Issue[] };

export function attempt<Result>(work: () => Result): Attempt<Result> {
  const issues: Issue[] = [];
  const result = collectIssues(issues, work) as Result;
  return issues.length > 0 ? { issues } : { result };
}
