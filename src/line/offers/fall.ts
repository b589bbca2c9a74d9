import { Problem } from '../../input/errors.ts';
import { parseLength } from '../../input/length.ts';
import type { Span } from '../error.ts';
import type { Match } from '../match.ts';
import { type Choice, type Clues, cheapestFirst, choice, type Guess, overlap, WHOLE_LINE } from './clues.ts';
import { type Groups, SURELY_FALLS } from './people.ts';

const FEET_IN_A_STOREY = 10;

/** Below `NO_HEIGHT`, a length lies along the ground or is that of something else. */
const HEIGHT_SIGNS = {
  '<falls> [down | for | from | the <word>] [<roughly>] _': 3,
  '_ <fallNoun>': 3,
  '_ up | down | below | above | in the air | to the': 2,
  '_ <few> (<tallPlace> | <pit>) | high | deep': 1,
  '<moves> [<objects>] _': -1,
  '_ [,] (no | sorry | actually | wait | i mean | make that) {<word> | <pause>} (<length> | <number>)': -6,
  '_ wide | long | across | away | along | back | toward | towards | short | apart | under | gap | radius': -20,
  '_ from the (edge | door) | [of] <ropeWord> | <creature> | <member> !<verbAhead> | damage | dmg': -20,
  'off [<article>] _ <ropeWord>': 20,
  '<plainGround> <be> [<roughly>] _ away': 20,
  '<falls> _ toward | towards | back | (<creature> | <member>) !<verbAhead>': 20,
  'back | backward | backwards | runs | ran | walks | moves | swims | lowered | (speed | reach) [of] _': -20,
  '(climbs | climbed) down | <jumps> up | (<takes> | rolls | <natural> | <level> | <storey>) !<length> _': -20,
  'climbs | climbed _ down': -20,
  '<be> _ tall': -20,
};
const NO_HEIGHT = -10;
const BARE_LENGTH_SIGNS = { '<falls> <few> | another _': 1, '_ deep | high | down | up': 1 };

export function heightsIn(clues: Clues): Choice {
  const all = clues.all('<length> | (<number> | <ordinal>) <storey> | <duration> | !<signed> <number>', true);
  const hasUnit = all.some((match) => match.has('length'));
  const lengths = all.filter((match) => !hasUnit || match.has('length') || clues.worth(match, BARE_LENGTH_SIGNS) > 0);
  const found = lengths.flatMap((match): Guess[] => {
    const worth = clues.worth(match, HEIGHT_SIGNS);
    const share = clues.fits(match, '<halfway> (up | down) <article> _') ? 0.5 : 1;
    const words =
      match.has('length') && share === 1 ? match.value.replace(/f(ee|oo)t/, 'ft') : `${feetIn(match) * share} ft`;
    const uses = [match, clues.after(match, '<fallNoun> | <aloft> | down | below | deep | high')];
    // Of two that are otherwise alike, the longer is the fall.
    const cost = -worth - Math.min(feetIn(match), 900) / 1000;
    return worth < NO_HEIGHT ? [] : [{ words: match.has('duration') ? clues.typed(match) : words, cost, uses }];
  });
  const isTwice = clues.first('<length> twice');
  const [one, other = isTwice && one] = lengths;
  if (one && other && found.length > 0) {
    const [first, second, uses] = [feetIn(one), feetIn(other), [one, other]];
    const rest = clues.worth(one, { '(climbs | climbed) [down] _ (down | of)': 9, 'from _ (down | to)': 4 });
    if (rest > 0) found.push({ words: `${Math.abs(first - second)} ft`, cost: -rest, uses });
    if (isTwice || clues.fits(other, 'another | a further | then [<falls>] _') || clues.fits(other, '_ more')) {
      const ledge = clues.after(one, '<few> (<ontoWord> | <hits>) <thingName>');
      found.push(...choice({ [`${first + second} ft, ledge at ${first} ft`]: -9 }, ...uses, ledge ?? isTwice));
    }
  }
  const best = cheapestFirst(found).slice(0, 3);
  return best.map((each, index) => ({ ...each, cost: index && 1 + (each.cost - (best[0] as Guess).cost) / 4 }));
}

function feetIn(match: Match): number {
  const length = parseLength((match.parts[0] as Match).value, 'game');
  return length instanceof Problem ? 0 : length.feet * (match.has('storey') ? FEET_IN_A_STOREY : 1);
}

/** A jump that was meant to end somewhere else, or that nobody chose, is a fall. */
const NO_JUMP = `<fallsShort> | <gap> | across | <jumps> (for | over <few> <pit>) | dives for | <pushed> | <slips>
  | <tries> <jumps> {<word> | <pause>} (falls | fell)`;
const CHOSEN = '<onPurpose> | (hangs | lowers | lets <self>) {<word>} (drop | drops | lets go)';

/** The verbs that may be meant in a stretch of the line. */
function verbsIn(part: Span, clues: Clues): Choice {
  const within = (pattern: string): Match[] => clues.all(pattern).filter((match) => overlap(match, part));
  const verbs = within('<falls> !(to <grabs>)');
  const [chosen] = [...verbs.filter(({ value }) => value !== 'fall').toReversed(), ...within(CHOSEN)];
  const [[pushed], [slips]] = [within('<pushed> | <pushes> &(<objects>)'), within('<slips>')];
  const falls = pushed ? 'is pushed and falls' : slips ? 'slips and falls' : 'falls';
  const [skill] = clues.game.uses('aimWith') ? within('athletics | acrobatics') : [];
  const jumps = chosen?.value === 'dive' ? 'dives' : `jumps${skill ? ` using ${clues.typed(skill)}` : ''}`;
  const doubt = chosen ? within(NO_JUMP).length > 0 : within('(steps | walks | runs) [<word>] off').length > 0;
  const costs =
    chosen && !doubt ? { [jumps]: 0, [falls]: 1.5 } : { [falls]: 0, ...((chosen || doubt) && { [jumps]: 1.5 }) };
  return choice(costs, ...verbs, pushed, slips, chosen, chosen && skill);
}

/** Who falls, how and how far. Each group keeps the verb and the height of its own part of the line, if it has them. */
export function fallOf(fallers: Groups, groups: Groups, heights: Choice, clues: Clues): Choice {
  const subjects = groups.filter(({ worth }) => worth > SURELY_FALLS);
  const own = fallers.map((group) => {
    const part = { start: group.end, end: subjects.find(({ start }) => start > group.end)?.start ?? Infinity };
    const verbs = verbsIn(part, clues).filter(({ uses }) => uses.some(Boolean));
    return { group, verbs, height: heights.find(({ uses }) => overlap(uses[0] as Span, part)) };
  });
  const areApart = own.length > 1 && own.every(({ height }) => height);
  const isShared = subjects.length < 2 || !own[0]?.verbs[0];
  const guesses = (isShared ? verbsIn(WHOLE_LINE, clues) : (own[0]?.verbs ?? [])).flatMap((verb) =>
    (heights.length > 0 ? heights : [undefined]).map((height) => {
      const clauses = (own.length > 0 ? own : [undefined]).map((each, index) => {
        const [does, far] = [(index && !isShared && each?.verbs[0]) || verb, areApart ? each?.height : height];
        // A cause would count for all of them.
        const words = own.length > 1 ? does.words.replace(/.* and /, '') : does.words;
        const agreed = each?.group.isPlural ? words.replace(/^is/, 'are').replace(/s(?= |$)(?<!ics)/g, '') : words;
        const text = [each?.group.names.join(' and '), agreed, far?.words].filter(Boolean).join(' ');
        return { text, uses: [each?.group, ...does.uses, ...(far?.uses ?? [])] };
      });
      const words = clauses.map(({ text }) => text).join(', ');
      return { words, cost: verb.cost + (height?.cost ?? 0), uses: clauses.flatMap(({ uses }) => uses) };
    }),
  );
  return cheapestFirst(guesses);
}
