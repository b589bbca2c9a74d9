import { collectIssues, issueAt, quote, refuse, restating } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { numberInWords } from '../input/number-words.ts';
import { type Entries, peek } from '../input/raw.ts';
import { readLine } from '../line/read-line.ts';
import { type DamageOptions, damage, type RulesInForce } from '../party/damage.ts';
import { type HealOptions, heal } from '../party/heal.ts';
import type { ChangeOptions, PartyUpdate } from '../party/log.ts';
import { editMember } from '../party/members.ts';
import type { Party } from '../party/party.ts';
import { type PartyCreature, Roster } from '../party/roster.ts';
import { identify } from '../party/scene-for.ts';
import { DAMAGE_TYPES } from '../scene/damage-types.ts';

/** Damage, healing or new hit points, as it was said. */
type Wounding =
  | { readonly damage: DamageOptions }
  | { readonly heal: HealOptions }
  | { readonly set: Entries; readonly who: readonly string[] };

const NUMBER_WORD = String.raw`(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred)`;
const TRAIT = `(?:${DAMAGE_TYPES.join('|')}|non-?lethal|subdual|lethal|crit(?:ical)?|more|extra|fall(?:ing)?)`;
const POINTS = '(?:hp|hit ?points?|points?|pts|damage|dmg|health|healing|of|back|each)';

const PARTS = {
  WHO: '(?<who>.+?)',
  AMOUNT: String.raw`(?:another |a further )?(?<amount>\d*d\d+(?: ?[+-] ?\d+)?|[+-]?\d[\d.,]*|(?:a )?${NUMBER_WORD}(?:[ -](?:and )?${NUMBER_WORD})*)(?<traits>(?: ?(?:${TRAIT}|${POINTS}))*)`,
  CAUSE: String.raw`,? (?:(?:from|by|with) \D+|(?:on|as) a crit\D*)`,
  // Words that are passed over must hold no other wound.
  STORY: String.raw`(?:(?!\b(?:takes?|took|loses?|heals?|regains?)\b)\D)+`,
  EACH: '(?: each| both| all)?',
  IS: '(?:is |are |was |were |gets? |got )?',
  FULLY: '(?:fully|completely|up|(?:back )?to (?:full|max)(?: hp| health)?)',
  HP: ' ?(?:hp|hit ?points?)',
};

const pattern = (form: string): RegExp =>
  new RegExp(`^${form.replace(/[A-Z]{2,}/g, (part) => PARTS[part as keyof typeof PARTS])}$`, 'i');

/** The first form that fits counts. */
const FORMS = {
  tempHp: [String.raw`WHO(?:EACH) (?:gets?|gains?|has|have) (?<amount>\d+) ?temp(?:orary)?(?:HP)?`],
  hp: [
    String.raw`WHO (?:(?:is|are)(?: now)? (?:at|on|(?:down|back|up) to)|has|have) (?<amount>\d+)HP(?: left)?`,
    String.raw`set WHO to (?<amount>\d+)(?:HP)?`,
  ],
  damage: [
    'WHO(?: STORY and)?EACH (?:takes?|took|suffers?|suffered|loses?|lost) (?:an? (?:crit(?:ical)?|hit|crit(?:ical)? hit) for )?AMOUNT(?:CAUSE)?',
    'WHO IS(?:hit|hurt|damaged|stabbed|struck|crit) (?:for|by) AMOUNT(?:CAUSE)?',
    '(?:deals? |do |(?:damage|hurt) )?AMOUNT (?:to|on) WHO',
    '(?:STORY(?: \\d+)? )?(?:hits?|hurts?|crits?|damages?|stabs?) WHO (?:for|by) AMOUNT(?:CAUSE)?',
    '(?:hit|hurt|damage) WHO AMOUNT',
    String.raw`WHO (?:-|−|minus )(?=\d)AMOUNT`,
    '(?:hit|hurt|damage) AMOUNT WHO',
  ],
  heal: [
    '(?:heal|cure)(?: FULLY)?(?: (?:by |for )?AMOUNT)?',
    'WHO(?: STORY and)?EACH (?:heals?|regains?|regained|recovers?|recovered|gets? back|IShealed)(?: for| by)? AMOUNT(?:CAUSE)?',
    'WHO gets? (?=.* back$)AMOUNT',
    '(?:heal|cure) AMOUNT (?:to |for |on )?WHO',
    '(?:STORY(?: \\d+)? )?(?:heals?|healed|cures?) WHO (?:for |by )?AMOUNT',
    '(?:fully )?(?:heal|cure) WHO(?: FULLY)?',
    'WHO IS(?:fully healed|heal(?:s|ed) FULLY|(?:back )?(?:to|at) full(?:HP| health)?)',
    String.raw`WHO \+(?=\d)AMOUNT`,
  ],
};

/** Words about a fall may fit a form by chance, and so may a question or a denial. */
export const NO_WOUND =
  /\d ?(m\b|')|(\d|\b)(ft|feet|foot|met(re|er)s?)\b|\b(falls|fell|jumps|dives|if|unless|not|never|can|could|should|would|might|how|what)\b|n['’]t\b|\b(do|wo|ca)nt\b/i;

/** Between two wounds, as in "Odo takes 7 and Brann takes 3". */
const BETWEEN = /(?<=\d|hp|damage)(?:[,;]? and(?: then)?|[,;](?: then)?) (?=\D)/i;

/** Whoever speaks in words has typed none of the keys that faults come under. */
export function withoutKeys<Result>(work: () => Result): Result {
  return restating(({ message }) => issueAt([], message), work);
}

/** Deals the damage or does the healing that the words tell of, with an entry for each. Undefined if there is none. */
export function wound(
  text: string,
  { party, rules, rulings }: RulesInForce & { readonly party: Party },
  { id, seed }: Pick<DamageOptions, 'id' | 'seed'> = {},
): PartyUpdate | undefined {
  // The forms look for a name anywhere, which is slow in a long text.
  if (text.length > LIMITS.text) return undefined;
  const roster = new Roster(party);
  const parts = text.split(BETWEEN);
  const areSeveral = parts.length > 1 && parts.every((part) => collectIssues([], () => readWounding(part, roster)));
  let update: PartyUpdate | undefined;
  for (const said of areSeveral ? parts : [text]) {
    const before = update?.party ?? party;
    const done = withoutKeys(() => {
      const told = readWounding(said, roster);
      if (told && 'set' in told) return setFor(roster.allCalled(told.who), told.set, before, { id, said, rules });
      if (told && 'heal' in told) return heal(before, { ...told.heal, id, said, rules, seed });
      return told && damage(before, { ...told.damage, id, said, rules, rulings, seed });
    });
    update = done && { party: done.party, text: update ? `${update.text}\n${done.text}` : done.text };
  }
  return update;
}

/** An edit that has the id of the one before takes its place, so only the first gets it. */
function setFor(
  [first, ...others]: readonly PartyCreature[],
  values: Entries,
  party: Party,
  options: ChangeOptions,
): PartyUpdate {
  if (!first) refuse([], 'The party has nobody whom that could mean.');
  const update = editMember(party, first.id, values, options);
  if (others.length === 0) return update;
  const rest = setFor(others, values, update.party, { ...options, id: undefined });
  return { party: rest.party, text: `${update.text} ${rest.text}` };
}

function readWounding(text: string, roster: Roster): Wounding | undefined {
  const said = text.replace(/\s+/g, ' ').replace(/^ ?(?:(?:ok(?:ay)?|so|um|uh|and|then|now),? )*|[ .!]+$/gi, '');
  let stranger: string | undefined;
  for (const kind of ['tempHp', 'hp', 'damage', 'heal'] as const) {
    for (const form of FORMS[kind]) {
      const found = pattern(form).exec(said);
      if (!found) continue;
      const { who: names, amount, traits = '' } = found.groups ?? {};
      const who = names === undefined ? undefined : namesIn(names, roster);
      if (who?.length === 0) {
        // "A guard has 12 hp" may well begin a fall.
        if (kind === 'damage' || kind === 'heal') stranger ??= names;
        continue;
      }
      if (who && (kind === 'hp' || kind === 'tempHp')) return { who, set: { [kind]: Number(amount) } };
      const one = `${names} ${amount}`;
      if (said.endsWith(one) && roster.called(one).length > 0) {
        const [meaning, way] = kind === 'heal' ? [' healed fully', 'fully'] : [' with no amount', '7'];
        const advice = `Say "${one} ${way}" or "${one} hp".`;
        refuse([], `This could be ${quote(one)}${meaning}, or each ${names} by ${amount}. ${advice}`);
      }
      if (kind === 'heal') return { heal: { who, amount: amount && inFigures(amount) } };
      const type = DAMAGE_TYPES.find((each) => traits.toLowerCase().includes(each));
      const nonlethal = /non-?lethal|subdual/i.test(traits);
      const critical = /\bcrit/i.test(said.replace(names ?? '', ''));
      return { damage: { who: who ?? [], amount: inFigures(amount ?? ''), type, nonlethal, critical } };
    }
  }
  if (stranger === undefined) return undefined;
  const unknown = stranger.split(/,? and |, ?/i).find((name) => namesIn(name, roster).length === 0) ?? stranger;
  const [first, another] = roster.called(unknown.replace(/^the /i, ''));
  if (another) refuse([], `${quote(unknown)} could be any of several. Say which, such as ${quote(first?.name)}.`);
  return roster.refuseStranger(unknown);
}

function inFigures(amount: string): string {
  return String(numberInWords(amount.toLowerCase().split(/[ -]/), 0)?.value ?? amount.replace(/,(?=\d{3}\b)/g, ''));
}

/** The members that the words stand for, or none if any is a stranger. A line knows every way to say who. */
function namesIn(words: string, roster: Roster): string[] {
  const lists = [[words], words.split(/,? and | ?, ?/i), words.split(/[ ,]+/)];
  const exact = lists.find((names) =>
    names.every((name) => roster.called(name).length > 0 || roster.isGroupWord(name)),
  );
  if (exact) return exact;
  const party = { fallers: roster.party.fallers };
  const { given, question } = collectIssues([], () => readLine(`${words} falls 10 ft`, { party })) ?? {};
  const { fallers = [], height: _, ...others } = given ? identify(party, given) : {};
  const ids = fallers.map((faller) => (Object.keys(faller).length === 1 ? peek(faller, 'id') : undefined));
  return !question && Object.keys(others).length === 0 && ids.every((id) => typeof id === 'string') ? ids : [];
}
