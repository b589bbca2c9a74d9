import { LineError, type PlummetError, pointAt } from '../index.ts';
import { printable } from '../input/errors.ts';
import { offersReport } from '../report/index.ts';
import { note } from './output.ts';

export const BAD_INPUT = 2;

export function warn(line: string): void {
  process.stderr.write(`plummet: ${printable(line, Infinity)}\n`);
}

/** Says why input was refused. A line gets its offers, or else marks under the words at fault. */
export function complain(error: PlummetError): void {
  const ofLine = error instanceof LineError ? error : undefined;
  if (ofLine?.offers.length) note(offersReport(ofLine));
  else for (const line of error.message.split('\n')) warn(line);
  if (ofLine?.offers.length === 0) process.stderr.write(`${pointAt(ofLine).replace(/^/gm, '  ')}\n`);
}
