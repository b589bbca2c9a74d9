import type { Draft } from '../draft.ts';
import { type Grammar, phrase } from './grammar.ts';
import { subjectFalls } from './subject.ts';

/** What makes a line a question, and the rolls that it says were made. */
export const QUESTIONS: Grammar = {
  patterns: {
    rolledNumbers: `[a | an] [<natural>] <number> {[,] [and] [a | an] <number>} !<hpWord>
      [[for | on] [<article>] (damage | dmg | <skill>)]`,
  },
  phrases: [
    phrase(
      'joint',
      {
        'what are the odds': '&<start> <question>',
        'can … Odo': '&<start> <mayAsk:question> &(<one> | <pronoun>)',
        'do I die': '<closingQuestion:question> &({<pause>} <end>)',
      },
      (match, line) => {
        // In "should I jump, will I die?" the first question is the wider one.
        line.question ??= match.value as Draft['question'];
      },
    ),
    phrase(
      'joint',
      {
        survive: '(<survives> | <safely> <takes>) [if [<pronoun>] | from]',
        safely: '<safely> | and (survive | live)',
        'in metres': 'in (metres | meters)',
      },
      (match, line) => {
        if (!line.question) line.refuse(match, 'Is this a question? If so, start with "can" or "should".');
        if (/^in/i.test(line.typed(match))) line.hasOtherUnits = line.isMetric = true;
        if (match.has('survives', 'takes')) subjectFalls(match, line);
      },
    ),
    phrase(
      'setting',
      { 'I rolled 14': '[<pronoun> | <someone>] (rolled | <rolledWord>) <rolledNumbers>' },
      (match, line) => {
        // In "Odo rolled 3 and falls", the roll is what caused the fall.
        if (line.rolled || !line.hasHeight) line.refuse(match, 'Give the rolls once, after the fall.');
        line.rolled = match;
      },
    ),
  ],
};
