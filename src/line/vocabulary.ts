import type { Term, Token } from './tokens.ts';

/**
 * Classes of words, by the name that the grammar knows them by. A class is a list of phrases, or several lists under
 * what each stands for. In a phrase, `(a|b)` is either and `[a|b]` is either or nothing: "slip[s|ped]" is three words.
 * Phrases are spelled as their tokens are: in lower case, with numbers in figures and apart from letters.
 */
export type Lexicon = Readonly<Record<string, string | Readonly<Record<string, string>>>>;

interface Meaning {
  /** The class. */
  readonly name: string;
  /** Absent where a phrase stands for itself. */
  readonly value: string | undefined;
}

/**
 * Phrases with the classes that they belong to. Writing all of them out would take as long as starting the command, so
 * they wait, sorted by their first two letters, until a line has a word that begins so.
 */
export class Vocabulary {
  private readonly waiting = new Map<string, [form: string, meaning: Meaning][]>();
  /** A phrase that only begins longer ones has an empty list. */
  private readonly phrases = new Map<string, Meaning[]>();
  private allWords: Map<string, string[]> | undefined;

  /** Adds a phrase as its tokens spell it. */
  add(name: string, phrase: string, value?: string): void {
    for (let space = phrase.indexOf(' '); space > 0; space = phrase.indexOf(' ', space + 1)) {
      if (!this.phrases.has(phrase.slice(0, space))) this.phrases.set(phrase.slice(0, space), []);
    }
    const meanings = this.phrases.get(phrase) ?? [];
    if (!meanings.some((other) => other.name === name && other.value === value)) meanings.push({ name, value });
    this.phrases.set(phrase, meanings);
  }

  /** Adds a list in the notation of the lexicon. */
  addList(name: string, list: string, value?: string): void {
    const meaning = { name, value };
    for (const form of list.split(/,\s+/)) this.file(form, meaning);
  }

  /** Whether any phrase starts with the word. */
  starts(word: string): boolean {
    return this.meaningsOf(word) !== undefined;
  }

  /** Every word of every phrase, with the classes of those phrases. Only a line that is not sure needs them. */
  words(): ReadonlyMap<string, readonly string[]> {
    if (this.allWords) return this.allWords;
    for (const start of [...this.waiting.keys()]) this.writeOut(start);
    const words = new Map<string, string[]>();
    for (const [phrase, meanings] of this.phrases) {
      const classes = meanings.map(({ name }) => (phrase.includes(' ') ? `in ${name}` : name));
      for (const word of phrase.split(' ')) words.set(word, [...new Set([...(words.get(word) ?? []), ...classes])]);
    }
    this.allWords = words;
    return words;
  }

  /** The shortest first. */
  termsAt(tokens: readonly Token[], at: number): Term[] {
    const terms: Term[] = [];
    let phrase = tokens[at]?.text;
    for (let next = at + 1; phrase !== undefined; next++) {
      const meanings = this.meaningsOf(phrase);
      for (const { name, value = phrase } of meanings ?? []) terms.push({ name, value, next });
      phrase = meanings && tokens[next] && `${phrase} ${tokens[next]?.text}`;
    }
    return terms;
  }

  private meaningsOf(phrase: string): readonly Meaning[] | undefined {
    this.writeOut(startOf(phrase));
    return this.phrases.get(phrase);
  }

  private file(form: string, meaning: Meaning): void {
    if (form[0] === '(' || form[0] === '[' || form[1] === '(' || form[1] === '[') {
      for (const option of optionsOf(form)) this.file(option, meaning);
      return;
    }
    const forms = this.waiting.get(startOf(form));
    if (forms) forms.push([form, meaning]);
    else this.waiting.set(startOf(form), [[form, meaning]]);
  }

  private writeOut(start: string): void {
    const forms = this.waiting.get(start) ?? [];
    this.waiting.delete(start);
    for (const [form, { name, value }] of forms) for (const phrase of writtenOut(form)) this.add(name, phrase, value);
  }
}

function startOf(phrase: string): string {
  return phrase[1] === ' ' ? phrase.slice(0, 1) : phrase.slice(0, 2);
}

/** The form with each option of its first bracket in the bracket's place. */
function optionsOf(form: string): string[] {
  const [, before, bracket, inside = '', after] = /^(.*?)([([])(.*?)[)\]](.*)$/.exec(form) ?? [];
  if (!bracket) return [];
  return `${bracket === '[' ? '|' : ''}${inside}`.split('|').map((option) => before + option + after);
}

function writtenOut(form: string): string[] {
  const options = optionsOf(form);
  return options.length === 0 ? [form] : options.flatMap(writtenOut);
}
