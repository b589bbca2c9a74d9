import type { Entries } from '../../input/raw.ts';
import { assign, type Draft, pointerTo } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';
import { readHeight } from './height.ts';
import { implyFall } from './subject.ts';
import { peopleIn } from './who.ts';

const AT_THE_BOTTOM = 'Is this what is landed on? If so, write "onto" or "into" before it.';
/** The angle of a steep slope, in a game that does not say where steep begins. */
export const STEEP = 45;

/** Where the fall ends: the surface, what covers it, and who stands there. */
export const GROUND: Grammar = {
  patterns: {
    slopeAngle: '<number:angle> <degrees> [or (more | greater | steeper)]',
    slopeAhead: '[<article>] <groundWords> [<hazard> | <material>] !roof <slope>',
    groundWords: `{<floorOf:madeOf> &floor | <groundWord> | <rough> | <madeOf> | <slopeAngle> | deep | <steepness>
      | <wooded:trees> | !<material> <soft> &<material>}`,
    // The material of "iron spikes" is not the ground's.
    stuff: `[<material:ofSpikes> | <madeOf:ofSpikes>] <spikes>
      | floor of <article> <floorOf:madeOf>
      | [<material>] <material> [<plainGround> | <area> | <heap> | <slope> | face]
      | [<hazard> &<slope>] <slope> [(of | at) <slopeAngle>]
      | <hazard> | <trees> | <plainGround> | <field> | <area>`,
    ground: '[<article>] <groundWords> [(<heap> [full] of | <area> <coveredWith>) <groundWords>] <stuff>',
    depth: '[<roughly>] <length> (of | deep [of])',
    bottom: '[far | down] below | beneath | underneath | at the (bottom | base | foot) | growing on (it | the surface)',
    landing: '<auxiliaries> (<lands> <ontoWord> | <hits>) | <ontoWord>',
  },
  phrases: [
    phrase(
      'ground',
      {
        'lands in 10 ft of water': '<landing> [[<article>] (<depth> | <length>)] <ground> [<bottom>]',
        'down a steep slope': 'down &<slopeAhead> <ground>',
      },
      (match, line) => {
        // "On the ice" may be where someone stands.
        const isLoose = !match.has('lands', 'bottom') && /^(on|in)$/.test(match.find('ontoWord')?.value ?? '');
        const mayBeSlippedOn = line.scene.cause === 'slip' && match.find('ontoWord')?.value === 'on';
        const mayBeStart = !line.hasHeight || mayBeSlippedOn || line.continues('origin', 'thing', 'person');
        if ((isLoose && mayBeStart) || line.follows('help')) line.refuse(match, AT_THE_BOTTOM);
        implyFall(line);
        // "Onto rocks, then into the river" is two landings, although its keys do not clash.
        if (line.scene.onto ?? line.scene.hazards) line.refuse(match, 'A fall lands once. Name one surface.');
        readGround(match, line.scene, line);
      },
    ),
    phrase(
      'bareGround',
      { 'with rocks at the bottom': '[there <be> | <coveredWith>] [<depth>] <ground> [<bottom>]' },
      readBareGround,
    ),
    phrase(
      'pit',
      {
        'into a 20 ft spiked pit': `(into | &<afterVerb> in | down | !<afterVerb>) [<article>] {<placeWord>} [<size>] {<placeWord>}
          [<spiked>] <pit> [[,] <length:height> deep]`,
      },
      (match, line) => {
        implyFall(line);
        for (const height of match.all('height')) readHeight(height, line);
        if (match.has('spiked')) addSpikes(line.scene, match, line);
      },
    ),
    phrase(
      'ground',
      {
        '10 ft deep': '[<roughly>] <length> deep | depth [of | : | is] (<length> | <number:length>)',
        'slope 50': '(slope | sloping | sloped) [of | : | at] (<slopeAngle> | <number:angle>)',
        'through the trees': '(<through> | among) [<article>] <groundWords> <trees>',
      },
      (match, line) => {
        if (line.follows('thing', 'pit') || line.continues('origin')) line.refuse(match, AT_THE_BOTTOM);
        readGround(match, line.scene, line);
      },
    ),
    // With no party, any capital makes a name, so "onto Lava" must not be taken for a creature.
    phrase(
      'ground',
      {
        'lands on an ogre': `([<auxiliaries> <lands>] (onto | on to | on top of | on &<member>) | (<auxiliaries> <lands> | &<afterVerb>) on)
          !<newName> <mention> !(<and> <one> !<verbAhead>) !<verbAhead> [<bottom>]`,
      },
      (match, line) => {
        implyFall(line);
        const [below, another] = peopleIn(match.get('mention'), line);
        if (line.isOnHelper) line.refuse(match, 'Who lands there? Put this beside the fall.');
        if (!below || another || below.keys.count) return line.refuse(match, 'Only one creature can be landed on.');
        line.give(line.subject.people, 'landsOn', pointerTo(below, true), match);
        assign([below], 'helps');
        line.hasOther = true;
        line.later.push((_, fallers) => {
          if (fallers.includes(below)) line.refuse(match, 'A creature that is landed on cannot fall too.');
        });
      },
    ),
  ],
};

/** A surface with no "onto" is sure only where it can be about nothing but the bottom. */
function readBareGround(match: Match, line: Draft): void {
  // "Off a roof covered in snow", "ledge at 20 ft, stone", "jumps the river" and "the forest floor"
  const runsOn = line.joiners.size === 0 && line.previous !== undefined;
  const isOfOther = match.has('coveredWith')
    ? !line.follows('pit', 'ground', 'bareGround') && (line.follows('origin') || match.get('ground').has('article'))
    : runsOn && (line.follows('origin') || match.has('article', 'plainGround'));
  if ((isOfOther || match.has('area') || line.follows('thing')) && !match.has('bottom'))
    line.refuse(match, AT_THE_BOTTOM);
  readGround(match, line.scene, line);
}

/** Gives a surface its keys from the words that describe it. What the game does not count need not be said. */
export function readGround(match: Match, surface: Entries, line: Draft): void {
  const material = materialOf(match, line);
  const steep = Number(line.game.setting('steepSlope') ?? STEEP);
  if (match.has('angle')) line.set(surface, 'slope', line.number(match.get('angle')), match);
  else if (match.find('steepness')?.value === 'steep') line.set(surface, 'slope', steep, match);
  else if (match.has('slope') && !match.has('steepness') && !material && line.game.counts({ slope: steep })) {
    line.refuse(match, 'How steep is it? Write "a steep slope" or "a gentle slope", or give its angle.');
  }
  if (match.has('area') && !material && !match.has('rough', 'angle') && line.game.counts({ onto: 'stone' })) {
    line.refuse(match.get('area'), 'What is it made of? Put a material before it, such as stone, wood or earth.');
  }
  if (material) line.set(surface, 'onto', material, match);
  if (match.has('length')) line.set(surface, 'depth', line.feet(match.get('length')), match);
  if (match.has('trees')) line.set(surface, 'trees', true, match);
  if (match.has('spikes', 'spiked')) addSpikes(surface, match, line);
  else if (match.has('hazard', 'rough')) line.set(surface, 'hazards', true, match);
}

/** "Muddy water" is water, but "snowy stone", "soft grass" and "the river bank" could each be two things. */
function materialOf(match: Match, line: Draft): string | undefined {
  const nouns = match.all('material').map(({ value }) => value);
  const kind = line.game.description.materials[nouns.at(-1) ?? ''];
  const materials = new Set([...nouns, ...(kind === 'water' ? [] : match.all('madeOf').map(({ value }) => value))]);
  const isBesideWater = kind === 'water' && match.find('stuff')?.parts.some(({ name }) => name !== 'material');
  if (materials.size > 1 || isBesideWater || (match.has('soft') && kind !== 'soft'))
    line.refuse(match, 'Name one surface.');
  return [...materials][0] ?? (match.has('hazard', 'rough') ? undefined : match.find('field')?.value);
}

/** Spikes are hazards, unless the line gives them damage of their own: then they would count twice. */
function addSpikes(surface: Entries, match: Match, line: Draft): void {
  if (surface.hazards === true) return;
  line.set(surface, 'hazards', true, match);
  line.later.push(() => {
    if (surface.extra !== undefined) delete surface.hazards;
  });
}
