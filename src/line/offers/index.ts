import { LineError, type Span } from '../error.ts';
import type { Reader } from '../reader.ts';
import type { LineOffer } from '../reading.ts';
import type { Scan } from '../scan.ts';
import { type Choice, CLUE_PATTERNS, Clues, type Guess, overlap } from './clues.ts';
import * as details from './details.ts';
import { fallOf, heightsIn } from './fall.ts';
import { fallersAmong, groupsIn, helpFor } from './people.ts';
import { depthIn, groundIn, thingsIn } from './places.ts';
import { explained, leftToTheTable } from './refusal.ts';
import { type Typo, typosIn } from './typos.ts';

const MOST_OFFERS = 4;
const MOST_THINGS = 3;
/** The grammar tries fewer lines for a larger party, so that the answer always comes at once. */
const MOST_READINGS = { alone: 24, creaturesForOneLess: 6 };
/** A reading that costs this much more than the first is too unlikely to show. */
const MOST_COST = 2.4;

/** One plain line: the first guess of each choice. */
type Candidate = { readonly choices: readonly Choice[]; readonly cost: number };

/** The refusal with its likeliest readings: the facts are spotted, written as plain lines, and read by the grammar. */
export function withOffers(error: LineError, reader: Reader): LineError {
  const typed = reader.scan(error.text, CLUE_PATTERNS);
  const refusal = leftToTheTable(typed);
  if (refusal) return refusal;
  const typos = typosIn(typed);
  const fixes = typos.filter(({ meant }) => meant);
  let { text } = error;
  for (const { start, end, meant } of fixes.toReversed()) text = text.slice(0, start) + meant + text.slice(end);
  const spelled = fixes.length > 0 ? reader.attempt(text) : error;
  const reason = explained(error, typos, typed);
  // A line that is sure once it is spelled right needs no other reading.
  if (!(spelled instanceof LineError))
    return Object.assign(reason, { offers: [{ ...spelled, line: text, unused: [] }] });
  const scan = fixes.length > 0 ? reader.scan(text, CLUE_PATTERNS) : typed;
  return Object.assign(reason, { offers: search(scan, reader, (span) => asTyped(span, error.text, fixes)) });
}

/** Tries the cheapest candidate that is left, and then those that differ from it in one guess. */
function search(scan: Scan, reader: Reader, typed: (span: Span) => string): LineOffer[] {
  const waiting = candidatesIn(new Clues(scan));
  const offers: LineOffer[] = [];
  const seen = new Set<string>();
  const readings = MOST_READINGS.alone - reader.creatures.length / MOST_READINGS.creaturesForOneLess;
  for (let limit = Infinity; offers.length < MOST_OFFERS && seen.size < readings; ) {
    const { choices, cost = 0 } = waiting.sort((one, other) => one.cost - other.cost).shift() ?? {};
    if (!choices || cost >= limit) break;
    const likeliest = choices.map(([first]) => first as Guess);
    const guesses = reader.hasSpeakers ? withStranger(likeliest, scan) : likeliest;
    const [line, spans] = written(guesses);
    if (seen.has(line)) continue;
    seen.add(line);
    const reading = reader.attempt(line);
    if (!(reading instanceof LineError) && !offers.some(({ understood }) => understood === reading.understood)) {
      offers.push({ ...reading, line, unused: unusedIn(scan, guesses).map(typed) });
      limit = Math.min(limit, cost + MOST_COST);
    }
    // Where the grammar objects to one part, only another guess at that part can help, and that costs nothing.
    const faulty = spans.findIndex((span) => reading instanceof LineError && overlap(span, reading));
    choices.forEach(([now, next, ...rest], index) => {
      if (!now || !next || (faulty >= 0 && index !== faulty)) return;
      const more = faulty < 0 ? next.cost - now.cost : 0.1;
      waiting.push({ choices: choices.with(index, [next, ...rest]), cost: cost + more });
    });
  }
  return offers;
}

/** Each kind of fact takes its words before the next is looked for, and the height is what is left. */
function candidatesIn(clues: Clues): Candidate[] {
  const setting = details.copied('<game> | <ruling> | <moment> | in the <terrain>', clues);
  const features = details.copied('!<flagKey> !<rage> (<feature> | <catFall> !<rank>)', clues);
  const [rolls, extras, check] = [details.rollsIn(clues), details.extrasIn(clues), details.checkIn(clues)];
  const [spell, depth] = [details.spellIn(clues), depthIn(clues)];
  const things = thingsIn(clues, check?.catches ?? '').slice(0, MOST_THINGS);
  const isOfHold = check?.catches && things.some(([first]) => first?.words.startsWith(check.catches));
  const groups = groupsIn(clues);
  const isOfGrab = !isOfHold && !clues.game.uses('allies') && groups.some(({ role }) => role === 'grabs');
  const grabRoll = (isOfGrab && check?.catches) || '';
  const checks = check ? [isOfHold || grabRoll ? [{ ...(check.guesses[0] as Guess), words: '' }] : check.guesses] : [];
  const facts = details.factsIn(clues);
  const heights = heightsIn(clues);
  const question = details.questionIn(clues, heights.length > 0);
  const saysFall = clues.first('<falls> | <slips> | <pushed> | height');
  const isDenied = !saysFall && clues.all('<falls>', true).some(({ value }) => value === 'fall');
  if (isDenied || (heights.length === 0 && !(question[0]?.words && saysFall))) return [];
  const [surface, ...covers] = groundIn(clues) as [Choice, ...Choice[]];
  const [cause, games] = [details.causeIn(clues), details.gamesIn(clues)];
  const middle = [[surface], depth, covers, extras, things, checks, cause, features, setting, games].flat();
  return fallersAmong(groups, clues).map((fallers, index) => {
    const states = facts.map((fact) => details.factFor(fact, fallers, groups, clues));
    const help = helpFor(fallers, groups, spell, grabRoll, clues);
    const fall = fallOf(fallers, groups, heights, clues);
    return { choices: [question, fall, ...middle, ...states, ...help, ...rolls], cost: index && 1.2 + index / 10 };
  });
}

/** Words that are left out may be a name, if they have a capital or come first. The fall is then a stranger's. */
function withStranger(guesses: readonly Guess[], scan: Scan): readonly Guess[] {
  const fall = guesses[1] as Guess;
  const [subject, ...others] = fall.uses;
  const last = Math.max(...others.map((span) => span?.start ?? 0));
  const mayBeName = ({ start, end }: Span): boolean => start < last || /\p{Lu}/u.test(scan.text.slice(start, end));
  if (subject || !unusedIn(scan, guesses).some(mayBeName)) return guesses;
  return guesses.with(1, { ...fall, words: `someone ${fall.words}` });
}

/** The plain line, and where each guess stands in it. */
function written(guesses: readonly Guess[]): [string, Span[]] {
  let line = '';
  const spans = guesses.map(({ words }) => {
    if (words && line) line += /^(onto|into|with) /.test(words) || line.endsWith(':') ? ' ' : ', ';
    line += words;
    return { start: line.length - words.length, end: line.length };
  });
  return [line, spans];
}

const JOINS = '<pause> | <joiner> | <filler> | <opener> | <possessive> | <objectPronoun>';
const SAYS_NOTHING = `${JOINS} | <article> | <be> | <have> | <beforeVerb> | <pronoun> | <ontoWord> | <through> | <roughly>
  | <lands> | <hits> | <together> | <plainGround> | <bottom> | <fromWord> | <open> | <close> | <fallDamage>
  | <someone> | with | of | at | for | by | there | can | damage | dc | deep | <heap> | <area>`;

/** The stretches that no guess accounts for, but for those that hold only small words. */
function unusedIn({ tokens, matcher }: Scan, guesses: readonly Guess[]): Span[] {
  const used = guesses.flatMap(({ uses }) => uses);
  const runs: number[][] = [[]];
  tokens.forEach((token, at) => {
    if (token.text === ',' || used.some((span) => span && overlap(span, token))) runs.push([]);
    else runs.at(-1)?.push(at);
  });
  return runs.flatMap((run) => {
    const first = tokens[run.find((at) => !matcher.longest(JOINS, at)) ?? -1];
    const last = tokens[run.findLast((at) => !matcher.longest(SAYS_NOTHING, at)) ?? -1];
    return first && last ? [{ start: first.start, end: last.end }] : [];
  });
}

/** A stretch of the corrected line, as it was typed. */
function asTyped({ start, end }: Span, text: string, fixes: readonly Typo[]): string {
  const back = (offset: number): number =>
    fixes.reduce((at, fix) => (at > fix.start ? at - fix.meant.length + fix.end - fix.start : at), offset);
  return text.slice(back(start), back(end));
}
