import { listed } from '../../text/words.ts';
import type { Grammar } from './grammar.ts';

/** The game, its rulings, the time and the place, and the words that only join other phrases. */
export const SETTING: Grammar = {
  patterns: {
    terrain: '<favouredTerrain> | <terrainName>',
    initiative: 'initiative [count] | init | count',
  },
  phrases: [
    {
      // The game is found before the line is read, since it brings words of its own.
      forms: {
        'under D&D 5e rules': `[in | under | using | with | for | by | [we <be>] playing] [the] [rules [:]]
          [<brand>] <game> [<brand> !<game>] [rules | ruleset] [:]`,
      },
      topic: 'setting',
      read: (match, line) => void line.gameMentions.push(match),
    },
    {
      forms: { pathfinder: '[in | under | using] <games>' },
      read(match, line) {
        const games = match.get('games');
        line.refuse(games, `This could be more than one game. Write ${listed(games.value.split(' '), 'or')}.`);
      },
    },
    {
      forms: { 'metres exact': '[with] [ruling [:]] <ruling>' },
      topic: 'setting',
      comesFirst: true,
      read(match, line) {
        const [key = '', value] = match.get('ruling').value.split('=');
        line.set(line.rulings, key, value, match);
      },
    },
    {
      forms: { 'during initiative 18': 'during [<initiative>] [:] <number> | (on | at) <initiative> [:] <number>' },
      topic: 'setting',
      read(match, line) {
        // "Brann grabs on initiative 12" may give Brann's turn.
        if (line.isOnHelper) line.refuse(match, 'Is this a turn, or the moment of the fall? Put it beside the fall.');
        line.set(line.scene, 'during', line.number(match.get('number')), match);
      },
    },
    {
      forms: {
        'in the mountains': 'in [the | a] <terrain> [terrain] [[,] <article> (favored | favoured) terrain !<terrain>]',
        'swamp terrain': '[in] (<terrain> | <material:terrain>) terrain',
        'terrain: astral': 'terrain [: | is] (<terrain> | !<denial> <word:terrain>)',
      },
      topic: 'setting',
      read: (match, line) => line.set(line.scene, 'terrain', match.get('terrain').value, match),
    },
    {
      forms: { 'next to a wall': '[<be> | with] (<nearWall> | <farFromWall>)' },
      topic: 'setting',
      read: (match, line) => line.set(line.scene, 'besideWall', match.has('nearWall'), match),
    },
    {
      // In "Odo and Sly (jumping)", what follows is not said of the whole subject.
      forms: { and: '<pause> | <joiner> | <open> !<verbAhead> !<fact> | <close>' },
      read: (match, line) => void line.joiners.add(match.find('joiner')?.value ?? ','),
    },
    { forms: { okay: '<filler> | &<start> <opener> !<number> | <fallDamage>' }, read() {} },
  ],
};
