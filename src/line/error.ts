import { issueAt, PlummetError, printable, UNPRINTABLE } from '../input/errors.ts';
import type { LineOffer } from './reading.ts';

/** A stretch of a line, as offsets into its text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line that was refused. The words at fault lie from `start` to `end`, which are equal if words are missing. */
export class LineError extends PlummetError implements Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Up to four readings, the likeliest first. Empty if none makes sense. */
  offers: readonly LineOffer[] = [];

  constructor(text: string, { start, end }: Span, message: string) {
    super([issueAt([], start < end ? `"${printable(text.slice(start, end))}": ${message}` : message)]);
    this.text = text;
    this.start = start;
    this.end = end;
  }
}

/** So that the marks stay under the words in a terminal of 80 columns. */
const SHOWN = { before: 40, inAll: 72 };

/** Two lines of text: the refused line, and marks under the words at fault. */
export function pointAt({ text, start, end }: LineError): string {
  const from = text.length > SHOWN.inAll ? Math.max(0, start - SHOWN.before) : 0;
  const to = from + SHOWN.inAll;
  const shown = (part: string): string => part.replace(UNPRINTABLE, ' ').normalize('NFC');
  const before = (from > 0 ? '…' : '') + shown(text.slice(from, start));
  const words = shown(text.slice(start, Math.min(end, to)));
  const after = shown(text.slice(end, to)) + (text.length > to ? '…' : '');
  return `${before}${words}${after}\n${' '.repeat([...before].length)}${'^'.repeat([...words].length || 1)}`;
}
