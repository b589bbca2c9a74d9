import { type Issue, issueAt, PlummetError, refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { decodeText } from './decode-text.ts';

const MEGABYTE = 1_048_576;

/** Gives a fault the name of its file, if that has one. */
export function inFile(file: string | undefined): (issue: Issue) => Issue {
  return (issue) => (file === undefined ? issue : { ...issue, file });
}

export function onLine(line: number, message: string): Issue {
  return { ...issueAt([], message), line };
}

export function refuseLine(line: number, message: string): never {
  throw new PlummetError([onLine(line, message)]);
}

/** A file's contents as plain lines, whichever editor saved them. */
export function checkedText(contents: string | Uint8Array, maxBytes: number = LIMITS.fileBytes): string {
  if (contents.length > maxBytes) refuse([], `The file is past the limit of ${Math.round(maxBytes / MEGABYTE)} MB.`);
  const decoded = typeof contents === 'string' ? contents : decodeText(contents);
  const text = decoded
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ');
  const lost = text.indexOf('\0');
  if (lost < 0) return text;
  const line = text.slice(0, lost).split('\n').length;
  return refuseLine(line, 'This is not UTF-8 text. Save the file with the encoding UTF-8.');
}
