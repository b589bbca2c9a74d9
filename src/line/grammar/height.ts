import { counted, feet } from '../../text/words.ts';
import type { Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';
import { implyFall, subjectFalls } from './subject.ts';

/** How far the fall is, and what it starts from. Nothing about that place counts as the surface. */
export const HEIGHT: Grammar = {
  patterns: {
    placeWords: '{<placeWord> | <madeOf> | <material>}',
    site: '[<article>] <placeWords> [<tallPlace> | <place>] (<tallPlace> | <place>)',
    size: '[<roughly>] <length:height> [tall | high | deep]',
    sizedSite: '[<article>] <placeWords> <size> <placeWords> [<tallPlace>] (<tallPlace> | <pit>)',
    origin: '[[<article>] <summit> of] (<sizedSite> | <site>)',
    aloft: 'up [in the air] | high [up] | in the air | (off | above) the ground',
    afloat: '[,] ((at | from | and falls) [<roughly>] <length> | <length> <aloft>)',
    // "One falls" and "the 40 ft tower falls" give no height, but "40 jump" does.
    noVerb: '&(jump | dive | pushed | slip) | !<verbAhead>',
    heightWord: '[<article>] (height | distance) [of | : | is] | [<article>] (fall | drop) (of | : | is)',
    howFar: '[<roughly>] <length:height> [<fallNoun>] [[of] <fallDamage> | [straight] down !<slopeAhead> !<origin>]',
    duration: '(<number> | a | an) [whole | full] <timeUnit>',
  },
  phrases: [
    phrase(
      'height',
      {
        'from about 40 ft':
          '[for | from | at | &<afterVerb> of | [from | at] <heightWord> | (it | that) <be> [a] | its [a]] <howFar>',
        'takes a 40 ft fall': '[<takes> | of | in | for | from] a &([<roughly>] <length> <fallNoun>) <howFar>',
        // "Jumps 10 ft up" is no fall.
        '40 ft up': '(from | at | !<afterVerb>) [<roughly>] <length:height> <aloft>',
        '40': '(height [of | : | is] | [<roughly>]) <number:height> <noVerb> [down]',
      },
      (match, line) => {
        const intent = match.find('fallNoun')?.value ?? 'fall';
        readHeight(match.get('height'), line);
        if (match.has('fallNoun')) line.saysFall = true;
        if (match.has('aloft') || /^at /i.test(line.typed(match))) line.topic = 'origin';
        if (intent !== 'fall') line.give(subjectFalls(match, line), 'intent', intent, match);
      },
    ),
    phrase(
      'height',
      { 'for 3 seconds': '[for] <duration> [<fallNoun>] | a <number> <timeUnit> <fallNoun>' },
      (match, line) => {
        const count = match.has('number') ? line.number(match.get('number')) : 1;
        const unit = match.get('timeUnit').value;
        const fallen = line.game.fallenIn(count, unit);
        if (fallen === undefined) return line.refuse(match, 'These rules do not say how far that is. Give a height.');
        line.notes.add(`${counted(count, unit)} of falling is ${feet(fallen)}`);
        readHeight(match, line, fallen);
      },
    ),
    phrase(
      'origin',
      {
        'off the top of a 40 ft wall': '<fromWord> !(<storey> <number>) <origin>',
        '40 ft cliff': '!<afterVerb> !([<article>] <length> <thingName> (<position> | <length>)) <sizedSite> <noVerb>',
      },
      (match, line) => {
        // "Jumps over a wall", "slides down the roof" and "Odo 20 ft from the edge"
        const isAlong = {
          over: match.has('height') || line.subject.people[0]?.keys.intent,
          down: !match.has('tallPlace', 'pit'),
          from: line.continues('height') && !line.saysFall,
        }[String(match.find('fromWord')?.value)];
        if (isAlong) line.refuse(match, 'Say what the fall is "off", or what it is "onto".');
        implyFall(line);
        if (match.has('height')) readHeight(match.get('height'), line);
      },
    ),
  ],
};

/** A height belongs to the subject, unless that is a helper or nobody: then it is everyone's. */
export function readHeight(height: Match, line: Draft, distance = line.feet(height)): void {
  const isOwn = line.subject.people[0] !== line.unnamed;
  // "Brann grabs him 10 ft down" and "teleports 30 ft" give no height.
  if (isOwn && line.continues('help', 'thing')) line.refuse(height, 'Is this the height? Put it beside the fall.');
  implyFall(line);
  for (const keys of isOwn && !line.isOnHelper ? line.subject.people.map((each) => each.keys) : [line.scene]) {
    if (keys.height !== undefined) line.refuse(height, 'The fall has a height already. Keep one.');
    line.set(keys, 'height', distance, height);
  }
}
