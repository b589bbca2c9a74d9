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

const FALLER_SIGNS = {
  '_ {<beforeVerb> | <be> | <have> | <together> | <pronoun> | who} (<falls> | <slips> | <pushed> | <downed> | goes | go)': 3,
  '<moves> | under | beneath _': 3,
  '!<opens> <word> _ [<word>] (off | over | overboard | out of | into)': 2,
  '_ {<other>} it [<word>] (<falls> | <length>)': 2,
  '_ {<other> | <pause>} (he | she | they) [<word>] <falls>': 1.25,
  '_ {<other> | <pause>} (and | ,) <moves> (him | her | them | it)': 3,
  '<opens> _': 1,
  '<opens> _ {<other> | <pause> | <possessive>} <falls>': 0.75,
  '<opens> _ <length>': 1.5,
  '<opens> _ {<other> | <pause> | <one>} <moves> (him | her | them | it)': -4,
  '<spell> on _': 2,
  '_ {<other> | <possessive>} <moves> <one>': -5,
  'by _': -4,
  'for | at | with | to | past | from | off _': -1,
  '_ <possessive> !<falls> !<pushed>': -1,
};
const SURELY_FALLS = 2;

const GRABS =
  '{!and !<be> <other>} [<be> &(<tries> | trying | grabbing | catching | holding)] {<beforeVerb>} (<grabs> | <belays>)';
const CASTS = '(<spell> | <teleports> | feather falls)';
const ROLES = {
  casts: [`_ {!and <other>} ${CASTS}`, `<opens> _ {<other>} ${CASTS}`, '<spell> [cast] (from | by) _'],
  grabs: [`_ ${GRABS} !<hold> !a !an`, '(caught | grabbed) by _', '_ <tries> (save | rescue | stop) <objects>'],
  below: ['onto | on to | on top of | (<lands> | <falls> | <length>) on _'],
};

/** Words that take everyone who is named over the edge. */
const ALL_FALL = `they (both | all) | both (<falls> | go) | together | carrying | carries | follows | so (does | do)
  | (with | after) (him | her | it | them) | <too> !<word>`;

export function groupsIn(clues: Clues): Group[] {
  const runs: Match[][] = [];
  for (const match of clues.all('!(<number> !<creatures> !<wholeCrowd> !of !more) !<filler> !(i mean) <one>')) {
    const run = runs.at(-1) ?? [];
    const between = clues.typed({ start: run.at(-1)?.end ?? 0, end: match.start });
    // In "Brann shoves Odo and Sly grabs him", Sly opens a clause.
    const isNewClause = run[0] && !clues.fits(run[0], '<opens> _') && clues.fits(match, '_ <verbAhead> | <length>');
    if (run[0] && !isNewClause && /^ ?(,|,? ?(and|&|\+)) ?$/i.test(between)) run.push(match);
    else runs.push([match]);
  }
  const [spared] = clues.all('<except> <exceptions> &(<pause> | <end>)');
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)] as [Match, Match];
    const span = { start: first.start, end: last.end };
    clues.take(span);
    const isMember = first.has('member', 'everyone', 'wholeCrowd');
    const isPlural = run.length > 1 || first.has('wholeCrowd', 'creatures') || /^(i|we)$/i.test(clues.typed(first));
    const role = Object.entries(ROLES).find(([, signs]) => signs.some((sign) => clues.fits(span, sign)))?.[0];
    // With no party, any word with a capital may be a name.
    const kind = isMember ? 0.2 : first.has('newName', 'someone') ? -0.3 : 0;
    const worth = clues.worth(span, FALLER_SIGNS) + kind - (role === 'casts' ? 1 : role ? 2.5 : 0);
    const names = run.map(
      (each) => nameOf(each, clues) + (spared && each.has('everyone') ? ` ${clues.typed(spared)}` : ''),
    );
    return spared?.end === span.end && !first.has('everyone') && runs.length > 1
      ? []
      : { ...span, names, isMember, isPlural, role, worth };
  });
}

function nameOf(match: Match, clues: Clues): string {
  if (match.has('creatures') && !match.has('count')) return `2 ${clues.typed(match.get('stranger'))}`;
  const typed = clues.typed(match);
  return match.has('stranger') ? typed.replace(/^(the|that|this|his|her|their|my|our) /i, 'a ') : typed;
}

/** Who may be meant to fall, the likeliest first. An empty list is a stranger. */
export function fallersAmong(groups: readonly Group[], clues: Clues): (readonly Group[])[] {
  const ranked = groups.filter(({ worth }) => worth > -3).sort((one, other) => other.worth - one.worth);
  const sure = groups.filter(({ worth }) => worth >= SURELY_FALLS);
  const isForAll = clues.first(ALL_FALL);
  // Whoever grabs or casts falls too only in "they both fall" or "jumps with him".
  const everyone = groups.filter(
    (group) => sure.includes(group) || !group.role || /^(they|with)/i.test(isForAll ? clues.typed(isForAll) : ''),
  );
  const others = ranked.filter(({ role, worth }) => worth >= 0 && (!role || sure.length === 0));
  return [
    ...(isForAll ? [everyone] : []),
    sure.length > 0 ? sure : ranked.filter(({ worth }) => worth > -1).slice(0, 1),
    ...others.slice(0, 3).map((group) => [group]),
    ...(others.length > 1 ? [everyone] : []),
  ];
}

/** Who is landed on, who grabs, and who casts the spell. */
export function helpFor(
  fallers: readonly Group[],
  groups: readonly Group[],
  spell: Guess | undefined,
  clues: Clues,
): Choice[] {
  const names = fallers.flatMap((group) => group.names);
  const others = (role: string): Group[] => groups.filter((group) => group.role === role && !fallers.includes(group));
  const caster = groups.findLast((group) => group.role === 'casts' && (group.isMember || !fallers.includes(group)));
  const target = groups.find((group) => clues.fits(group, '<spell> on _'))?.names.join(' and ');
  const on = (target ?? (clues.first('on <self>') && 'self'))?.replace(/^/, ' on ') ?? '';
  const cast = caster ? `${caster.names.at(-1)} casts ${spell?.words}${on}` : spell?.words;
  const spells = spell ? [choice({ [String(cast)]: 0, '': 3 }, caster, ...spell.uses)] : [];
  const grabs = (group: Group): string =>
    `${group.names.join(' and ')} can grab ${names.length > 1 ? names[0] : 'them'}`;
  return [
    ...(caster ? [] : spells),
    ...others('below').map((group) => choice({ [`onto ${group.names[0]}`]: 0, '': 2 }, group)),
    ...others('grabs').map((group) => choice({ [grabs(group)]: 0, '': 2 }, group, clues.after(group, GRABS))),
    ...(caster ? spells : []),
  ];
}
