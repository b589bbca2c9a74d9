import type { Draft, Topic } from '../draft.ts';
import type { Match } from '../match.ts';

/** Some ways to say one thing, and what they mean. */
export interface Phrase {
  /**
   * Patterns in the notation of `../pattern.ts`, each under an example of the words that it covers. What follows a "…"
   * in an example must come next, and is left for the next phrase.
   */
  readonly forms: Readonly<Record<string, string>>;
  readonly topic: Topic | 'joint';
  readonly read: (match: Match, line: Draft) => void;
}

/** A `joint` only joins other phrases, and leaves the topic as it was. */
export function phrase(topic: Phrase['topic'], forms: Phrase['forms'], read: Phrase['read']): Phrase {
  return { topic, forms, read };
}

/** One part of the grammar. Its named patterns may be used by every part, and by the offers. */
export interface Grammar {
  readonly patterns: Readonly<Record<string, string>>;
  readonly phrases: readonly Phrase[];
}

/** For words that are known, but have two readings or say too little. */
export function refusal(forms: Phrase['forms'], reason: string): Phrase {
  return phrase('joint', forms, (match, line) => line.refuse(match, reason));
}
