export { LineError, pointAt } from './error.ts';
export { parseLine, readLine } from './read-line.ts';
export type { LineOffer, LineOptions, LineReading } from './reading.ts';
