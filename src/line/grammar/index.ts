import { CHECKS } from './checks.ts';
import { EXTRA } from './extra.ts';
import { FACTS } from './facts.ts';
import type { Grammar } from './grammar.ts';
import { GROUND } from './ground.ts';
import { HEIGHT } from './height.ts';
import { HELP } from './help.ts';
import { QUESTIONS } from './questions.ts';
import { SETTING } from './setting.ts';
import { SUBJECT } from './subject.ts';
import { VERBS } from './verbs.ts';
import { WAY } from './way.ts';

const PARTS = [SETTING, QUESTIONS, CHECKS, HELP, GROUND, EXTRA, FACTS, VERBS, HEIGHT, WAY, SUBJECT];

/** At each point of a line the longest phrase wins. Of two as long, the earlier one wins. */
export const GRAMMAR: Grammar = {
  patterns: Object.assign({}, ...PARTS.map(({ patterns }) => patterns)),
  phrases: PARTS.flatMap(({ phrases }) => phrases),
};

let spelledOut: Set<string> | undefined;

/** The words that the patterns spell out themselves. */
export function grammarWords(): ReadonlySet<string> {
  if (spelledOut) return spelledOut;
  const sources = [GRAMMAR.patterns, ...GRAMMAR.phrases.map(({ forms }) => forms)].flatMap(Object.values);
  spelledOut = new Set(sources.join(' ').match(/(?<![<:\w])[a-z']+/g));
  return spelledOut;
}
