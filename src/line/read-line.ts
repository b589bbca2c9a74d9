import { refuse } from '../input/errors.ts';
import type { SceneInput } from '../resolve/checked-scene.ts';
import { preview } from '../resolve/preview.ts';
import { formatNumber } from '../text/words.ts';
import { LineError } from './error.ts';
import { withOffers } from './offers/index.ts';
import { BadDice, Reader } from './reader.ts';
import type { LineOptions, LineReading } from './reading.ts';

const MAX_LINE_LENGTH = 1000;

/** The scene that a line such as "Odo is shoved 40 ft onto cobbles" means. `party` is a party file's data. */
export function parseLine(text: string, party?: unknown): SceneInput {
  const scene = readLine(text, { party }).scene as SceneInput;
  // This refuses what `roll` and `odds` would, such as a fall in which everyone is dead already.
  if (scene.height !== undefined) preview(scene);
  return scene;
}

/**
 * Reads a line that is sure, or throws a `LineError` with the words at fault and the likeliest readings. A fault that
 * is not the line's, such as one on a member's sheet, is left for whoever resolves the scene.
 */
export function readLine(text: string, options: LineOptions = {}): LineReading {
  if (typeof text !== 'string') refuse([], 'A line is text, such as "Odo falls 40 ft".');
  if (text.length > MAX_LINE_LENGTH) {
    const message = `A line has at most ${formatNumber(MAX_LINE_LENGTH)} characters.`;
    throw new LineError(text, { start: MAX_LINE_LENGTH, end: text.length }, message);
  }
  const reader = new Reader(options);
  const reading = reader.attempt(text);
  if (reading instanceof LineError) throw reading instanceof BadDice ? reading : withOffers(reading, reader);
  return reading;
}
