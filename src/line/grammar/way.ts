import { snap } from '../../input/length.ts';
import type { Entries } from '../../input/raw.ts';
import type { Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import type { Grammar } from './grammar.ts';
import { readGround } from './ground.ts';
import { readHeight } from './height.ts';
import { implyFall, subjectFalls } from './subject.ts';

/** What is met on the way down, and where. */
export const WAY: Grammar = {
  patterns: {
    fromTop: 'down | below [<objectPronoun> | the <summit>] | from the <summit> | in &(, | <end>) | into the fall',
    fromGround: `up | high | (above | off | from | over) [the] (<plainGround> | <area> | <material:below>)
      | before (the <plainGround> | impact | landing)`,
    position: `(after | at) [falling | a fall of] [<roughly>] (<length> | <number:length> !<numberKey>)
      [<fromTop> | <fromGround>]
      | [<roughly>] <length> (<fromTop> | <fromGround> | &(into a <length>))
      | at the <length> mark
      | [at | about] <halfway> [down | up]
      | at the (<edge> | top)
      | <lastMoment>`,
    positions: `(<position> | [:] <length:position> !deep !of | <open> <position> <close>)
      {[,] [and [another]] &(at | after) <position> | and <length:position> &(, | and | <end>)}`,
    thingName: '[<article>] {<thingWord> | <madeOf> | <material> | <rough> | <spiked>} <thing>',
    thingVerb: `<auxiliaries> (<grabs> [at | for | hold of | onto | on to]
      | <hits> | <bounces> | <passes> | <stops> (on | at) | [<lands>] (<through> | <ontoWord>))`,
    itOrHe: 'that | which | [where] <pronoun> | the fall',
    toGrab: '(to | [that | which] <pronoun> (can | could | may | might)) <grabs> [onto | on to]',
    dc: 'dc [: | of | is] <number>',
  },
  phrases: [
    {
      forms: {
        'grabs a root at 20 ft and at 40 ft': `[<thingVerb> | with | there <be>] <thingName> [<toGrab>] <positions>
          [<toGrab> !<object> !<thingName>]`,
        'after 20 ft he hits a ledge': `&(after | at | <halfway>) <position> [,] [<pronoun>]
          (<thingVerb> | there <be>) <thingName> !<position>`,
        '20 ft down there is a ledge': '!<afterVerb> <position> [,] there <be> <thingName> !<position>',
      },
      topic: 'thing',
      read: readThings,
    },
    {
      forms: {
        'tries to grab the edge': '<auxiliaries> <grabs> [at | for | hold of | onto] [<article>] <edge>',
        'with an edge to grab': '[with] [<article>] <edge> (to grab | grab)',
      },
      topic: 'thing',
      read(match, line) {
        if (line.subject.stage !== 'pushed') catcherFalls(match, line);
        const edge = { kind: 'handhold' };
        line.things.push(edge);
        line.set(edge, 'after', 0, match);
      },
    },
    {
      forms: {
        'which stops him': '[<itOrHe>] <auxiliaries> <stops> [there | on it | <objectPronoun> | the fall [there]]',
        'keeps falling': '[<itOrHe>] <auxiliaries> <continues> !<site>',
      },
      topic: 'thing',
      read: (match, line) => line.set(lastThing('ledge', match, line), 'stops', match.has('stops'), match),
    },
    {
      forms: {
        'that softens the fall': '[that | which] <effect> | <open> <effect> <close>',
      },
      topic: 'thing',
      read: (match, line) => line.set(lastThing('obstacle', match, line), 'effect', match.get('effect').value, match),
    },
    {
      forms: {
        'climb DC 18': '[with | at] [a] ([climb | climbing] <dc> [to climb] | climbdc [:] <number>)',
        '(DC 18)': '<open> [climb] <dc> <close>',
      },
      topic: 'thing',
      read(match, line) {
        const hold = line.previous === 'thing' ? line.things.at(-1) : undefined;
        if (hold?.kind !== 'handhold') {
          return line.refuse(match, 'Say what is rolled and what a pass does, as in "DC 12 reflex for half".');
        }
        const number = match.get('number');
        line.set(hold, /^[+-]/.test(number.value) ? 'dcShift' : 'climbDc', line.number(number), match);
      },
    },
    {
      forms: {
        'DC shift -5': '(dc shift | dcshift) [:] <number>',
        '+2 to the DC': '[with | at] <signed:number> to [the] dc',
      },
      topic: 'thing',
      read: (match, line) =>
        line.set(lastThing('handhold', match, line), 'dcShift', line.number(match.get('number')), match),
    },
    {
      forms: {
        '(on a slope)': 'on slope | onslope | <open> on [a] slope <close>',
      },
      topic: 'thing',
      read: (match, line) => line.set(lastThing('handhold', match, line), 'onSlope', true, match),
    },
    {
      forms: {
        'on the way down': 'on the way [down]',
      },
      read() {},
    },
  ],
  refusals: [
    {
      forms: {
        'through an awning': '[<thingVerb> | with | there <be>] <thingName> [on the way [down]]',
      },
      reason: 'How far down is it? Add that, as in "at 20 ft".',
    },
  ],
};

function readThings(match: Match, line: Draft): void {
  const kind = kindOf(match, line);
  const positions = match.all('position');
  if (match.find('thingVerb')?.has('grabs')) catcherFalls(match, line);
  else if (match.has('thingVerb')) implyFall(line);
  const isLandedOn = kind === 'ledge' && match.has('ontoWord');
  if (
    isLandedOn &&
    line.heights.length === 0 &&
    positions.length === 1 &&
    match.has('fromTop') &&
    match.has('length')
  ) {
    // With no other height, "onto a roof 20 ft below" is where the fall ends.
    readHeight(match.get('length'), line);
    readGround(match.get('thingName'), line.scene, line);
    line.topic = 'ground';
    return;
  }
  const who = match.has('thingVerb') ? line.subject.people : [line.unnamed];
  for (const position of positions) {
    const thing = newThing(kind, match, line);
    place(position, thing, line);
    line.later.push((_, fallers) => {
      if (isLandedOn && thing.stops === undefined) {
        // To land is to stop, unless the line names something further down.
        const isLast = line.things.length === 1 && !line.hasLanded && line.scene.onto === undefined;
        if (!isLast || !match.find('lands')?.value.startsWith('land')) {
          line.refuse(match, 'Does the fall end there? Write "stops on" if it does, and "hits" if it goes on.');
        }
        thing.stops = true;
      }
      if (kind === 'ledge' && who[0] !== line.unnamed && fallers.some((faller) => !who.includes(faller))) {
        line.refuse(match, 'A ledge counts for everyone who falls. Give the others a line of their own.');
      }
      if (thing.stops === false) delete thing.stops;
    });
  }
}

/** A hold is caught by one who falls, so "Odo falls 60 ft, Brann grabs a root at 20 ft" leaves Brann's part open. */
function catcherFalls(match: Match, line: Draft): void {
  const { people, stage } = line.subject;
  if (stage === 'named' && line.fallers.length > 0) for (const { parts } of people) parts.add('helped');
  else subjectFalls(match, line);
}

function kindOf(match: Match, line: Draft): string {
  const noun = match.get('thing');
  if (match.has('grabs')) return 'handhold';
  if (match.has('through')) return 'obstacle';
  const isStruck = match.has('thingVerb') && !match.has('passes');
  if (noun.value === 'either' && match.has('hits', 'bounces')) return 'obstacle';
  if (noun.value === 'either' || (noun.value === 'handhold' && isStruck)) {
    line.refuse(noun, 'Is it caught or broken? Write "grabs" or "through" before it.');
  }
  return noun.value;
}

function newThing(kind: string, match: Match, line: Draft): Entries {
  const noun = line.typed(match.get('thing')).toLowerCase();
  const thing: Entries = { kind, ...(noun.replace(/\W|s$/g, '') !== kind && { name: noun }) };
  if (kind === 'ledge') readGround(match.get('thingName'), thing, line);
  if (match.has('stops')) {
    if (kind !== 'ledge') line.refuse(match, 'Only a ledge can end the fall.');
    thing.stops = true;
  }
  line.things.push(thing);
  return thing;
}

/** Gives a thing, a spell or a check its `after`. A place that is measured from the ground waits for the height. */
export function place(position: Match, target: Entries, line: Draft): void {
  const length = position.parts.length === 0 && /^[\d.+-]/.test(position.value) ? position : position.find('length');
  const distance = length ? line.feet(length) : 0;
  if (position.has('below')) line.set(line.scene, 'onto', position.get('below').value, position);
  if (!position.has('fromGround', 'halfway', 'lastMoment')) {
    line.set(target, 'after', distance, position);
    return;
  }
  line.later.push((height) => {
    if (height === undefined)
      return line.refuse(position, 'With no height, measure it from the top, as in "after 20 ft".');
    if (distance > height) line.refuse(position, 'This is above the top of the fall.');
    line.set(target, 'after', position.has('halfway') ? height / 2 : snap(height - distance), position);
  });
}

function lastThing(kind: string, match: Match, line: Draft): Entries {
  const thing = line.things.at(-1);
  if (line.previous === 'thing' && thing?.kind === kind) return thing;
  return line.refuse(match, `This must follow words such as "${kind} at 20 ft".`);
}
