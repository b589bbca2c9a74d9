import type { Entries } from '../../input/raw.ts';
import { assign, type Draft, type Person, pointerTo, SOMEONE } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase } from './grammar.ts';
import { readGround } from './ground.ts';
import { actors } from './subject.ts';
import { place } from './way.ts';
import { objectsOf } from './who.ts';

/** What may save a faller: an ally's grab, and a spell. */
export const HELP: Grammar = {
  patterns: {
    spellTier: '(tier | <level> | rank) [:] <number:tier> | <ordinal:tier> (<level> | tier | rank)',
    spellName: '[<article>] [<immediate>] [<spellTier>] <spell> [spell]',
    targets: '(on | for) (<objects> | <self> [and <objects>] | <objects> and <self> | both)',
    spellDetail: `&(after | at | <halfway>) <position>
      | [at | with] (caster <level> | casterlevel | cl) [:] <number:casterLevel>
      | [at] <spellTier> | [as an] <immediate> [action] | as a reaction`,
    arrival: '(onto | into | to) <ground>',
    spellDetails: '{[,] <spellDetail> | <open> <spellDetail> {[,] <spellDetail>} <close>}',
  },
  phrases: [
    phrase(
      'help',
      { 'tries to grab him': '<auxiliaries> [can | could] !caught !grabbed <grabs> [for] [<objects>]' },
      readGrab,
    ),
    phrase(
      'joint',
      {
        'using acrobatics':
          '(with | using | <casts>) <trySkill> !<number> !<dc> !<saveWord> !<checkWord> [to aim [<article> jump]]',
      },
      (match, line) => {
        const skill = match.get('trySkill').value;
        const isCatch = line.follows('help') || (line.follows('thing') && line.things.at(-1)?.kind === 'handhold');
        const { people } = line.subject;
        if (isCatch ? skill === 'acrobatics' : skill === 'reflex' || !people[0]?.keys.intent) {
          line.refuse(match, 'This must follow a catch or a jump that can use it.');
        }
        line.give(people, isCatch ? 'catchWith' : 'aimWith', skill, match);
      },
    ),
    phrase(
      'help',
      {
        'casts feather fall on Odo': `[<auxiliaries> [can | could] <casts> | <have> | with] !(spell !<spell>) <spellName>
          <spellDetails> [(<targets> | <arrival>) <spellDetails>]`,
        'teleports after 100 ft onto hay': '<auxiliaries> <teleports> <spellDetails> [<arrival> <spellDetails>]',
      },
      readSpell,
    ),
  ],
};

/** The helpers become the subject. Those whom they name must turn out to fall. */
export function turnToHelpers(helpers: readonly Person[], targets: readonly Person[], line: Draft): void {
  assign(helpers, 'helps');
  assign(targets, 'helped');
  line.turnTo(helpers, 'helping');
}

function readGrab(match: Match, line: Draft): void {
  const [allies, targets] = [actors(match, line), objectsOf(match, line)];
  if (allies[0] === line.unnamed) line.refuse(match, 'Who grabs? Put a name before it, or say what is grabbed.');
  // "40 ft Odo and Brann grabs"
  if (allies.length > 1 && !line.saysFall) line.refuse(match, 'Who falls, and who grabs? Say first who falls.');
  if (allies.some(({ keys }) => keys.count)) line.refuse(match, 'Name each ally, as in "a guard and a sailor grab".');
  if (allies.some(({ parts }) => parts.has('helps'))) line.refuse(match, 'An ally has one try.');
  turnToHelpers(allies, targets, line);
  line.later.push((_, fallers) => {
    if (allies.some((ally) => fallers.includes(ally))) line.refuse(match, 'One who falls grabs nobody.');
    const [target, another] = targets.length > 0 ? targets : fallers;
    if (!target || another || target.keys.count) return line.refuse(match, 'An ally has one try. Who is grabbed?');
    target.keys.allies = [target.keys.allies ?? [], allies.map((ally) => pointerTo(ally, true))].flat();
  });
}

/** Feather Fall that someone casts with no target is for all who fall. Any other spell is the caster's own. */
function readSpell(match: Match, line: Draft): void {
  const spell = spellOf(match, line);
  const casters = line.subject.stage === 'pushed' && !match.has('casts') ? line.subject.people : actors(match, line);
  const [caster, another] = casters as [Person, Person?];
  if (spell.effect !== 'featherFall' && !line.saysFall && !line.hasHeight) line.refuse(match, 'Say the fall first.');
  const named = objectsOf(match, line);
  const isCast = match.has('casts') || (line.fallers.length > 0 && !caster.parts.has('falls'));
  const isForAll = spell.effect === 'featherFall' && isCast && !match.has('self') && !another;
  if (!match.has('objects') && (!isForAll || caster === line.unnamed)) {
    assign(casters, 'helped');
    return void line.later.push(() => line.give(casters, 'spell', spell, match));
  }
  if (caster === line.unnamed || another || caster.keys.count) line.refuse(match, 'Who casts it? Name one caster.');
  // "Odo falls 60 ft, Mira from the wall casts feather fall"
  if (line.subject.stage === 'implied' && line.fallers.length > 1) line.refuse(match, 'Does the caster fall too?');
  const targets = match.has('self') ? [caster, ...named] : named;
  // "On everyone" means everyone who falls.
  const isOnAll = targets.length === 0 || (targets.length > 1 && match.has('everyone'));
  assign(targets, 'standsBy');
  const isOwn = isOnAll && line.fallers.length === 1 && line.fallers[0] === caster;
  if (!isOwn) turnToHelpers([caster], isOnAll ? [] : targets, line);
  line.later.push((_, fallers) => {
    if (fallers[0] === line.unnamed && !line.saysFall) line.refuse(match, 'Who falls? Add a name and "falls".');
    const covered = targets.length === 0 ? fallers : targets.filter((target) => fallers.includes(target));
    if (covered.length === 0) line.refuse(match, 'It covers nobody who falls.');
    if (covered.length > 1 && match.find('objectPronoun')?.value === 'one') line.refuse(match, 'On whom? Use a name.');
    if (covered.some((person) => person !== caster)) spell.by = caster.id ?? SOMEONE;
    line.give(covered, 'spell', spell, match);
  });
}

function spellOf(match: Match, line: Draft): Entries {
  const spell: Entries = { effect: match.find('spell')?.value ?? 'teleport' };
  for (const key of ['tier', 'casterLevel']) {
    for (const number of match.all(key)) line.set(spell, key, line.number(number), number);
  }
  if (match.has('immediate')) spell.immediate = true;
  for (const position of match.all('position')) place(position, spell, line);
  if (match.has('ground')) readGround(match.get('ground'), spell.effect === 'teleport' ? spell : line.scene, line);
  return spell;
}
