import { type Advice, advise } from '../analysis/advise.ts';
import { type SafeHeightResult, safeHeight } from '../analysis/safe-height.ts';
import { drawSeed } from '../dice/seeded-dice.ts';
import type { OddsResult, RollResult } from '../engine/results.ts';
import { collectIssues, quote, refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { nearestName } from '../input/names.ts';
import { peek } from '../input/raw.ts';
import { LineError, type LineOffer, type LineReading, readLine } from '../line/index.ts';
import { applyFall } from '../party/apply-fall.ts';
import { only } from '../party/entries.ts';
import { isHealthKey } from '../party/health.ts';
import { isApplied, type PartyUpdate, undo } from '../party/log.ts';
import { removeMonsters } from '../party/members.ts';
import { type Party, readParty } from '../party/party.ts';
import { findCreatures, type PartyCreature, partyCreatures } from '../party/roster.ts';
import { identify, sceneFor } from '../party/scene-for.ts';
import type { OpenSceneInput, SceneInput } from '../resolve/checked-scene.ts';
import { parseAnswer, rollFor } from '../resolve/given-dice.ts';
import { odds } from '../resolve/odds.ts';
import { roll } from '../resolve/roll.ts';
import type { RulesInput } from '../resolve/rules.ts';
import { NO_WOUND, withoutKeys, wound } from './wound-words.ts';

/** A fall or a question, and what came of it. */
export type Answer = { readonly reading: LineReading } & (
  | { readonly kind: 'roll'; readonly result: RollResult }
  | { readonly kind: 'odds'; readonly result: OddsResult }
  | { readonly kind: 'advise'; readonly result: Advice }
  | { readonly kind: 'safeHeight'; readonly result: SafeHeightResult }
);

/** The fall that "apply" would apply. */
export interface RolledFall {
  /** Its entry in the log will have this id. */
  readonly id: string;
  readonly said: string;
  readonly reading: LineReading;
  readonly result: RollResult;
  /** The party's wounds, at the time of the roll, of those whose hit points the line gave. */
  readonly replaced: string;
}

/** All that is kept from one line to the next. A reply is the next line's evening. */
export interface Evening {
  /** A party's data. */
  readonly party?: unknown;
  /** These win over the party's own. */
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
  /** The ids of the members who fall if a line names no faller. */
  readonly who?: readonly string[] | undefined;
  /** The answer that "why" would explain. */
  readonly last?: Answer | undefined;
  readonly fall?: RolledFall | undefined;
  /** The readings that were offered for the line before. */
  readonly offers?: readonly LineOffer[] | undefined;
}

export interface RespondOptions {
  readonly seed?: number | undefined;
  /** Names the entry, if the line makes one in the log. */
  readonly id?: string | undefined;
  /** False for a program that keeps the fall itself. It gets a `reading` or `dice`, and "apply" and "undo" as such. */
  readonly resolve?: boolean | undefined;
  /** The fall that such a program has set up, of which "no, 40 ft" changes a part. `id` is its entry's, once applied. */
  readonly current?: (FallBefore & { readonly id?: string | undefined }) | undefined;
}

type FallBefore = Pick<LineReading, 'given' | 'scene' | 'question' | 'metres'>;

type WhatCameOfIt =
  | Answer
  | { readonly kind: 'reading'; readonly reading: LineReading }
  | { readonly kind: 'dice'; readonly faces: string | undefined }
  | { readonly kind: 'offers'; readonly error: LineError }
  | { readonly kind: 'change'; readonly text: string }
  | { readonly kind: 'why' | 'party' | 'apply' | 'undo' };

export type Reply = Evening & { readonly party: Party } & WhatCameOfIt;

const WORDS = {
  apply: /^(apply|save|keep)( (it|that|this|(the |that )?(last )?(fall|damage|roll)))?$/,
  undo: /^(undo( (it|that|(the )?last( one)?))?|take (it|that) back)$/,
  why: /^(why( is that)?|explain( (it|that))?|how come)$/,
  party: /^((show )?(the )?party|status|hp|hit points|who('?s| is) (hurt|down))$/,
  clear: /^(clear|remove)( all)?( the)? monsters$/,
};

const APPLIED = 'That fall has been applied already. To change it, undo it first.';

const ROLL_WORDS =
  /^(?:r|roll(?: it| the rest)?|((?:\S+ ){0,2}(?:rolled|rolls|got) (?:an? )?(?:nat(?:ural)? )?)?(=?\d[\d ,+]*))$/;

/** Words that change a part of the line before: a correction, or a question. "No rage" is neither. */
const CHANGE =
  /^(?:(?:(?:no(?=,| \d| wait)|actually|sorry|wait|i meant?|make (?:it|that))[, ]+)+(?:it(?:'?s| is| was) )?|((?:what|how) about ))(.+)$/i;

/** Does what one line says: a fall, a question, damage, healing, "apply", "undo", "why" or "party". */
export function respond(text: string, evening: Evening = {}, options: RespondOptions = {}): Reply {
  if (typeof text !== 'string') refuse([], 'A line is text, such as "Odo falls 40 ft".');
  const { rules, rulings, who, last, fall, offers = [] } = evening;
  const { seed, id, resolve = true, current } = options;
  const before = current ?? last?.reading;
  const party = readParty(evening.party ?? []);
  const kept = { party, rules, rulings, who, last, fall };
  const changed = (update: PartyUpdate): Reply => ({ ...kept, ...update, kind: 'change' });
  const answered = (read: LineReading, said: string): Reply => {
    if (!resolve) return { ...kept, kind: 'reading', reading: read };
    const reading =
      read.scene.height === undefined && read.question !== 'safeHeight' ? about(before, read, party) : read;
    const answer = withoutKeys(() => answerTo(reading, seed));
    if (answer.kind !== 'roll') return { ...kept, ...answer, last: answer };
    const rolled = { id: id ?? `fall ${drawSeed()}`, said, reading, result: answer.result };
    return { ...kept, ...answer, last: answer, fall: { ...rolled, replaced: woundsReplaced(party, reading) } };
  };

  const plain = text.toLowerCase().replace(/^\W*(ok(ay)?\W+)?|(\W+please)?[\s.!?]*$/g, '');
  const word = (Object.keys(WORDS) as (keyof typeof WORDS)[]).find((key) => WORDS[key].test(plain));
  if (word === 'clear') return changed(removeMonsters(party, { id }));
  if (word === 'party' || (word && !resolve)) return { ...kept, kind: word };
  if (word === 'undo') return changed(undo(party, { rules }));
  if (word === 'why') return last ? { ...kept, offers, kind: 'why' } : refuse([], 'There is no answer to explain yet.');
  if (word === 'apply') {
    if (offers.length > 0) return changed({ party, text: 'Nothing was applied, since the last line was not rolled.' });
    return changed(applied(party, fall ?? refuse([], 'There is no fall to apply yet.'), seed));
  }

  const offer = offerTaken(plain, offers);
  if (offer) return answered(offer, offer.line);
  const [isRoll, verb, numbers] = ROLL_WORDS.exec(plain) ?? [];
  // As after a fall in one line, "I rolled 14" is a total.
  const faces = verb && !/ nat(ural)? $/.test(verb) ? numbers?.replace(/^\d+$/, '=$&') : numbers;
  // A bare number is a height, unless a roll is awaited.
  if (isRoll && !resolve && (verb || !faces)) return { ...kept, kind: 'dice', faces };
  if (isRoll && fall && (verb || (fall.result.next && last?.kind === 'roll'))) {
    // The roll that the first line gave may no longer hold.
    const reading = { ...fall.reading, understood: fall.reading.understood.replace(/ Rolled \d[^.]*\./, '') };
    const rollers = findCreatures(party, verb?.replace(/ ?(rolled|rolls|got) .*/, '') ?? '');
    const answer = { kind: 'roll', reading, result: withFaces(fall, faces, rollers) } as const;
    const said = fall.reading.dice && faces ? together(fall, text) : fall.said;
    return { ...kept, ...answer, last: answer, fall: { ...fall, said, result: answer.result } };
  }
  if (isRoll && (verb || !faces)) refuse([], 'No fall is waiting for a roll.');

  const said = text.trim();
  const update = !NO_WOUND.test(said) && wound(said, kept, options);
  if (update) return changed(update);
  const [, asks, part] = (offers.length === 0 && CHANGE.exec(said.replace(/[.!?]+$/, ''))) || [];
  const change = part && collectIssues([], () => readLine(part, { party, rules, rulings, needsHeight: false }));
  if (change && before) {
    const { height, fallers } = change.given;
    const asked = before.question === 'safeHeight' && height !== undefined ? 'odds' : before.question;
    const question = change.question ?? asked ?? (asks ? 'odds' : undefined);
    const isWhole = height !== undefined && fallers?.some(({ id, name }) => id ?? name);
    const fallId = (current ?? fall)?.id;
    if (!question && !isWhole && fallId && isApplied(party, fallId)) refuse([], APPLIED);
    const reading = { ...(isWhole ? change : about(before, change, party)), ...(question && { question }) };
    return answered(reading, fall && !isWhole ? together(fall, said) : said);
  }
  try {
    return answered(readLine(text, { party, rules, rulings, who }), said);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    const asked = collectIssues([], () => readLine(text, { party, rules, rulings, who, needsHeight: false }));
    if (asked?.question) return answered(asked, said);
    const meant = /^[a-z]+$/.test(plain) && nearestName(plain, ['apply', 'undo', 'why', 'party', 'heal']);
    if (meant) refuse([], `${quote(said)} is not known. Did you mean "${meant}"?`);
    return { ...kept, offers: error.offers, kind: 'offers', error };
  }
}

function together({ said }: RolledFall, correction: string): string {
  return `${said}; ${correction.trim()}`.slice(-LIMITS.text);
}

/** Enter and "yes" take the first offer, and a number takes that one. */
export function offerTaken(typed: string, offers: readonly LineOffer[]): LineOffer | undefined {
  if (offers.length === 0 || !/^(|y|yes|yeah|yep|ok|okay|[1-4])$/i.test(typed)) return undefined;
  return offers[(Number(typed) || 1) - 1] ?? refuse([], `There is no offer ${typed}. Say the fall again.`);
}

function answerTo(reading: LineReading, seed: number | undefined): Answer {
  const { question, dice } = reading;
  const scene = reading.scene as SceneInput;
  if (question === 'odds') return { kind: question, reading, result: odds(scene) };
  if (question === 'advise') return { kind: question, reading, result: advise(scene) };
  if (question === 'safeHeight') return { kind: question, reading, result: safeHeight(scene) };
  return { kind: 'roll', reading, result: roll(scene, dice ? { dice } : { seed }) };
}

/** The scene of a reading, with the party as it now is. */
function sceneNow({ fallers }: Party, given: OpenSceneInput, { rules, rulings }: OpenSceneInput): SceneInput {
  return sceneFor({ fallers }, { ...given, rules, rulings }) as SceneInput;
}

/** The fall before, with what a correction or a question such as "should Odo jump?" says. Its answer gives the facts. */
function about(before: FallBefore | undefined, reading: LineReading, party: Party): LineReading {
  if (!before || (reading.question && (reading.given.height ?? before.given.height) === undefined))
    refuse([], 'From how high? Say it with a height, such as 60 ft.');
  // One who takes a lone faller's place takes its rope and its helpers too.
  const [lone = {}, another] = before.given.fallers ?? [];
  const place = another ? {} : only(lone, ['rope', 'allies', 'landsOn', ...(peek(lone.spell, 'by') ? ['spell'] : [])]);
  // What was said of a creature still holds, and words that name nobody are about all who fell.
  const fallers = (reading.given.fallers ?? [{}]).flatMap((faller) => {
    const same = before.given.fallers?.filter(({ id, name }) =>
      faller.id ? id === faller.id : !faller.name || name === faller.name,
    );
    return same?.length ? same.map((earlier) => ({ ...earlier, ...faller })) : { ...place, ...faller };
  });
  const given = { ...before.given, ...(reading.question && { cause: undefined }), ...reading.given, fallers };
  const scene = sceneNow(party, given, reading.given.rules ? reading.scene : before.scene);
  const { metres } = reading.given.height === undefined ? before : reading;
  return { ...reading, ...(metres && { metres }), given, scene, understood: '' };
}

/** Real dice go on with a fall that waits, or take the place of Plummet's. With no faces, the rest is rolled. */
function withFaces(
  { reading, result: before }: RolledFall,
  faces: string | undefined,
  rollers: readonly PartyCreature[],
): RollResult {
  const scene = reading.scene as SceneInput;
  const { next, dice } = before.next ? before : roll(scene, { dice: [] });
  // Dice that come with a member's name go to nobody else.
  if (next && rollers.length > 0 && !rollers.some(({ name }) => name === next.who))
    refuse([], `First comes this. ${next.text}.`);
  let result = roll(scene, { dice: [...dice, ...(faces && next ? parseAnswer(faces, next) : [])] });
  while (!faces && result.next) result = roll(scene, { dice: [...result.dice, ...rollFor(result.next)] });
  return result;
}

function woundsReplaced(party: Party, { given }: LineReading): string {
  const { fallers = [], bystanders = [] } = identify(party, given);
  const ids = [...fallers, ...bystanders].filter((said) => Object.keys(said).some(isHealthKey)).map(({ id }) => id);
  return JSON.stringify(partyCreatures(party).flatMap(({ id, health }) => (ids.includes(id) ? health : [])));
}

/** The same dice meet the party as it is now, so that a wound taken since the roll is not lost. */
function applied(party: Party, fall: RolledFall, seed: number | undefined): PartyUpdate {
  const { id, said, reading, result } = fall;
  if (result.next) refuse([], `The fall still waits for a roll. ${result.next.text}. Give it, or say "roll".`);
  if (isApplied(party, id)) refuse([], APPLIED);
  if (woundsReplaced(party, reading) !== fall.replaced)
    refuse([], 'That fall gave hit points which have changed since. Say the fall again.');
  const scene = sceneNow(party, reading.given, reading.scene);
  const now = withoutKeys(() => roll(scene, { keep: result.fallers.map(({ rolls }) => rolls), seed }));
  const damageIn = ({ fallers }: RollResult): string =>
    fallers.map(({ lethal, nonlethal, landedOn }) => [lethal + nonlethal, landedOn?.damage]).join();
  if (damageIn(now) !== damageIn(result))
    refuse([], 'The party has changed since that fall, which would now deal other damage. Say the fall again.');
  return applyFall(party, now, { id, said, scene, metres: reading.metres });
}
