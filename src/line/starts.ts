import { type Part, rowsOf } from './pattern.ts';
import type { Term, Token } from './tokens.ts';

/** Sets of places in a line are bits. In a long line several places share one, which only rules out less. */
const PLACES = 30;
const ANYWHERE = 2 ** PLACES - 1;
/** Set for a pattern that may cover no token, and so leaves the start to what follows it. */
const MAY_BE_EMPTY = 2 ** PLACES;

/** Where in one line each pattern could start. Ruling out the other places first saves most of the work of matching. */
export class Starts {
  private readonly patterns: Readonly<Record<string, string>>;
  private readonly ofWords = new Map<string, number>();
  private readonly ofClasses = new Map<string, number>();
  private readonly ofPatterns = new Map<string, number>();

  constructor(tokens: readonly Token[], terms: readonly (readonly Term[])[], patterns: Record<string, string>) {
    this.patterns = patterns;
    terms.forEach((here, at) => {
      const word = tokens[at]?.text ?? '';
      this.ofWords.set(word, (this.ofWords.get(word) ?? 0) | bit(at));
      for (const { name, next } of here) {
        this.ofClasses.set(name, (this.ofClasses.get(name) ?? 0) | (next > at ? bit(at) : MAY_BE_EMPTY));
      }
    });
  }

  allows(pattern: string, at: number): boolean {
    return (this.ofPattern(pattern) & (bit(at) | MAY_BE_EMPTY)) !== 0;
  }

  private ofPattern(pattern: string): number {
    let places = this.ofPatterns.get(pattern);
    if (places === undefined) {
      places = rowsOf(pattern).reduce((all, row) => all | this.ofRow(row), 0);
      this.ofPatterns.set(pattern, places);
    }
    return places;
  }

  private ofRow(row: readonly Part[]): number {
    // A row that needs a word which the line lacks starts nowhere.
    if (row.some((part) => part.kind !== 'optional' && part.kind !== 'repeated' && this.ofPart(part) === 0)) return 0;
    let places = MAY_BE_EMPTY;
    for (const part of row) if (places & MAY_BE_EMPTY) places = (places & ANYWHERE) | this.ofPart(part);
    return places;
  }

  private ofPart(part: Part): number {
    switch (part.kind) {
      case 'word':
        return this.ofWords.get(part.word) ?? 0;
      case 'name': {
        const pattern = this.patterns[part.name];
        return pattern ? this.ofPattern(pattern) : (this.ofClasses.get(part.name) ?? 0);
      }
      case 'either':
        return this.ofPattern(part.inside);
      case 'ahead':
        return this.ofPart(part.of) && MAY_BE_EMPTY;
      case 'notAhead':
        return MAY_BE_EMPTY;
      default:
        return this.ofPattern(part.inside) | MAY_BE_EMPTY;
    }
  }
}

function bit(at: number): number {
  return 1 << (at % PLACES);
}
