import { SKILLS } from '../grammar/checks.ts';
import type { Match } from '../match.ts';
import { type Choice, type Clues, choice, type Guess } from './clues.ts';
import type { Group } from './people.ts';
import { hasSpareLength } from './places.ts';

/** Words that the grammar reads as they stand. */
export function copied(pattern: string, clues: Clues): Choice[] {
  return clues.all(pattern).map((match) => choice({ [clues.take(match)]: 0, '': 3 }, match));
}

export function questionIn(clues: Clues, hasHeight: boolean): Choice {
  const asked = clues.first(
    '<question> | <closingQuestion> | &<start> (<mayAsk> &(<one> | <pronoun>) | if | how | what)',
  );
  const safe = clues.first('how (far | high) | highest | furthest | farthest | maximum | safe | <safely>');
  const advise = clues.first('should | better | best | worth');
  const odds = clues.first('<survives> | kill | kills | lethal | deadly | likely');
  const words = safe && !hasHeight ? 'safe height:' : advise ? 'advice:' : 'odds:';
  const isAsked = (asked ?? advise ?? (!hasHeight && safe)) || clues.typed({ start: 0, end: Infinity }).includes('?');
  return isAsked || odds
    ? choice({ [words]: isAsked ? 0 : 2, '': isAsked ? 2.5 : 0 }, asked, safe, advise, odds)
    : choice({ '': 0 });
}

export function rollsIn(clues: Clues): Choice[] {
  const match = clues.first(
    '[<someone>] (rolled | rolls | roll | <rolledWord> | gets | got) <rolledNumbers> !<creatures>',
  );
  const words = match && `rolled ${clues.typed(match.get('rolledNumbers'))}`;
  if (match) clues.take(match);
  // A roll that comes before the fall is what caused it.
  if (!words || clues.fits(match, '_ {<word> | <pause>} <falls> [<roughly>] (<length> | off | into)')) return [];
  return [choice({ [words]: 0, '': 2 }, match)];
}

export function extrasIn(clues: Clues): Choice[] {
  return clues.all('<extra> | <dice:amount> <damage>').map((match) => {
    clues.take(match);
    const isMore = match.has('extra') || clues.first('<harm> | <spikes> | <spiked> | <hazard>');
    const words = `plus ${match.get('amount').value.replace('+', '')} ${match.find('damageType')?.value ?? 'damage'}`;
    return choice({ [words]: isMore ? 0 : 2, '': isMore ? 3 : 0 }, match, clues.first('<harm>'));
  });
}

/** The DC and the skill, in words that an outcome can follow, and the whole check with its likely outcomes. */
export function checkIn(clues: Clues): { roll: Guess; words: string; isCatch: boolean; check: Choice } | undefined {
  const dc = clues.first('<dc> | <number> dc');
  const skills = clues.all('<numberKey> (<checkWord> | <saveWord>) | <numberKey> !<signed>');
  const skill = skills.find(({ value }) => [...SKILLS, 'con'].includes(value));
  const outcomes = clues.all('!<catches> <outcome> | half | or {!<falls> <word>} <falls>', true);
  const outcome = outcomes.find(({ start }) => start > ((dc ?? skill)?.start ?? 0)) ?? outcomes[0];
  if (!dc && !(skill && outcome)) return undefined;
  const words = [
    dc &&
      `DC ${clues
        .take(dc)
        .replace(/dc|of|is|:/gi, '')
        .trim()}`,
    skill && clues.take(skill),
  ]
    .join(' ')
    .trim();
  const outcomeOf = { stop: `${words} to stop the fall`, half: `${words} for half`, unhurt: `${words} for no damage` };
  // A check that is for something else does nothing to the fall.
  const isForOther =
    skill?.value === 'concentration' || clues.first('to (avoid | land | stay) {<word>} (prone | feet | upright)');
  let costs: Record<string, number> = {
    [outcomeOf.stop]: 0.1,
    [outcomeOf.half]: 0.5,
    [outcomeOf.unhurt]: 0.6,
    '': isForOther ? 0 : 0.9,
  };
  if (outcome?.has('shorter', 'condition')) costs = { [`${words} ${clues.take(outcome)}`]: 0, '': 2 };
  else if (outcome) {
    const pass = outcome.find('pass')?.value ?? (/^or/i.test(clues.typed(outcome)) ? 'stop' : 'half');
    costs = { [outcomeOf[pass as keyof typeof outcomeOf]]: 0, '': 3 };
  }
  return {
    roll: { words: '', cost: 0, uses: [dc, skill] },
    words,
    isCatch: outcomeOf.stop in costs,
    check: choice(costs, dc, skill, outcome),
  };
}

export function spellIn(clues: Clues): Guess | undefined {
  const fall = clues.first('<falls>')?.start ?? 0;
  const spell = clues
    .all('!<flagKey> (!spell <spell> | <teleports> | feather falls | <casts> (fly | levitate | <few> spell)) !ends')
    .find((match) => /fall|landing|ff/i.test(clues.typed(match)) || match.start > fall);
  if (!spell) return undefined;
  const name = /fall|landing|ff/i.test(clues.take(spell))
    ? 'feather fall'
    : spell.has('casts')
      ? 'a spell'
      : 'teleport';
  const details = [
    clues.first('<spellTier>'),
    hasSpareLength(clues) ? clues.first('after <length>') : undefined,
    name === 'teleport' ? clues.after(spell, '&(<word> [<article>] <material>) <arrival>') : undefined,
  ].filter((match) => match !== undefined);
  const words = [name, ...details.map((match) => clues.take(match))].join(' ');
  return { words, cost: 0, uses: [spell, ...details, clues.first('<casts>')] };
}

const NO_FACT =
  'climb | swim | fly | <falls> !unconscious | flying | wings | bound | max | <rope> | dead | <number> <hpWord> of';

/** Numbers, states and features, which count wherever they stand. */
export function factsIn(clues: Clues): Match[] {
  const isTied =
    clues.first('<tied> | <belays> | on a <rope> | <ropeWord> (holds | catches | stops)') && !clues.first('<breaks>');
  const ropes = isTied ? clues.all('<length> [of] <ropeWord> | <ropeWord> <few> (after | at) <length>') : [];
  const facts = [...clues.all(`!(${NO_FACT}) <fact>`), ...ropes];
  for (const fact of facts) clues.take(fact);
  return facts;
}

/** A fact is said of whoever was named last before it, or of the fallers if that is nobody or a pronoun. */
export function factFor(fact: Match, fallers: readonly Group[], groups: readonly Group[], clues: Clues): Choice {
  const words = fact.has('fact') ? clues.typed(fact) : `on a ${fact.get('length').value} rope`;
  const isNamed = fact.has('fact') && clues.fits(fact, '<one> {!<pronoun> <other> | <be>} _');
  const owner = isNamed ? groups.findLast(({ end }) => end <= fact.start) : undefined;
  if (owner && !fallers.includes(owner)) return choice({ '': 0 });
  const isOneOfSeveral = owner?.isMember && fallers.length > 1;
  return choice({ [isOneOfSeveral ? `${owner.names.at(-1)} (${words})` : words]: 0, '': 2 }, fact);
}
