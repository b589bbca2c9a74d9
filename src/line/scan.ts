import type { PartyCreature } from '../party/roster.ts';
import type { Draft } from './draft.ts';
import { LineError, type Span } from './error.ts';
import { type Game, gameOf } from './game.ts';
import type { Phrase } from './grammar/grammar.ts';
import { GRAMMAR } from './grammar/index.ts';
import { type Match, Matcher } from './match.ts';
import { termsOf } from './terms.ts';
import { spelling, type Token, tokenize } from './tokens.ts';
import { fixedVocabulary, partyVocabulary, type Words } from './word-lists.ts';

type NamedGame = Span & { readonly name: string };
type Found = { readonly phrase: Phrase; readonly match: Match; readonly next: number };

const FORMS = GRAMMAR.phrases.flatMap((phrase) => Object.values(phrase.forms).map((form) => ({ phrase, form })));

/** One line, cut into words that have been looked up. */
export class Scan {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** The game that the line names. It is found first, since its materials, rulings and inputs are words of the line. */
  readonly namedGame: NamedGame | undefined;
  readonly game: Game;
  readonly words: Words;
  readonly matcher: Matcher;

  constructor(text: string, party: readonly PartyCreature[], gameInForce: () => Game, patterns = GRAMMAR.patterns) {
    const names = party.filter(({ number }) => number === undefined).flatMap(({ name }) => spelling(name).split(' '));
    this.text = text;
    this.tokens = tokenize(text, new Set(names.filter((name) => !fixedVocabulary().starts(`${name}s`))));
    this.namedGame = gameIn(text, this.tokens);
    this.game = this.namedGame ? gameOf(this.namedGame.name) : gameInForce();
    // The first meaning of a word wins, so a house rule's own "moss" is not taken for grass.
    const common = [this.game.vocabulary, fixedVocabulary()];
    this.words = { common, party: party.length > 0 ? partyVocabulary(party, this.tokens, common) : undefined };
    this.matcher = new Matcher(this.tokens, termsOf(text, this.tokens, this.words), patterns);
  }

  /** Covers the whole line with phrases, and then lets each add to the draft. */
  readInto(line: Draft): void {
    const found: Found[] = [];
    for (let at = 0; at < this.tokens.length; at = (found.at(-1) as Found).next) found.push(this.phraseAt(at));
    // Lengths depend on the ruling on metres, wherever it stands.
    for (const { phrase, match } of found) if (phrase.topic === 'ruling') phrase.read(match, line);
    for (const { phrase, match } of found) {
      line.topic = phrase.topic;
      phrase.read(match, line);
      if (line.topic === 'joint') continue;
      line.previous = line.topic;
      line.joiners.clear();
    }
    const { namedGame: named } = this;
    if (named && !line.gameMentions.some(({ start, end }) => start <= named.start && named.end <= end)) {
      line.refuse(named, 'This could be a game or a number. Put the game first, or write the number another way.');
    }
  }

  private phraseAt(at: number): Found {
    let best: Found | undefined;
    for (const { phrase, form } of FORMS) {
      const fit = this.matcher.longest(form, at);
      if (fit && fit.next > (best?.next ?? at)) best = { phrase, ...fit };
    }
    if (best) return best;
    const last = this.tokens.slice(at, Math.max(at, this.matcher.furthest) + 1).findLast(({ text }) => text !== ',');
    const span = { start: (this.tokens[at] as Token).start, end: (last as Token).end };
    throw new LineError(this.text, span, NOT_UNDERSTOOD);
  }
}

export const NOT_UNDERSTOOD = 'This is not understood here. Say who falls and how far, as in "Odo falls 40 ft".';

/** The two fifth editions do not clash: "5e" gives way to "2014", wherever that stands. */
function gameIn(text: string, tokens: readonly Token[]): NamedGame | undefined {
  const named: NamedGame[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const terms = fixedVocabulary().termsAt(tokens, at);
    const term = terms.findLast(({ name }) => name === 'game');
    if (term) named.push({ name: term.value, start: tokens[at]?.start ?? 0, end: tokens[term.next - 1]?.end ?? 0 });
    at = (term?.next ?? at + 1) - 1;
  }
  const game = named.find(({ name }) => name === 'srd-5.1') ?? named[0];
  const other = named.find(({ name }) => name.slice(0, 5) !== game?.name.slice(0, 5));
  if (other) throw new LineError(text, other, `The line names ${game?.name} already. Keep one game.`);
  return game;
}
