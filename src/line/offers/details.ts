import { AMBIGUOUS_GAME_NAMES } from '../../input/everyday-names.ts';
import { SKILLS } from '../grammar/checks.ts';
import type { Match } from '../match.ts';
import { type Choice, type Clues, choice, type Guess, WHOLE_LINE } from './clues.ts';
import type { Groups } from './people.ts';
import { hasSpareLength } from './places.ts';

/** Words that the grammar reads as they stand. */
export function copied(pattern: string, clues: Clues): Choice[] {
  return clues.all(pattern).map((match) => choice({ [clues.take(match)]: 0, '': 3 }, match));
}

export function gamesIn(clues: Clues): Choice[] {
  const costs = (name: string): [string, number][] => AMBIGUOUS_GAME_NAMES[name]?.map((game) => [game, 0]) ?? [];
  return clues.all('<games>').map((match) => choice(Object.fromEntries(costs(match.value)), match));
}

export function questionIn(clues: Clues, hasHeight: boolean): Choice {
  const asked = clues.first(
    '<question> | <closingQuestion> | &<start> (<mayAsk> &<one> | if | how | what | is &([a] <length> | it)) | <mayAsk> &(<one> <few> <survives>)',
  );
  const safe = clues.first('how (far | high) | highest | furthest | farthest | most | maximum | safe | <safely>');
  const advise = clues.first('should | better | best | worth');
  const odds = clues.first('<survives> | kill | kills | lethal | deadly | likely | chance | chances');
  const words = safe && !hasHeight ? 'safe height:' : advise ? 'advice:' : 'odds:';
  const isAsked = (asked ?? advise ?? (!hasHeight && safe)) || clues.typed(WHOLE_LINE).includes('?');
  return choice(isAsked ? { [words]: 0, '': 2.3 } : { [words]: odds ? 2 : Infinity, '': 0 }, asked, safe, advise, odds);
}

/** Gear that fails is the cause, unless someone then chooses to jump. */
export function causeIn(clues: Clues): Choice[] {
  const failure = clues.first('<gear> [<word>] <breaks> | (cuts | cut) <few> <gear>');
  if (!failure || clues.all('<falls>').some(({ value }) => value !== 'fall')) return [];
  return [choice({ [`the ${failure.get('gear').value} fails`]: 0, '': 3 }, failure)];
}

export function rollsIn(clues: Clues): Choice[] {
  return clues
    .all('(rolled | rolls | roll | <rolledWord> | gets | got | <takes>) <rolledNumbers> !<creatures>')
    .flatMap((match) => {
      const words = `rolled ${clues.take(match.get('rolledNumbers'))}`;
      // A roll that comes before the fall is what caused it.
      return clues.fits(match, '_ {<word> | <pause>} <falls> !<end> !damage')
        ? []
        : [choice({ [words]: 0, '': 2 }, match)];
    });
}

export function extrasIn(clues: Clues): Choice[] {
  return clues.all('<extra> | <dice:amount> <damage>').map((match) => {
    clues.take(match);
    const isMore = match.has('extra') || clues.first('<harm> | <spikes> | <spiked> | <hazard>');
    const words = `plus ${match.get('amount').value.replace('+', '')} ${match.find('damageType')?.value ?? 'damage'}`;
    return choice({ [words]: isMore ? 0 : 2, '': isMore ? 3 : 0 }, match, clues.first('<harm>'));
  });
}

const OUTCOMES: Record<string, string> = { stop: 'to stop the fall', half: 'for half', unhurt: 'for no damage' };

/** A check with its likely outcomes. If it may be a catch, `catches` has its DC and skill. */
export function checkIn(clues: Clues): { guesses: Choice; catches: string } | undefined {
  const dc = clues.first('<dc> | <number> dc')?.get('number');
  const skills = clues.all('<numberKey> (<checkWord> | <saveWord>) | <numberKey> !<signed>');
  const skill = skills.find(({ value }) => [...SKILLS, 'con'].includes(value));
  const outcomes = clues.all('!<catches> <outcome> | half | halve | halves | or {!<falls> <word>} <falls>', true);
  const outcome = outcomes.find(({ start }) => start > ((dc ?? skill)?.start ?? 0)) ?? outcomes[0];
  const halved = clues.first('half damage');
  if (!dc && !(skill && outcome)) return halved && { guesses: choice({ resistant: 0, '': 2 }, halved), catches: '' };
  const roll = [dc && `DC ${clues.take(dc)}`, skill && clues.take(skill)].filter(Boolean).join(' ');
  const pass = outcome?.find('pass')?.value ?? (outcome && (/^or/i.test(clues.typed(outcome)) ? 'stop' : 'half'));
  const upright = clues.first('to {<word>} (prone | feet | upright | standing)') && 'or be prone';
  const said = outcome?.has('shorter', 'condition') ? clues.take(outcome) : (OUTCOMES[String(pass)] ?? upright);
  const isForOther =
    skill?.value === 'concentration' || (skill?.value === 'acrobatics' && /3\.5|pf1/.test(clues.game.base));
  const costs = (said ? [said] : Object.values(OUTCOMES)).map((words, index) => [`${roll} ${words}`, 0.1 + index / 4]);
  const guesses = choice({ ...Object.fromEntries(costs), '': said ? 3 : isForOther ? 0 : 0.9 }, dc, skill, outcome);
  return { guesses, catches: !said || said === OUTCOMES.stop ? roll : '' };
}

const SPELL =
  '!<flagKey> (!spell <spell> | <teleports> | feather falls | <casts> (fly | levitate | <few> spell)) !ends';

export function spellIn(clues: Clues): Guess | undefined {
  const isFeatherFall = (match: Match): boolean => /fall|landing|ff/i.test(clues.typed(match));
  const spell = clues
    .all(SPELL)
    .filter((match) => !clues.fits(match, 'ring of | (is | was | gets) &teleported _'))
    .find((match) => isFeatherFall(match) || match.start > (clues.first('<falls>')?.start ?? 0));
  if (!spell) return undefined;
  const name = isFeatherFall(spell) ? 'feather fall' : spell.has('casts') ? 'a spell' : 'teleport';
  const details = [
    clues.first('<spellTier>'),
    hasSpareLength(clues) ? clues.first('after <length>') : undefined,
    name === 'teleport' ? clues.after(spell, '&(<word> [<article>] <material>) <arrival>') : undefined,
  ].filter((match) => match !== undefined);
  const words = [name, ...details.map((match) => clues.take(match))].join(' ');
  return { words, cost: 0, uses: [spell, ...details, clues.first('<casts>')] };
}

const NO_FACT = `(climb | fly) !<signed> | <falls> !unconscious | flying | wings | bound | max | <rope> | dead | <material>
  | <rage> <material> | &<afterVerb> !<signed> <number> !<hpWord>`;

/** Numbers, states and features, which count wherever they stand. */
export function factsIn(clues: Clues): Match[] {
  const isTied = clues.first('<tied> | <belays> | on a <rope> | <ropeWord> (holds | catches | stops)');
  const ropes = clues.all('<length> [of] <ropeWord> | <ropeWord> <few> (after | at) <length>');
  const facts = [...clues.all(`!(${NO_FACT}) <fact>`), ...(isTied && !clues.first('<breaks>') ? ropes : [])];
  for (const fact of facts) clues.take(fact);
  return facts;
}

/** A fact is said of whoever was named last before it, or of the fallers if that is nobody or a pronoun. */
export function factFor(fact: Match, fallers: Groups, groups: Groups, clues: Clues): Choice {
  const words = fact.has('fact') ? clues.typed(fact) : `on a ${fact.get('length').value} rope`;
  const isNamed =
    fact.has('fact') && clues.fits(fact, '(<one> | <unknownName>) {!<pronoun> <other> | <be> | <open>} _');
  const owner = isNamed ? groups.findLast(({ end }) => end <= fact.start) : undefined;
  if (owner && !fallers.includes(owner)) return choice({ '': 0 });
  const name = fallers.flatMap(({ names }) => names).length > 1 && owner?.names.at(-1)?.replace(/^a /, 'the ');
  return choice({ [name ? `${name} (${words})` : words]: 0, '': 2 }, fact);
}
