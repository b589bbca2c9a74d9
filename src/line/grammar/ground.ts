import type { Entries } from '../../input/raw.ts';
import { assign, type Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import type { Grammar } from './grammar.ts';
import { readHeight } from './height.ts';
import { implyFall } from './subject.ts';
import { peopleIn } from './who.ts';

const AT_THE_BOTTOM = 'Is this what is landed on? If so, write "onto" or "into" before it.';
const GIVE_THE_ANGLE = 'Give its angle, as in "onto a 50 degree slope".';

/** Where the fall ends: the surface, what covers it, and who stands there. */
export const GROUND: Grammar = {
  patterns: {
    slopeAngle: '<number:angle> <degrees>',
    groundWords: `{<floorOf:madeOf> &floor | <groundWord> | <rough> | <madeOf> | <slopeAngle> | deep
      | <wooded:trees> &(<slope> | <slopeAngle> | ground) | !<material> <soft> &<material>
      | steep &<slopeAngle> | (<place> | <tallPlace>) <possessive>}`,
    // The material of "iron spikes" is not the ground's.
    stuff: `[<material:ofSpikes> | <madeOf:ofSpikes>] <spikes>
      | floor of <article> <floorOf:madeOf>
      | [<material> | courtyard | street] <material> [<plainGround> | <area> | <slope>]
      | <hazard> | <trees> | <plainGround> | <field> | <area> | <slope> [(of | at) <slopeAngle>]`,
    ground: `[<article>] <groundWords> [(<heap> [full] of | <area> <coveredWith>) <groundWords>] <stuff>
      [of <article> (ship | boat | cave | cavern | <pit>)]`,
    depth: '[<roughly>] <length> (of | deep [of])',
    bottom: `[far | down] below | beneath | underneath | down there
      | at the (bottom | base | foot) [of the (<tallPlace> | <pit>)]`,
    landing:
      '<auxiliaries> (<lands> [hard | [flat] on (his | her | their | my) (back | face)] [down] <ontoWord> | <hits>) | <ontoWord> | (onto | surface) : | surface',
  },
  phrases: [
    {
      forms: {
        'lands in 10 ft of water': '<landing> [[<article>] (<depth> | <length>)] <ground> [<bottom>]',
        'onto a stone ledge':
          '[<auxiliaries> <lands>] <ontoWord> [<article>] (<material> | <madeOf>) (ledge | balcony | shelf) [<bottom>]',
      },
      topic: 'ground',
      read(match, line) {
        // "On the ice" may be where someone stands.
        const isLoose = !match.has('lands', 'bottom') && /^(on|in)$/.test(match.find('ontoWord')?.value ?? '');
        const hasFallen = line.heights.length > 0 || line.saysFall;
        const mayBeSlippedOn = line.scene.cause === 'slip' && match.find('ontoWord')?.value === 'on';
        if (isLoose && (!hasFallen || mayBeSlippedOn || line.continues('origin', 'thing', 'grab', 'person')))
          line.refuse(match, AT_THE_BOTTOM);
        implyFall(line);
        const isAfterTeleport = line.previous === 'spell' && line.spell?.effect === 'teleport';
        if (isAfterTeleport && !line.continues('spell')) {
          line.refuse(match, 'If the teleport arrives there, leave out the comma. If not, put this before the spell.');
        }
        if (!isAfterTeleport) return readLanding(match, line);
        readGround(match, line.spell as Entries, line);
        line.topic = 'spell';
      },
    },
    {
      forms: {
        'with rocks at the bottom': '[there <be> | <coveredWith>] [<depth>] <ground> [[<be>] <bottom>]',
      },
      topic: 'bareGround',
      read: readBareGround,
    },
    {
      forms: {
        'into a 20 ft spiked pit': `([<auxiliaries> <lands>] (<ontoWord> [the bottom of] | at the bottom of) | down)
          [<article>] {<placeWord>} [<size>] {<placeWord>} [<spiked>] <pit> [[,] <length:height> deep]`,
        'the pit is 30 ft deep': '!<afterVerb> [<article>] [<size>] [<spiked>] <pit> [[, | <be>] <length:height> deep]',
      },
      topic: 'pit',
      read(match, line) {
        implyFall(line);
        for (const height of match.all('height')) readHeight(height, line, true);
        if (match.has('spiked')) addSpikes(line.scene, match, line);
      },
    },
    {
      forms: {
        'into the cellar': '[down] into <article> <room> [<bottom>]',
      },
      topic: 'ground',
      read: (_, line) => implyFall(line),
    },
    {
      forms: {
        'through the trees': '[<auxiliaries> <lands>] (<through> | among | in among) [<article>] <groundWords> <trees>',
        wooded: '<wooded>',
      },
      topic: 'ground',
      read: (match, line) => line.set(line.scene, 'trees', true, match),
    },
    {
      forms: {
        'no trees': '(no | without) (<trees> | <hazard> | <spikes>)',
      },
      topic: 'ground',
      read: (match, line) => line.set(line.scene, match.has('trees') ? 'trees' : 'hazards', false, match),
    },
    {
      forms: {
        'which is 10 ft deep': '[[it | that | which] <be>] [<roughly>] <length> deep | <open> <length> deep <close>',
        'depth 10': 'depth [of | : | is] (<length> | <number:length>)',
      },
      topic: 'ground',
      read(match, line) {
        if (line.previous === 'thing') line.refuse(match, 'Put the depth beside what is landed on.');
        if (line.previous === 'pit') readHeight(match.get('length'), line, true);
        else line.set(line.scene, 'depth', line.feet(match.get('length')), match);
      },
    },
    {
      forms: {
        'down a 50 degree slope': 'down [<article>] <slopeAngle> [<madeOf>] <slope>',
        'slope 50': '(slope | sloping | sloped) [of | : | at] <number:angle> [<degrees>]',
      },
      topic: 'ground',
      read(match, line) {
        if (line.continues('origin', 'thing')) line.refuse(match, AT_THE_BOTTOM);
        readGround(match, line.scene, line);
      },
    },
    {
      // With no party, any capital makes a name, so "onto Lava" must not be taken for a creature.
      forms: {
        'lands on an ogre': `[<auxiliaries> <lands>] (onto | on to | on | upon | on top of)
          !<newName> <mention> !(<and> <one> !<verbAhead>) [<bottom>]`,
      },
      topic: 'landedOn',
      read: readLandedOn,
    },
  ],
  refusals: [
    {
      forms: {
        'into shallow water': '[<landing>] [<article>] <shallow> [<ground>]',
      },
      reason: 'Give its depth, as in "into 3 ft of water".',
    },
    {
      forms: {
        'down a steep slope': '[<landing> | down] [<article>] (steep | gentle | sloping) [<ground>]',
      },
      reason: GIVE_THE_ANGLE,
    },
    {
      forms: {
        'onto something soft': '[<landing>] [<article> | something] soft [<ground>]',
      },
      reason: 'Name the material, such as mud, hay or snow.',
    },
  ],
};

/** "Onto rocks, then into the river" is two landings, although its keys do not clash. */
function readLanding(match: Match, line: Draft): void {
  const { onto, hazards } = line.scene;
  readGround(match, line.scene, line);
  const isAnother = (onto ?? hazards) !== undefined && (onto !== line.scene.onto || hazards !== line.scene.hazards);
  if (line.hasLanded && isAnother)
    line.refuse(match, 'A fall lands once. For an impact before that, write it as in "ledge at 20 ft".');
  line.hasLanded = true;
}

function readBareGround(match: Match, line: Draft): void {
  const thing = line.things.at(-1);
  const covers = match.has('coveredWith');
  if (covers && !match.has('bottom') && line.continues('thing') && thing?.kind === 'ledge') {
    line.topic = 'thing';
    readGround(match, thing, line);
    return;
  }
  // "Off a roof covered in snow" and "ledge at 20 ft, stone" may not be about the bottom.
  const isOfPlace = line.previous === 'thing' || (line.previous === 'origin' && (covers || line.continues('origin')));
  // "Jumps the river" and "falls with a rock"
  const isObject =
    match.get('ground').has('article') &&
    (covers ? !line.continues('pit', 'ground') : line.joiners.size === 0 && line.previous !== undefined);
  const isOfNothing = match.find('coveredWith')?.value === 'of' && !line.continues('pit', 'ground', 'height');
  // "The forest floor" and "the river bottom"
  const isPartOfName =
    line.joiners.size === 0 &&
    line.follows('ground', 'bareGround') &&
    match.get('stuff').parts[0]?.name === 'plainGround';
  if (isOfNothing || isPartOfName || ((isOfPlace || isObject) && !match.has('bottom')))
    line.refuse(match, AT_THE_BOTTOM);
  readGround(match, line.scene, line);
}

function readLandedOn(match: Match, line: Draft): void {
  implyFall(line);
  const [below, another] = peopleIn(match.get('mention'), line);
  if (line.isOnHelper) line.refuse(match, 'Who lands there? Put this beside the fall.');
  if (!below || another || below.keys.count) line.refuse(match, 'Only one creature can be landed on.');
  line.give(line.subject.people, 'landsOn', below, match);
  assign([below], 'helps');
  line.other = { people: [below], role: 'landedOn' };
  line.later.push((_, fallers) => {
    if (fallers.includes(below)) line.refuse(match, 'A creature that is landed on cannot fall too.');
  });
}

/** Gives a surface its keys from the words that describe it. */
export function readGround(match: Match, surface: Entries, line: Draft): void {
  const material = materialOf(match, line);
  const angle = match.find('angle');
  const area = match.find('area');
  if (match.has('slope') && !angle && !material) line.refuse(match, GIVE_THE_ANGLE);
  if (area && !material && !angle && !match.has('rough')) {
    line.refuse(area, 'What is it made of? Put a material before it, such as stone, wood or earth.');
  }
  if (material) line.set(surface, 'onto', material, match);
  if (angle) line.set(surface, 'slope', line.number(angle), match);
  if (match.has('length')) line.set(surface, 'depth', line.feet(match.get('length')), match);
  if (match.has('trees')) line.set(surface, 'trees', true, match);
  if (match.has('spikes', 'spiked')) addSpikes(surface, match, line);
  else if (match.has('hazard', 'rough')) line.set(surface, 'hazards', true, match);
}

/** "Muddy water" is water, but "snowy stone", "soft grass" and "the river bank" could each be two things. */
function materialOf(match: Match, line: Draft): string | undefined {
  const nouns = match.all('material').map(({ value }) => value);
  const isWater = line.rules.materials[nouns.at(-1) ?? ''] === 'water';
  const materials = new Set([...nouns, ...(isWater ? [] : match.all('madeOf').map(({ value }) => value))]);
  const isBesideWater =
    isWater && (match.has('area', 'slope') || /bottom|floor/.test(match.find('plainGround')?.value ?? ''));
  const isSoftened = match.has('soft') && line.rules.materials[nouns.at(-1) ?? ''] !== 'soft';
  if (materials.size > 1 || isBesideWater || isSoftened)
    line.refuse(match, 'This could be more than one surface. Name the one that is hit.');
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
