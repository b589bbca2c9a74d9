import { Problem, printable } from '../input/errors.ts';
import { isMetric, type Metres, parseLength } from '../input/length.ts';
import type { Entries } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import type { PartyCreature } from '../party/roster.ts';
import { feet } from '../text/words.ts';
import { LineError, type Span } from './error.ts';
import type { Game } from './game.ts';
import type { Match } from './match.ts';
import type { LineReading } from './reading.ts';

/** Someone whom the line speaks of. */
export interface Person {
  readonly id?: string | undefined;
  readonly name?: string | undefined;
  readonly member?: PartyCreature;
  /** Named by a word that only its capital shows to be a name. */
  readonly isNewName?: boolean;
  /** Called "I", or not named at all. */
  readonly isSpeaker?: boolean;
  /** Where the line first names them. */
  readonly span: Span;
  /** The faller's keys that the line gives. */
  readonly keys: Entries;
  /**
   * `falls`; `forced` to, by a slip or a push; `helps`, or is landed on; is `helped`, and so must turn out to fall;
   * `standsBy`, as one who pushes does, with no place in the scene.
   */
  readonly parts: Set<'falls' | 'forced' | 'helps' | 'helped' | 'standsBy'>;
}

/** Who the clause is about, and how far it has got with them. */
export interface Subject {
  readonly people: readonly Person[];
  /** `named` has no verb yet, `implied` falls as in "Odo 40 ft", and `pushed` was the object of the verb. */
  readonly stage: 'named' | 'described' | 'falling' | 'implied' | 'pushed' | 'helping';
}

/** What a phrase was about. The next one may add to it, as a depth adds to water. */
export type Topic = 'setting' | 'ruling' | 'verb' | 'height' | 'origin' | 'help' | 'check' | WhoTopic | PlaceTopic;
/** A `state`, such as "raging", could be said of a name that follows it. */
type WhoTopic = 'person' | 'fact' | 'state';
/** `ground` follows a word such as "onto", and `bareGround` does not. */
type PlaceTopic = 'pit' | 'ground' | 'bareGround' | 'extra' | 'thing';

/** What is known of a line while its phrases are read, from left to right. */
export class Draft {
  readonly text: string;
  readonly party: readonly PartyCreature[];
  readonly game: Game;
  private readonly metres: Metres;

  // What the line has said.
  readonly scene: Entries = {};
  readonly rulings: Entries = {};
  readonly things: Entries[] = [];
  readonly checks: Entries[] = [];
  readonly people: Person[] = [];
  /** Takes what is said when nobody is named. */
  readonly unnamed: Person = { span: { start: 0, end: 0 }, keys: {}, parts: new Set(), isSpeaker: true };
  question: LineReading['question'];
  rolled: Match | undefined;
  /** Where each value was given, so that a refusal of it can point there. */
  readonly sources: { key: string; value: unknown; span: Span }[] = [];
  readonly gameMentions: Span[] = [];
  /** What the reading should mention, such as "8 squares is 40 ft". */
  readonly notes = new Set<string>();
  isMetric = false;
  hasOtherUnits = false;
  /** The first length that was given as a bare number. */
  bareLength: Span | undefined;
  /** Whether any verb or noun says that there is a fall. */
  saysFall = false;
  /** Work that needs the whole line: the height, and who falls. */
  readonly later: ((height: number | undefined, fallers: readonly Person[]) => void)[] = [];

  // Where the reading stands.
  subject: Subject = { people: [this.unnamed], stage: 'named' };
  /** Whether the clause names someone besides its subject, who may be the one that a fact or a pronoun means. */
  hasOther = false;
  previous: Topic | undefined;
  /** The topic of the phrase that is being read, which its reading may change. */
  topic: Topic | 'joint' = 'joint';
  /** What stands between the previous phrase and this one: `,` for any pause, `and` or `but`. */
  readonly joiners = new Set<string>();

  constructor(text: string, party: readonly PartyCreature[], game: Game, metres: Metres) {
    this.text = text;
    this.party = party;
    this.game = game;
    this.metres = metres;
  }

  get fallers(): Person[] {
    return this.people.filter(({ parts }) => parts.has('falls'));
  }

  /** Those who have a part in the fall, and do not fall. */
  get helpers(): Person[] {
    return this.people.filter(({ parts }) => parts.has('helps') && !parts.has('falls'));
  }

  get hasHeight(): boolean {
    return this.sources.some(({ key }) => key === 'height');
  }

  get isOnHelper(): boolean {
    return this.subject.stage === 'helping';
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
    if (stage === 'falling' || stage === 'implied' || stage === 'pushed') assign(people, 'falls');
    if (stage === 'falling' || stage === 'pushed') this.saysFall = true;
  }

  /** With no span, words are missing at the end. */
  refuse(span: Span | undefined, message: string): never {
    throw new LineError(this.text, span ?? { start: this.text.length, end: this.text.length }, message);
  }

  typed({ start, end }: Span): string {
    return this.text.slice(start, end).replace(/\s+/g, ' ');
  }

  /** Gives a key its value. The line may repeat a fact, but not contradict it. */
  set(target: Entries, key: string, value: unknown, span: Span): void {
    if (target[key] !== undefined && target[key] !== value) {
      const earlier = printable(this.typed(this.sourceOf(key, target[key]) ?? span));
      this.refuse(span, `This does not agree with "${earlier}". Keep one of the two.`);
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
    this.hasOtherUnits ||= length.rate !== undefined;
    if (isMetric(value)) this.isMetric = true;
    else if (length.rate) this.notes.add(`${value} is ${feet(length.feet)}`);
    if (!value.includes(' ')) this.bareLength ??= match;
    return length.feet;
  }

  number(match: Match): number {
    const figures = match.value.replace(/,(?=\d{3}(,|$))/g, '');
    if (!/^[+-]?\d+(\.\d\d?)?$/.test(figures)) this.refuse(match, 'This could be read as more than one number.');
    return Number(figures) + 0;
  }
}

/** A helper that has no id is found by its name, and so needs one. */
export const SOMEONE = 'Someone';

/** The keys by which a scene knows someone. */
export function pointerTo({ id, name }: Pick<Person, 'id' | 'name'>, isHelper = false): Entries {
  return withValues({}, { id: id === name ? undefined : id, name: name || (isHelper && !id ? SOMEONE : undefined) });
}

export function assign(people: Iterable<Person>, part: Parameters<Person['parts']['add']>[0]): void {
  for (const { parts } of people) parts.add(part);
}
