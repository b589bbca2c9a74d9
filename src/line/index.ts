export { LineError, pointAt } from './error.ts';
export { type LineOptions, parseLine, readLine } from './read-line.ts';
export type { LineOffer, LineReading } from './reading.ts';
