import { snap } from '../../input/length.ts';
import type { Entries } from '../../input/raw.ts';
import type { Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase, refusal } from './grammar.ts';
import { readGround } from './ground.ts';
import { implyFall, subjectFalls } from './subject.ts';

/** What is met on the way down, and where. */
export const WAY: Grammar = {
  patterns: {
    fromTop: 'down | below | from the <summit> | into the fall',
    fromGround: 'up | high | (above | off | from) the <plainGround>',
    position: `(after | at) [falling] [<roughly>] (<length> | <number:length> !<numberKey>) [<fromTop> | <fromGround>]
      | [<roughly>] <length> (<fromTop> | <fromGround>)
      | [at | about] <halfway> [down | up]
      | at the (<edge> | top)`,
    positions: `(<position> | [:] <length:position> !deep !of)
      {[,] [and] &(at | after) <position> | and <length:position> &(, | and | <end>)}`,
    thingName: '[<article>] {<thingWord> | <ease> | <madeOf> | <material> | <rough> | <spiked>} <thing>',
    hold: '<thingName> | [<article>] <edge> | <self> [(on | upon) (<thingName> | <site> | a solid surface)] | something',
    grabsAt: '[can | could] !caught !grabbed <grabs> [at | for | hold of | onto]',
    thingVerb: '<auxiliaries> (<grabsAt> | <hits> | <passes> | <stops> (on | at) | [<lands>] (<through> | <ontoWord>))',
    toGrab: '(to | [that | which] <pronoun> (can | could)) <grabs>',
    dc: 'dc [: | of | is] <number>',
    holdDc: '[,] [with | at] [climb] <dc> !<skill> !<outcome> | <open> [climb] <dc> <close>',
    thingDetail: '<holdDc> | [,] [that | which] <effect> | <toGrab> !<object>',
  },
  phrases: [
    phrase(
      'thing',
      {
        'catches herself after 40 ft': `<auxiliaries> <grabsAt>
          (!<thingName> <hold> [<position>] | (the | a) ledge !<position> !<length>) {<thingDetail>}`,
      },
      (match, line) => {
        catcherFalls(match, line);
        place(match.find('position'), newThing('handhold', match, line), line);
      },
    ),
    phrase(
      'thing',
      {
        'grabs a root at 20 ft': '[<thingVerb> | with | there <be>] <thingName> [<toGrab>] <positions> {<thingDetail>}',
        'through an awning': '[<thingVerb>] <thingName> [on the way down] {<thingDetail>}',
      },
      readThings,
    ),
    refusal({ 'halfway down': '&(after | at | <halfway>) <position>' }, 'What is there? Name it.'),
  ],
};

function readThings(match: Match, line: Draft): void {
  const kind = kindOf(match, line);
  const positions = match.all('position');
  // "Off the windmill sail"
  if (line.continues('origin') && !match.has('thingVerb')) line.refuse(match, 'Is this on the way down? Add a comma.');
  if (match.find('thingVerb')?.has('grabs')) catcherFalls(match, line);
  else if (match.has('thingVerb')) implyFall(line);
  if (positions.length === 0) {
    // Branches could be trees at the bottom, and only what softens the landing can be anywhere.
    const softens = match.find('effect')?.value ?? (/branch/i.test(line.typed(match)) ? undefined : 'soften');
    if (kind !== 'obstacle' || softens !== 'soften') line.refuse(match, 'How far down is it? Add "at 20 ft".');
    newThing(kind, match, line).effect = softens;
  }
  const who = match.has('thingVerb') ? line.subject.people : [line.unnamed];
  for (const position of positions) {
    const thing = newThing(kind, match, line);
    place(position, thing, line);
    if (kind !== 'ledge') continue;
    line.later.push((_, fallers) => {
      if (match.has('ontoWord') && !thing.stops) {
        // To land is to stop, unless the line names something further down.
        const isLast = line.things.length === 1 && !line.scene.onto && !line.scene.hazards;
        if (!isLast || !match.find('lands')?.value.startsWith('land')) {
          line.refuse(match, 'Does the fall end there? Write "stops on" if it does, and "hits" if it goes on.');
        }
        thing.stops = true;
      }
      if (who[0] !== line.unnamed && fallers.some((faller) => !who.includes(faller))) {
        line.refuse(match, 'A ledge counts for everyone who falls. Give the others a line of their own.');
      }
    });
  }
}

/** A hold is caught by one who falls, so "Odo falls 60 ft, Brann grabs a root at 20 ft" leaves Brann's part open. */
function catcherFalls(match: Match, line: Draft): void {
  const { people, stage } = line.subject;
  if (stage === 'named' && line.fallers.length > 0) for (const { parts } of people) parts.add('helped');
  else if (stage !== 'pushed') subjectFalls(match, line);
}

function kindOf(match: Match, line: Draft): string {
  const noun = match.get('thing');
  if (match.has('grabs', 'ease')) return 'handhold';
  if (match.has('effect') || (match.has('through') && noun.value !== 'ledge')) return 'obstacle';
  const isStruck = match.has('thingVerb') && !match.has('passes');
  if (noun.value === 'either' && match.has('hits')) return 'obstacle';
  if (noun.value === 'either' || (noun.value === 'handhold' && isStruck)) {
    line.refuse(noun, 'Is it caught or broken? Write "grabs" or "through" before it.');
  }
  return noun.value;
}

function newThing(kind: string, match: Match, line: Draft): Entries {
  const noun = match.has('thing') ? line.typed(match.get('thing')).toLowerCase() : kind;
  const thing: Entries = { kind, ...(noun.replace(/\W|s$/g, '') !== kind && { name: noun }) };
  const only = (wanted: string, part: string): Match | undefined => {
    const found = match.find(part);
    return found && kind !== wanted ? line.refuse(found, `This can be said only of a ${wanted}.`) : found;
  };
  if (kind === 'ledge') readGround(match.get('thingName'), thing, line);
  if (only('ledge', 'stops')) thing.stops = true;
  if (only('obstacle', 'effect')) thing.effect = match.get('effect').value;
  const dc = only('handhold', 'holdDc')?.get('number');
  if (dc && !line.game.description.inputs.things.handhold) {
    // In a game with no catch of its own, the DC makes it the game master's check.
    line.checks.push({ name: `to catch the ${noun}`, dc: line.number(dc), pass: 'stop' });
    return line.checks.at(-1) as Entries;
  }
  if (dc) line.set(thing, /^[+-]/.test(dc.value) ? 'dcShift' : 'climbDc', line.number(dc), dc);
  else if (match.has('ease')) thing.dcShift = Number(match.get('ease').value);
  line.things.push(thing);
  return thing;
}

/** Gives a thing, a spell or a check its `after`. A place that is measured from the ground waits for the height. */
export function place(position: Match | undefined, target: Entries, line: Draft): void {
  const length = position?.parts.length === 0 && /^[\d.+-]/.test(position.value) ? position : position?.find('length');
  const distance = length ? line.feet(length) : 0;
  const span = position ?? line.unnamed.span;
  line.later.push((height) => {
    if (!position?.has('fromGround', 'halfway')) return line.set(target, 'after', distance, span);
    if (height === undefined) return line.refuse(span, 'With no height, measure it from the top: "after 20 ft".');
    if (distance > height) line.refuse(span, 'This is above the top of the fall.');
    line.set(target, 'after', position.has('halfway') ? height / 2 : snap(height - distance), span);
  });
}
