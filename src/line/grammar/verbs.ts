import { assign, type Draft, type Person } from '../draft.ts';
import type { Span } from '../error.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';
import { readHeight } from './height.ts';
import { actors, subjectFalls } from './subject.ts';
import { objectsOf } from './who.ts';

/** A length up to this, straight after a push, is more likely that of the push than that of the fall. So is a throw's. */
const LONGEST_SHOVE = 15;

/** Who falls, and why: jumps, slips, pushes and things that break. */
export const VERBS: Grammar = {
  patterns: {
    auxiliaries: '{<be> | <have> | <beforeVerb> | !<start> <together>}',
    // "Falls over 40 ft" gives no height.
    direction: `{straight | overboard | !(<fromWord> (<origin> | <article>)) !(down <slopeAhead>)
      (down | off | over !<roughly> !<length> !<number>)}`,
    overEdge: '[,] (!down <fromWord> | into [<article>] <placeWords> ([<spiked>] <pit> | <trees>))',
    pushedTo: '[<roughly>] (<length:shove> | !<fact> !<one> <number:shove>) [<overEdge>] | <direction>',
    leapedAt: `[across | over | for | to | between] <article> [<length> [wide]] {<placeWord> | next | other}
      (<gap> | <pit> | <tallPlace> | <place>) | across`,
    failedLeap: `<auxiliaries> <jumps> [<leapedAt>] [,] [and | but] <fallsShort>
      | <auxiliaries> <jumps> !(over <site>) <leapedAt> &([,] (and | but) (falls | fall | fell))
      | <tries> <jumps> &([,] but (falls | fall | fell))
      | <fallsShort> <article> (jump | leap) [<leapedAt>]`,
  },
  phrases: [
    phrase(
      'verb',
      {
        'is going to jump down': '!<failedLeap> (<auxiliaries> | &<start> a) (<falls> | <slips>) <direction> [<too>]',
        'jumps the gap but misses': '<failedLeap>',
        'is shot down': '[[<be>] flying [and]] <auxiliaries> <downed> [while flying] &(<afloat> | <end>)',
      },
      (match, line) => {
        const intent = match.find('falls')?.value ?? 'fall';
        const isAgain = line.subject.stage === 'falling';
        // "Odo falls and Brann loses his grip" may be Brann's grip on Odo.
        const isAnother = !isAgain && line.fallers.some((faller) => !line.subject.people.includes(faller));
        if (isAnother && match.has('slips')) line.refuse(match, 'Does this one fall too? If so, write "falls".');
        // "Slips 10 ft and falls off the roof"
        if (isAgain && line.hasHeight && !line.follows('origin')) line.refuse(match, 'Is this a second fall?');
        const people = subjectFalls(match, line);
        if (match.has('slips', 'failedLeap')) force('slip', people, match, line);
        else if (intent !== 'fall') line.give(people, 'intent', intent, match);
        else if (isAgain && people[0]?.keys.intent) line.refuse(match, 'Is it a jump or a fall? Keep one.');
      },
    ),
    phrase('verb', { 'is shoved off': '<auxiliaries> <pushed> <pushedTo>' }, (match, line) => {
      force('pushed', subjectFalls(match, line), match, line);
      readShove(match, line);
    }),
    phrase('verb', { 'by the ogre': 'by <objects>' }, (match, line) => {
      if (line.scene.cause !== 'pushed' || !line.continues('verb', 'origin')) line.refuse(match, 'Who is pushed?');
      blame(objectsOf(match, line), match, line);
    }),
    phrase(
      'verb',
      { 'shoves Odo': '{<have> | <beforeVerb>} (<pushes> | <pushed>) !<objectPronoun> <objects> <pushedTo>' },
      (match, line) => {
        const pushers = actors(match, line).filter((person) => person !== line.unnamed);
        if (line.fallers.length > 0) line.refuse(match, 'A cause counts for everyone, so give this push its own line.');
        line.turnTo(objectsOf(match, line), 'pushed');
        force('pushed', line.subject.people, match, line);
        blame(pushers, match, line);
        readShove(match, line);
      },
    ),
    phrase(
      'verb',
      { 'the rope snaps': '[<article> | <possessive>] (<gear> | floor | ledge | branch) <breaks>' },
      (match, line) => {
        if (match.has('gear')) line.set(line.scene, 'cause', 'equipment', match);
        line.saysFall = true;
        if (match.parts[0]?.name === 'possessive') subjectFalls(match, line);
      },
    ),
    phrase('verb', { 'after a collision': '[by | from | in | after] [a] <causeNoun>' }, (match, line) => {
      if (line.scene.cause === 'pushed') delete line.scene.cause;
      line.set(line.scene, 'cause', match.get('causeNoun').value, match);
    }),
    phrase('verb', { 'on purpose': '<onPurpose>' }, (match, line) =>
      line.give(subjectFalls(match, line), 'intent', line.subject.people[0]?.keys.intent ?? 'jump', match),
    ),
  ],
};

function readShove(match: Match, line: Draft): void {
  const length = match.find('shove');
  if (!length) return;
  if (match.has('overEdge') || line.feet(length) <= LONGEST_SHOVE || !/push|shov/i.test(line.typed(match))) {
    line.refuse(length, 'Is this the push or the fall? Give the height, as in "and falls 30 ft".');
  }
  readHeight(length, line);
  line.topic = 'height';
}

function force(cause: string, people: readonly Person[], span: Span, line: Draft): void {
  line.set(line.scene, 'cause', cause, span);
  assign(people, 'forced');
}

function blame(pushers: readonly Person[], span: Span, line: Draft): void {
  if (pushers.some(({ parts }) => parts.has('falls'))) line.refuse(span, 'The one who pushes is among the pushed.');
  assign(pushers, 'standsBy');
  line.hasOther = true;
}
