import { Problem, printable } from '../input/errors.ts';
import { type Metres, parseLength } from '../input/length.ts';
import type { Entries } from '../input/raw.ts';
import type { PartyCreature } from '../party/roster.ts';
import { feet } from '../text/words.ts';
import { LineError, type Span } from './error.ts';
import type { Topic } from './grammar/grammar.ts';
import type { Match } from './match.ts';
import type { RulesWords } from './rules-words.ts';

/** Someone whom the line speaks of. */
export interface Person {
  readonly name?: string | undefined;
  readonly member?: PartyCreature;
  /** Named by a word that only its capital shows to be a name. */
  readonly isNewName?: boolean;
  /** Where the line first names them. */
  readonly span: Span;
  /** The faller's keys that the line gives. */
  readonly keys: Entries;
  /**
   * `falls`; `forced` to, by a slip or a push; `helps`, or is landed on; is `helped`, and so must turn out to fall;
   * `standsBy`, as one who pushes does, with no place in the scene.
   */
  readonly parts: Set<'falls' | 'forced' | 'helps' | 'helped' | 'standsBy'>;
  intent?: string | undefined;
}

/** Who the clause is about, and how far it has got with them. */
export interface Subject {
  readonly people: readonly Person[];
  /**
   * `named`: there is no verb yet. `described`: as in "Odo is raging". `implied`: falling, as in "Odo 40 ft".
   * `pushed`: they were the object of the verb. `unsure`: a pronoun followed a helper's clause, and may mean either.
   */
  readonly stage: 'named' | 'described' | 'falling' | 'implied' | 'pushed' | 'grabbing' | 'casting' | 'unsure';
}

export interface Height {
  readonly feet: number;
  /** Empty if it is everyone's. */
  readonly people: readonly Person[];
  readonly span: Span;
  /** Given as the size of a place, as in "a 40 ft wall". */
  readonly isOfPlace: boolean;
}

/** What is known of a line while its phrases are read, from left to right. */
export class Draft {
  readonly text: string;
  readonly party: readonly PartyCreature[];
  readonly rules: RulesWords;
  private readonly metres: Metres;

  // What the line has said.
  readonly scene: Entries = {};
  readonly rulings: Entries = {};
  readonly things: Entries[] = [];
  readonly checks: Entries[] = [];
  readonly heights: Height[] = [];
  readonly people: Person[] = [];
  /** Takes what is said before anyone is named, and falls if nobody else does. */
  readonly unnamed: Person = { span: { start: 0, end: 0 }, keys: {}, parts: new Set() };
  /** Where each value was given, so that a refusal of it can point there. */
  readonly sources: { key: string; value: unknown; span: Span }[] = [];
  readonly gameMentions: Span[] = [];
  readonly conversions = new Set<string>();
  /** The first length that was given as a bare number. */
  bareLength: Span | undefined;
  /** Whether any verb or noun says that there is a fall. */
  saysFall = false;
  /** Whether a word such as "onto" has named the surface. */
  hasLanded = false;
  /** Work that needs the whole line: the height, and who falls. */
  readonly later: ((height: number | undefined, fallers: readonly Person[]) => void)[] = [];

  // Where the reading stands.
  subject: Subject = { people: [this.unnamed], stage: 'named' };
  /** The people of every subject so far. */
  readonly subjects: (readonly Person[])[] = [];
  /** Whoever else the clause names. */
  other: { readonly people: readonly Person[]; readonly role: 'pusher' | 'helped' | 'landedOn' } | undefined;
  previous: Topic | undefined;
  /** The topic of the phrase that is being read, which its reading may change. */
  topic: Topic | undefined;
  /** What stands between the previous phrase and this one: `,` for any pause, `and` or `but`. */
  readonly joiners = new Set<string>();
  /** The spell that was named last. */
  spell: Entries | undefined;

  constructor(text: string, party: readonly PartyCreature[], rules: RulesWords, metres: Metres) {
    this.text = text;
    this.party = party;
    this.rules = rules;
    this.metres = metres;
  }

  get fallers(): Person[] {
    return this.people.filter(({ parts }) => parts.has('falls'));
  }

  /** Whether the subject is someone who helps, or may be. */
  get isOnHelper(): boolean {
    return ['grabbing', 'casting', 'unsure'].includes(this.subject.stage);
  }

  follows(...topics: Topic[]): boolean {
    return topics.includes(this.previous as Topic);
  }

  /** Whether this phrase follows one on such a topic, with no pause between. */
  continues(...topics: Topic[]): boolean {
    return this.follows(...topics) && !this.joiners.has(',');
  }

  turnTo(people: readonly Person[], stage: Subject['stage']): void {
    this.subject = { people, stage };
    this.subjects.push(people);
    if (stage === 'falling' || stage === 'implied' || stage === 'pushed') assign(people, 'falls');
    if (stage === 'falling' || stage === 'pushed') this.saysFall = true;
  }

  refuse(span: Span, message: string): never {
    throw new LineError(this.text, span, message);
  }

  typed({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\s+/g, ' ');
  }

  /** Gives a key its value. The line may repeat a fact, but not contradict it. */
  set(target: Entries, key: string, value: unknown, span: Span): void {
    if (target[key] !== undefined && target[key] !== value) {
      const earlier = this.sourceOf(key, target[key]);
      const words = earlier ? `"${printable(this.typed(earlier))}"` : 'what comes before it';
      this.refuse(span, `This does not agree with ${words}. Keep one of the two.`);
    }
    target[key] = value;
    this.sources.push({ key, value, span });
  }

  give(people: readonly Person[], key: string, value: unknown, span: Span): void {
    for (const { keys } of people) this.set(keys, key, value, span);
  }

  sourceOf(key: unknown, value: unknown): Span | undefined {
    return this.sources.findLast((source) => source.key === key && source.value === value)?.span;
  }

  /** The feet in a length, or in a number that stands for one. */
  feet(match: Match): number {
    const { value } = match;
    if (value.startsWith('+')) this.refuse(match, 'A length has no sign.');
    // Only those who measure in metres write a decimal comma.
    if (/,\d\d?($| (?!k?m(?!i)))/.test(value)) {
      this.refuse(match, 'This could be one length or two. Write a point, or put a space after the comma.');
    }
    const length = parseLength(value, (this.rulings.metres as Metres | undefined) ?? this.metres);
    if (length instanceof Problem) this.refuse(match, length.message.replace(/^".*?"/, 'This'));
    if (length.rate) this.conversions.add(`${value} is ${feet(length.feet)}: ${length.rate}.`);
    if (!value.includes(' ')) this.bareLength ??= match;
    return length.feet;
  }

  number(match: Match): number {
    const figures = match.value.replace(/,(?=\d{3}(,|$))/g, '');
    if (!/^[+-]?\d+(\.\d\d?)?$/.test(figures)) this.refuse(match, 'This could be read as more than one number.');
    return Number(figures) + 0;
  }
}

export function assign(people: Iterable<Person>, part: Parameters<Person['parts']['add']>[0]): void {
  for (const { parts } of people) parts.add(part);
}
