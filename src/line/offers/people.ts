import type { Span } from '../error.ts';
import type { Match } from '../match.ts';
import { type Choice, type Clues, choice, type Guess } from './clues.ts';

/** People who are named side by side, as in "Odo and Sly". */
export interface Group extends Span {
  /** As a plain line names them. */
  readonly names: readonly string[];
  readonly isMember: boolean;
  readonly isPlural: boolean;
  readonly role: string | undefined;
  /** How strongly the words around say that they fall. */
  readonly worth: number;
}

export type Groups = readonly Group[];

const FALLER_SIGNS = {
  '_ [[,] who] <auxiliaries> [<pronoun>] [<together>] (<falls> | <slips> | <pushed> | <downed> | goes | go)': 3,
  '<moves> | under | beneath _': 3,
  '!<opens> <word> _ [<word>] (off | over | overboard | out of | into)': 2,
  '_ {<other>} it [<word>] (<falls> | <length>)': 2,
  '_ {<other> | <pause>} (he | she | they) [<word>] <falls>': 1.25,
  '_ {<other> | <pause> | <length>} (and | ,) <moves> (him | her | them | it)': 3,
  '<opens> _': 1,
  '<opens> _ {<other> | <pause> | <possessive> | <denial> and} <falls>': 0.75,
  '<opens> _ <length>': 1.5,
  '<opens> _ !<possessive> {<other> | <pause> | <one> | <length>} <moves> (him | her | them | it)': -4,
  '<opens> _ {<other> | <pause> | <be>} <opens> <one> [<word>] <moves> (him | her | them)': 7,
  '<spell> on | (<fallNoun> | damage) for _': 2,
  '_ {<other> | <possessive>} <moves> <one> | <moves> (him | her | them)': -5,
  '_ <singularVerb> him | climb': -2,
  'by | (give | tell | show) &me _': -4,
  '_ <falls> to <grabs>': -4,
  'for | at | with | to | past | from | off _': -1,
  '_ <possessive> !<falls> !<pushed>': -1,
};
export const SURELY_FALLS = 2;

const GRABS = `!<possessive> [, who {<word>} ,] {<other> | <falls> &(to <grabs>)} !(caught by) !(grabbed by)
  (<grabs> | <belays> | a grab)`;
const CASTS = '(<spell> | <teleports> | feather falls)';
const ROLES = {
  casts: [`_ {!and <other>} ${CASTS}`, `<opens> _ {<other>} ${CASTS}`, '<spell> [cast] (from | by) _'],
  grabs: [
    `<opens> _ ${GRABS} !<hold> !a !an !at !for (&<one> | !the)`,
    '(caught | grabbed) by _',
    '_ <tries> (save | rescue | stop) <objects>',
  ],
  below: ['onto | on to | on top of | (<lands> | <falls> | <length>) on _'],
};

/** Words that take everyone who is named over the edge. */
const ALL_FALL =
  'both (<falls> | go) | together | carrying | carries | follows | so does | after (him | her) | <too> !<word>';

const MENTION = `<member:called> [,] the (<stranger> | <crowd>) &([,] <singularVerb>)
  | !(<number> !<creatures> !<wholeCrowd> !of !more) !<filler> !(i (mean | rolled)) <one>
  | &<start> <all:everyone> &(<length> !of | <number> !of | <falls>) | <unknownName> &([<aside>] <falls> | <and> <member>)`;

export function groupsIn(clues: Clues): Group[] {
  // In "everyone falls but Sly", Sly belongs with "everyone".
  const exception = clues.first('<everyone> !([,] <except>)') && clues.first('<except> <exceptions> !<verbAhead>');
  const spared = exception ? ` ${clues.take(exception)}` : '';
  const runs: Match[][] = [];
  for (const match of clues.all(MENTION)) {
    const last = runs.at(-1)?.at(-1);
    const isListed = last && /^ ?(,|,? ?(and|[&+/])) ?$/i.test(clues.typed({ start: last.end, end: match.start }));
    // In "Brann shoves Odo and Sly grabs him", Sly opens a clause.
    const opens = last && !clues.fits(last, '<opens> _') && clues.fits(match, '_ <singularVerb> | <length>');
    if (isListed && !opens) runs.at(-1)?.push(match);
    else runs.push([match]);
  }
  return runs.map((run) => {
    const first = run[0] as Match;
    const span = { start: first.start, end: (run.at(-1) as Match).end };
    const isMember = first.has('member', 'called', 'everyone', 'wholeCrowd');
    const isPlural = first.has('wholeCrowd', 'creatures') || /^(i|we)$|,| and /i.test(clues.take(span));
    const role = Object.entries(ROLES).find(([, signs]) => signs.some((sign) => clues.fits(span, sign)))?.[0];
    // With no party, any word with a capital may be a name.
    const kind = isMember ? 0.2 : first.has('newName', 'someone') ? -0.3 : 0;
    const worth = clues.worth(span, FALLER_SIGNS) + kind - (role === 'casts' ? 1 : role ? 2.5 : 0);
    const names = run.map((each) => nameMatched(each, clues) + (each.has('everyone') ? spared : ''));
    return { ...span, names, isMember, isPlural, role, worth };
  });
}

function nameMatched(mention: Match, clues: Clues): string {
  const match = mention.find('called') ?? mention;
  if (match.has('creatures') && !match.has('count')) return `2 ${clues.typed(match.get('stranger'))}`;
  const typed = match.has('unknownName') ? 'someone' : clues.typed(match).replace(/^all$/i, 'everyone');
  const isOne = match.has('stranger', 'crowd') && !match.has('count');
  return isOne ? typed.replace(/^((an?|another|the|that|this|his|her|their|my|our) )?/i, 'a ') : typed;
}

/** Who may be meant to fall, the likeliest first. An empty list is a stranger. */
export function fallersAmong(groups: Groups, clues: Clues): Groups[] {
  const ranked = groups.filter(({ worth }) => worth > -3).sort((one, other) => other.worth - one.worth);
  const sure = groups.filter(({ worth }) => worth >= SURELY_FALLS);
  const withHelpers = clues.first('they (both | all) | with (him | her | it | them) | <grabs> &(<one> and <falls>)');
  const everyone = groups.filter((group) => sure.includes(group) || !group.role || withHelpers);
  const others = ranked.filter(({ role, worth }) => worth > -1 && (!role || sure.length === 0));
  return [
    ...(withHelpers || clues.first(ALL_FALL) ? [everyone] : []),
    sure.length > 0 ? sure : ranked.filter(({ worth }) => worth > -1).slice(0, 1),
    ...others.slice(0, 3).map((group) => [group]),
    ...(others.length > 1 ? [everyone] : []),
  ];
}

/** Who is landed on, who grabs, and who casts the spell. `roll` is the check that a grab takes, if one was said. */
export function helpFor(
  fallers: Groups,
  groups: Groups,
  spell: Guess | undefined,
  roll: string,
  clues: Clues,
): Choice[] {
  const names = fallers.flatMap((group) => group.names);
  const others = (role: string): Group[] => groups.filter((group) => group.role === role && !fallers.includes(group));
  const caster = groups.findLast((group) => group.role === 'casts' && (group.isMember || !fallers.includes(group)));
  const target = groups.find((group) => clues.fits(group, '<spell> on _'))?.names.join(' and ');
  const on = (target ?? (clues.first('on <self>') && 'self'))?.replace(/^/, ' on ') ?? '';
  const cast = caster ? `${caster.names.at(-1)} casts ${spell?.words}${on}` : spell?.words;
  const spells = spell ? [choice({ [String(cast)]: 0, '': 3 }, caster, ...spell.uses)] : [];
  const grab = `${roll ? `rolls ${roll} to` : 'can'} grab ${names[1] ? names[0] : 'them'}`;
  return [
    ...(caster ? [] : spells),
    ...others('below').map((group) => choice({ [`onto ${group.names[0]}`]: 0, '': 2 }, group)),
    ...others('grabs').map((group) =>
      choice({ [`${group.names.join(' and ')} ${grab}`]: 0, '': 2 }, group, clues.after(group, GRABS)),
    ),
    ...(caster ? spells : []),
  ];
}
