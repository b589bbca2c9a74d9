import type { Entries } from '../../input/raw.ts';
import { assign, type Draft, type Person } from '../draft.ts';
import type { Match } from '../match.ts';
import { turnToHelpers } from './grabs.ts';
import type { Grammar } from './grammar.ts';
import { readGround } from './ground.ts';
import { actors, implyFall } from './subject.ts';
import { place } from './way.ts';
import { objectsOf } from './who.ts';

const WHAT_IS_THERE = 'What is there? Write it as in "ledge after 20 ft".';

/** Spells: who casts what, on whom, and when. */
export const SPELLS: Grammar = {
  patterns: {
    spellTier: '(tier | <level> | rank) [:] <number:tier> | <ordinal:tier> (<level> | tier | rank)',
    spellName: '[<article>] [<immediate>] [<spellTier>] <spell> [spell]',
    targets: '(on | for | at | upon) (<objects> | <self> [and <objects>] | <objects> and <self> | both)',
    spellDetail: `<position>
      | [at | with] (caster <level> | casterlevel | cl) [:] <number:casterLevel>
      | [at] <spellTier>
      | [as [an]] <immediate> [action] | as a reaction
      | to <length:drop> above <ground>`,
    spellDetails: '{[,] <spellDetail> | <open> <spellDetail> {[,] <spellDetail>} <close>}',
  },
  phrases: [
    {
      forms: {
        'casts feather fall on Odo': '<auxiliaries> <casts> <spellName> <spellDetails> [<targets> <spellDetails>]',
        'saves him with feather fall': '<auxiliaries> (saves | <grabs>) <objects> with <spellName> <spellDetails>',
        'feather fall on Odo': '<spellName> <targets> <spellDetails>',
        'teleports after 100 ft': '<auxiliaries> (<teleports> | <featherFalls>) [<objects> | <self>] <spellDetails>',
      },
      topic: 'spell',
      read(match, line) {
        const [caster, another] = actors(match, line) as [Person, Person?];
        const spell = spellOf(match, line);
        const named = objectsOf(match, line);
        const isAimed = match.has('objects');
        // Feather Fall with no target is for all who fall. Any other spell is the caster's own.
        const isForAll = spell.effect === 'featherFall' && !match.has('self') && caster !== line.unnamed && !another;
        if (!isAimed && !isForAll) castOnSelf(spell, line.subject.people, match, line);
        else cast(spell, line.subject.people, match.has('self') ? [caster, ...named] : named, match, line);
      },
    },
    {
      forms: {
        'has feather fall from Mira': `[<be> under | <possessive> | <have> | with | gets | spell [:]] !(spell !<spell>)
          <spellName> [prepared | ready | readied] <spellDetails>
          [[,] [cast [on <objectPronoun>]] (by | from) <objects> <spellDetails>]`,
      },
      topic: 'spell',
      read(match, line) {
        const spell = spellOf(match, line);
        const { people, stage } = line.subject;
        if (match.has('objects')) {
          implyFall(line);
          const targets = line.isOnHelper || people[0] === line.unnamed ? [] : people;
          cast(spell, objectsOf(match, line), targets, match, line);
        } else if (
          stage === 'named' &&
          line.fallers.length > 0 &&
          !people[0]?.parts.has('falls') &&
          spell.effect === 'featherFall'
        ) {
          // "Odo falls 60 ft, Old Mira has feather fall"
          cast(spell, people, [], match, line);
        } else {
          castOnSelf(spell, stage === 'pushed' ? people : actors(match, line), match, line);
        }
      },
    },
    {
      // "Teleports into the lake after 600 ft"
      forms: {
        'after 600 ft': '&after !(after (falling | a)) <position>',
      },
      topic: 'spell',
      read(match, line) {
        if (!line.spell || !line.continues('spell')) return line.refuse(match, WHAT_IS_THERE);
        place(match.get('position'), line.spell, line);
      },
    },
  ],
  refusals: [
    {
      forms: {
        'halfway down': '&(after | at | <halfway>) <position>',
      },
      reason: WHAT_IS_THERE,
    },
  ],
};

function spellOf(match: Match, line: Draft): Entries {
  const spell: Entries = {
    effect: match.find('spell')?.value ?? (match.has('teleports') ? 'teleport' : 'featherFall'),
  };
  for (const key of ['tier', 'casterLevel']) {
    for (const number of match.all(key)) line.set(spell, key, line.number(number), number);
  }
  if (match.has('immediate')) spell.immediate = true;
  for (const position of match.all('position')) {
    // "Teleports 30 ft down" says how far it goes, not when it is cast.
    if (spell.effect === 'teleport' && /^[^a]/i.test(line.typed(position)) && !position.has('halfway')) {
      line.refuse(position, 'When is it cast? Write it as in "after 100 ft".');
    }
    place(position, spell, line);
  }
  if (match.has('drop')) {
    line.set(spell, 'drop', line.feet(match.get('drop')), match);
    readGround(match.get('ground'), spell, line);
  }
  line.spell = spell;
  return spell;
}

function castOnSelf(spell: Entries, casters: readonly Person[], match: Match, line: Draft): void {
  assign(casters, 'helped');
  line.later.push(() => line.give(casters, 'spell', spell, match));
}

/** With no targets, the spell covers all who fall. */
function cast(spell: Entries, casters: readonly Person[], targets: readonly Person[], match: Match, line: Draft): void {
  const [caster, another] = casters;
  if (!caster || caster === line.unnamed || another || caster.keys.count)
    line.refuse(match, 'Who casts it? Name one caster.');
  // "Odo falls 60 ft, Old Mira from the wall casts feather fall"
  if (line.subject.stage === 'implied' && line.subject.people.includes(caster) && line.fallers.length > 1) {
    line.refuse(
      match,
      `Does ${caster.name} fall too? If so, write "falls". If not, put the name straight before this.`,
    );
  }
  // "On everyone" means everyone who falls.
  const isOnAll = targets.length === 0 || (targets.length > 1 && match.has('everyone'));
  const isOwn = isOnAll && line.fallers.length === 1 && line.fallers[0] === caster;
  assign(targets, 'standsBy');
  if (!isOwn) turnToHelpers([caster], isOnAll ? [] : targets, 'casting', line);
  line.later.push((_, fallers) => {
    if (fallers[0] === line.unnamed && !line.saysFall) line.refuse(match, 'Who falls? Add a name and "falls".');
    const covered = targets.length === 0 ? fallers : targets.filter((target) => fallers.includes(target));
    if (covered.length === 0) line.refuse(match, 'It covers nobody who falls.');
    if (covered.length > 1 && match.find('objectPronoun')?.value === 'one') line.refuse(match, 'On whom? Use a name.');
    if (covered.some((person) => person !== caster)) spell.by = caster;
    line.give(covered, 'spell', spell, match);
  });
}
