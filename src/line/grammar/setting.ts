import { AMBIGUOUS_GAME_NAMES } from '../../input/everyday-names.ts';
import { listed } from '../../text/words.ts';
import { type Grammar, phrase } from './grammar.ts';

/** The game, its rulings, the time and the place, and the words that only join other phrases. */
export const SETTING: Grammar = {
  patterns: {
    terrain: '<favouredTerrain> | <terrainName>',
    rules: '[in | under | using | with | for] [the] [rules [:]] [<brand>] <game> [<brand> !<game>] [rules] [:]',
    moment: 'during [<initiative>] [:] <number> | (on | at) <initiative> [:] <number>',
    initiative: 'initiative [count] | init | count',
  },
  phrases: [
    // The game is found before the line is read, since it brings words of its own.
    phrase('setting', { 'under D&D 5e rules': '<rules>' }, (match, line) => void line.gameMentions.push(match)),
    phrase('joint', { pathfinder: '[in | under | using] <games>' }, (match, line) => {
      const games = listed(AMBIGUOUS_GAME_NAMES[match.get('games').value] ?? [], 'or');
      line.refuse(match.get('games'), `This could be more than one game. Write ${games}.`);
    }),
    phrase('ruling', { 'metres exact': '[with] [ruling [:]] <ruling>' }, (match, line) => {
      const [key = '', value] = match.get('ruling').value.split('=');
      line.set(line.rulings, key, value, match);
    }),
    phrase('setting', { 'during initiative 18': '<moment>' }, (match, line) => {
      // "Brann grabs on initiative 12" may give Brann's turn.
      if (line.isOnHelper) line.refuse(match, 'Is this a turn, or the moment of the fall? Put it beside the fall.');
      line.set(line.scene, 'during', line.number(match.get('number')), match);
    }),
    phrase(
      'setting',
      {
        'in the mountains': 'in [the | a] <terrain> [terrain] [[,] <article> (favored | favoured) terrain !<terrain>]',
        'terrain: astral': 'terrain [: | is] (<terrain> | !<denial> <word:terrain>)',
      },
      (match, line) => line.set(line.scene, 'terrain', match.get('terrain').value, match),
    ),
    phrase('setting', { 'next to a wall': '[<be> | with] (<nearWall> | <farFromWall>)' }, (match, line) =>
      line.set(line.scene, 'besideWall', match.has('nearWall'), match),
    ),
    // In "Odo and Sly (jumping)", what follows is not said of the whole subject.
    phrase(
      'joint',
      { and: '<pause> | <joiner> | <open> !<verbAhead> !<fact> | <close>' },
      (match, line) => void line.joiners.add(match.find('joiner')?.value ?? ','),
    ),
    phrase('joint', { okay: '<filler> | &<start> <opener> !<number> | <fallDamage>' }, () => {}),
  ],
};
