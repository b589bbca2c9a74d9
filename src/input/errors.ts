/** The way to a value inside a scene or file, such as `['fallers', 0, 'hp']`. */
export type Keys = readonly (string | number)[];

export interface Issue {
  /** Such as `fallers[0].hp`; empty when the whole input is at fault. */
  readonly path: string;
  readonly keys: Keys;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

/** Bad input. Any other error from the library is a fault in the library. */
export class PlummetError extends Error {
  override readonly name = 'PlummetError';
  readonly issues: readonly Issue[];

  constructor(issues: readonly Issue[]) {
    super(issues.map(describeIssue).join('\n'));
    this.issues = issues;
  }

  /** By name, since a ruleset that the command loads brings its own copy of this library. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this, and must not match every such error
    if (this !== PlummetError) return Object.prototype.isPrototypeOf.call(this.prototype, value as object);
    return value instanceof Error && value.name === 'PlummetError';
  }
}

export function issueAt(keys: Keys, message: string): Issue {
  const path = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${printable(key)}`));
  return { path: path.join('').replace(/^\./, ''), keys, message };
}

export function refuse(keys: Keys, message: string): never {
  throw new PlummetError([issueAt(keys, message)]);
}

export function refuseIfAny(issues: readonly Issue[]): void {
  if (issues.length > 0) throw new PlummetError(issues);
}

/** Runs `work`. If that refuses its input, the faults join `issues`, so that they can come all at once. */
export function collectIssues<Result>(issues: Issue[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PlummetError)) throw error;
    issues.push(...error.issues);
    return undefined;
  }
}

/** Runs `work`, and changes each fault that it finds, such as to say which file it is in. */
export function restating<Result>(change: (issue: Issue) => Issue, work: () => Result): Result {
  const issues: Issue[] = [];
  const result = collectIssues(issues, work);
  refuseIfAny(issues.map((issue) => change(issue)));
  return result as Result;
}

/** Runs `work` on a part of the input that lies under `keys`. */
export function inside<Result>(keys: Keys, work: () => Result): Result {
  return restating((issue) => issueAt([...keys, ...issue.keys], issue.message), work);
}

function describeIssue({ file, line, path, message }: Issue): string {
  const place = [file && printable(file, 400), line].filter(Boolean).join(':');
  return [file || !line ? place : `line ${line}`, path, message].filter(Boolean).join(': ');
}

/** Characters that move a cursor, start an escape sequence or reorder a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
export const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function printable(text: string, maxLength = 60): string {
  const shown = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return shown.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's value as a message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value)}"`;
  if (Array.isArray(value)) return 'A list';
  if (typeof value === 'function') return 'A function';
  return typeof value === 'object' && value !== null ? 'A group of keys' : String(value);
}

/** Why one value cannot be read. Returned, not thrown, so that a file's faults come all at once. */
export class Problem {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }

  get [Symbol.toStringTag](): string {
    return 'Problem';
  }

  /** By tag, for the same reason as a `PlummetError`. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && (value as Problem | null)?.[Symbol.toStringTag] === 'Problem';
  }
}
