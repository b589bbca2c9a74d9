import { LineError, type Span } from '../error.ts';
import { NOT_UNDERSTOOD, type Scan } from '../scan.ts';
import { Clues, overlap } from './clues.ts';
import type { Typo } from './typos.ts';

const LEFT_TO_THE_TABLE = {
  'The damage of a falling object': `[<article>] <heavy> <auxiliaries> <falls> {<word> | <length>} (on | onto | <hits>) <one>
    | (<drops> | <pushes>) <article> [<word>] <heavy> !<verbAhead>`,
  'The damage of a throw into a wall': `(<moves> | <lands>) [<objects>] [back] [<length>] (into | against) <article> [<word>] wall
    !({<word> | <pause>} <falls>)`,
  'A reaction to damage': '<damageReaction>',
};
/** In the other games, a creature that no longer flies simply falls. */
const LEFT_IN_THIRD_EDITION = {
  "A flier's stall": 'stall | stalls | stalled',
  'The slow end of a flying spell': '(fly | flight) [spell] (ends | expires | runs out | wears off | <be> dispelled)',
};

/** The refusal of a line that asks for something which has no rule here. */
export function leftToTheTable(scan: Scan): LineError | undefined {
  const left = { ...LEFT_TO_THE_TABLE, ...(/3\.5|pf1/.test(scan.game.base) && LEFT_IN_THIRD_EDITION) };
  for (const [what, pattern] of Object.entries(left)) {
    const words = new Clues(scan).first(pattern);
    if (words) return new LineError(scan.text, words, `${what} is left to the table, so Plummet does not work it out.`);
  }
  return undefined;
}

/** Where the grammar was stuck, the cause is most likely a denial, or a word that is not known. */
export function explained(error: LineError, typos: readonly Typo[], scan: Scan): LineError {
  if (!error.message.endsWith(NOT_UNDERSTOOD)) return error;
  const clues = new Clues(scan);
  const refusal = (span: Span, message: string): LineError => new LineError(error.text, span, message);
  const denial = clues.all('<denial>', true).find((span) => overlap(span, error));
  if (denial) return refusal(denial, 'A line says only what does happen. Leave out what does not, or might not.');
  const word = typos.find(({ end }) => end > error.start);
  if (!word) return error;
  const isName = scan.words.party && (word.meant ? /^[A-Z][a-z]/.test(word.meant) : clues.fits(word, '_ <falls>'));
  const hint = word.meant && ` Did you mean ${isName ? word.meant : `"${word.meant}"`}?`;
  if (isName) return refusal(word, `Nobody in the party has this name.${hint}`);
  const isSurface = clues.fits(word, '(onto | into) [<article>] _');
  return refusal(word, `This ${isSurface ? 'is not a known surface' : 'word is not known'}.${hint}`);
}
