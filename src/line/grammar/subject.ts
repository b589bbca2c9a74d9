import type { Draft, Person } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';
import { peopleIn, WHO_PATTERNS } from './who.ts';

/** Who a clause is about. */
export const SUBJECT: Grammar = {
  patterns: { ...WHO_PATTERNS, hasVerb: '&<verbAhead>' },
  phrases: [
    // A list needs "and" or a plural verb: in "Odo 12 hp, Brann grabs", the verb is Brann's alone.
    phrase(
      'person',
      {
        'Odo, Sly and Brann': '[both | for] <mention> {[,] [<and>] <mention>} [,] <and> <mention> [:] [<hasVerb>]',
        'Odo, Sly … fall': '[both | for] <mention> [{[,] <mention>} !({<beforeVerb>} <singularVerb>)] [:] [<hasVerb>]',
      },
      readSubject,
    ),
    phrase('person', { he: '<pronoun>' }, readPronoun),
  ],
};

function readSubject(match: Match, line: Draft): void {
  const mentions = match.all('mention');
  const detail = mentions.at(-1)?.find('detail');
  if (detail && mentions.length > 1) line.refuse(detail, 'Is this said of one or of all? Put it in brackets.');
  // "The ogre Brann pushed" and "Sly the goblin"
  const isRunIn = mentions.some(
    ({ end }, at) => line.typed({ start: end, end: mentions[at + 1]?.start ?? end }) === ' ',
  );
  if (isRunIn && match.has('article')) line.refuse(match, 'Is this one creature or two? Write "and" for two.');
  // "Odo falls, unconscious Brann too" and "Brann trips Odo"
  const runsOn = line.joiners.size === 0 && line.subject.people[0] !== line.unnamed;
  if (runsOn && (line.follows('state') || (line.follows('verb') && !match.has('hasVerb')))) {
    line.refuse(match, 'What does this one do? Give it a clause of its own.');
  }
  line.hasOther = false;
  line.turnTo([...new Set(mentions.flatMap((mention) => peopleIn(mention, line)))], 'named');
}

/** A pronoun is sure only if it can mean nobody but the subject. */
function readPronoun(match: Match, line: Draft): void {
  const { value } = match;
  const { people, stage } = line.subject;
  const areSeveral = people.length > 1 || people[0]?.keys.count !== undefined;
  const hasRival = stage !== 'pushed' && (line.hasOther || line.people.length > people.length);
  if (hasRival || line.isOnHelper || (value !== 'any' && areSeveral !== (value === 'many'))) {
    line.refuse(match, 'Who is meant? Use a name.');
  }
  if (stage === 'pushed') line.turnTo(people, 'falling');
}

/** Those who do what a verb says. After "Brann shoves Odo", a verb with no subject of its own could be either's. */
export function actors(verb: Match, line: Draft): readonly Person[] {
  const { people, stage } = line.subject;
  // "Rocks fall 40 ft"
  const followsThing = line.continues('bareGround') && !line.hasHeight;
  const isOneOfBoth = verb.find('auxiliaries')?.has('together') && people.length === 1 && !people[0]?.keys.count;
  if (stage === 'pushed' || (line.isOnHelper && !line.joiners.has('and')) || followsThing || isOneOfBoth) {
    line.refuse(verb, 'Who does this? Put a name before it.');
  }
  return people;
}

/** The subject falls, and is returned. */
export function subjectFalls(verb: Match, line: Draft): readonly Person[] {
  line.turnTo(actors(verb, line), 'falling');
  return line.subject.people;
}

/** For words such as a height or a surface, which mean a fall when they follow a bare name: "Odo 40 ft". */
export function implyFall(line: Draft): void {
  const { people, stage } = line.subject;
  const isNamedAmongOthers = line.fallers.length > 0 && line.joiners.has(',');
  if (stage !== 'named' || people[0] === line.unnamed || isNamedAmongOthers) return;
  if (!people.some(({ isNewName }) => isNewName)) line.turnTo(people, 'implied');
}
