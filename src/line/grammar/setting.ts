import { peek } from '../../input/raw.ts';
import { listed } from '../../text/words.ts';
import { assign } from '../draft.ts';
import type { Grammar } from './grammar.ts';
import { actors, describeSubject } from './subject.ts';
import { peopleIn } from './who.ts';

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
      forms: {
        pathfinder: '[in | under | using] <games>',
      },
      read(match, line) {
        const games = match.get('games');
        line.refuse(games, `This could be more than one game. Write ${listed(games.value.split(' '), 'or')}.`);
      },
    },
    {
      forms: {
        'metres exact': '[with] [ruling [:]] <ruling>',
        'no massive damage': '(no | without) <rulingKey:off> | with <rulingKey:on>',
      },
      topic: 'setting',
      comesFirst: true,
      read(match, line) {
        const switched = match.find('off') ?? match.find('on');
        const [key = '', value] = switched ? [switched.value, switched.name] : match.get('ruling').value.split('=');
        line.set(line.rulings, key, value, match);
      },
    },
    {
      forms: {
        'during initiative 18': 'during [<initiative>] [:] <number>',
      },
      topic: 'setting',
      read: (match, line) => line.set(line.scene, 'during', line.number(match.get('number')), match),
    },
    {
      // "Brann grabs on initiative 12" gives Brann's turn, and "Odo falls on initiative 18" gives the moment.
      forms: {
        'on initiative 18': '(on | at) <initiative> [:] <number>',
      },
      topic: 'setting',
      read(match, line) {
        const count = line.number(match.get('number'));
        if (line.continues('grab', 'spell') && line.isOnHelper)
          line.give(line.subject.people, 'initiative', count, match);
        else if (line.isOnHelper)
          line.refuse(match, 'Is this a turn, or the moment of the fall? Write "acts on" or "during".');
        else line.set(line.scene, 'during', count, match);
      },
    },
    {
      forms: {
        'acts on 12': '(acts | act | goes | go) (on | at) [<initiative>] <number>',
      },
      topic: 'fact',
      read(match, line) {
        line.give(actors(match, line), 'initiative', line.number(match.get('number')), match);
        describeSubject(line);
      },
    },
    {
      forms: {
        "on Brann's turn": '(during | on) <one> <possessive> turn',
      },
      topic: 'setting',
      read(match, line) {
        const people = peopleIn(match, line);
        assign(people, 'standsBy');
        line.later.push(() => {
          const count = people[0]?.keys.initiative ?? peek(people[0]?.member?.faller, 'initiative');
          if (count === undefined || people.length > 1)
            line.refuse(match, 'Give the count, as in "during initiative 12".');
          line.set(line.scene, 'during', count, match);
        });
      },
    },
    {
      forms: {
        'in the mountains': 'in [the | a] <terrain> [terrain]',
        'swamp terrain': '[in] (<terrain> | <material:terrain>) terrain',
        'terrain: astral': 'terrain [: | is] (<terrain> | !<denial> <word:terrain>)',
      },
      topic: 'setting',
      read: (match, line) => line.set(line.scene, 'terrain', match.get('terrain').value, match),
    },
    {
      forms: {
        'next to a wall': '[<be> | with] (<nearWall> | <farFromWall>)',
      },
      topic: 'setting',
      read: (match, line) => line.set(line.scene, 'besideWall', match.has('nearWall'), match),
    },
    {
      forms: {
        and: '<pause> | <joiner>',
      },
      read: (match, line) => void line.joiners.add(match.find('joiner')?.value ?? ','),
    },
    {
      forms: {
        '(': '<open> | <close>',
      },
      read(match, line) {
        // In "Odo and Sly (jumping)", what follows is not said of the whole subject.
        if (line.previous === 'person' && line.subject.people.length > 1)
          line.refuse(match, 'Give this one a clause of their own.');
        line.joiners.add(',');
      },
    },
    {
      forms: {
        okay: '<filler>',
        'both … into water': '<together> &<ontoWord>',
        'what if': '&<start> <question> !<number>',
        'do I die?': '<closingQuestion> {<pause>} <end>',
      },
      read() {},
    },
  ],
};
