import { Problem, quote } from '../input/errors.ts';
import {
  type Checked,
  type Complete,
  type Fields,
  type Given,
  group,
  list,
  required,
  WithOthers,
} from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { isEmpty } from '../input/raw.ts';
import { bonus, choice, flag, length, material, number, other, score, text, type Value } from '../input/values.ts';
import { formatNumber } from '../text/words.ts';
import { TYPED_DEFENCES } from './damage-types.ts';
import { wordList } from './text-forms.ts';

export const INTENTS = ['fall', 'jump', 'dive'] as const;
// biome-ignore format: one row
export const SIZES = [
  'fine', 'diminutive', 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan', 'colossal',
] as const;
export const SMALL_AMOUNT = { min: 0, max: LIMITS.bonus };
export const SIGNED_AMOUNT = { min: -LIMITS.bonus, max: LIMITS.bonus };

const POINTS = { min: 0, max: LIMITS.hp, unit: /\s*hp$/i };
const MAX_HP = number(
  { label: 'Maximum hp', help: 'Maximum hit points; the same as hp if not given.' },
  { ...POINTS, min: 1 },
);
const CURRENT_HP = number(
  {
    label: 'Hit points',
    help: 'Current hit points, or both numbers as in 20/27. With them, the result has a condition.',
  },
  { ...POINTS, min: -LIMITS.hp },
);

/** Splits hit points written as "20/27" or "20 of 27". */
export function hitPointParts(typed: unknown): [hp: unknown, maxHp?: unknown] {
  const parts = typeof typed === 'string' ? typed.split(/\/|\b(?:out )?of\b/i) : [];
  return parts.length === 2 ? [parts[0], parts[1]] : [typed];
}

const HP: Value<number | string, number> = {
  ...CURRENT_HP,
  read(value, reading) {
    const parts = hitPointParts(value);
    if (parts.length === 1) return CURRENT_HP.read(value, reading);
    const [hp, maxHp] = [CURRENT_HP.read(parts[0], reading), MAX_HP.read(parts[1], reading)];
    return [hp, maxHp].find((part) => part instanceof Problem) ?? new WithOthers(hp, { maxHp });
  },
};

/** What any creature has under every ruleset. */
const SHEET_FIELDS = {
  name: text({ label: 'Name', help: "The creature's name." }),
  id: text({ label: 'Id', help: 'Any text that tells the creature from every other.', role: 'hidden' }),
  hp: HP,
  maxHp: MAX_HP,
  tempHp: number(
    {
      label: 'Temporary hp',
      help: 'Temporary hit points, which are lost first.',
      default: 0,
      counter: { say: (count) => `${formatNumber(count)} temporary hp` },
    },
    POINTS,
  ),
  nonlethalTaken: number(
    {
      label: 'Non-lethal taken',
      help: 'Non-lethal damage from before the fall.',
      default: 0,
      role: 'sheet',
      counter: { say: (count) => `${formatNumber(count)} non-lethal`, healedBy: 'amount' },
    },
    POINTS,
  ),
  dex: score({ label: 'Dexterity', help: 'The Dexterity score, not its bonus.' }, 0),
  con: score({ label: 'Constitution', help: 'The Constitution score.' }, 1),
  athletics: bonus({ label: 'Athletics', help: 'The Athletics bonus; it also stands for Climb and Swim.' }),
  acrobatics: bonus({ label: 'Acrobatics', help: 'The Acrobatics bonus; it also stands for Jump and Tumble.' }),
  reflex: bonus({ label: 'Reflex', help: 'The Reflex bonus; it also stands for a Dexterity save.' }),
  fortitude: bonus({ label: 'Fortitude', help: 'The Fortitude bonus; it also stands for a Constitution save.' }),
  concentration: bonus({ label: 'Concentration', help: 'The Concentration bonus.' }),
  fly: bonus({ label: 'Fly', help: 'The Fly bonus.' }),
  size: choice({ label: 'Size', help: "The creature's size.", default: 'medium', role: 'sheet' }, SIZES),
  features: wordList(
    { label: 'Features', help: 'Feats, items and traits by name, such as Rage, Ring of Feather Falling.' },
    text({ label: 'Feature', help: "A name from the game's table of features." }),
  ),
  helpless: flag({ label: 'Helpless', help: 'Asleep, bound or out cold, whatever its hit points.' }),
  dead: flag({ label: 'Dead', help: 'The creature is dead already.' }),
  floats: flag({ label: 'Floats', help: 'Drifts down unharmed, as with a ring of feather falling.' }),
  immune: flag({ label: 'Immune', help: 'Takes no damage from a fall.' }),
  resistant: flag({ label: 'Resistant', help: 'Takes half damage from a fall.' }),
  vulnerable: flag({ label: 'Vulnerable', help: 'Takes double damage from a fall.' }),
  resistance: number({ label: 'Resistance', help: 'A flat amount taken off the damage.', default: 0 }, SMALL_AMOUNT),
  weakness: number({ label: 'Weakness', help: 'A flat amount added to any damage.', default: 0 }, SMALL_AMOUNT),
  ...TYPED_DEFENCES,
  shorterBy: length({ label: 'Fall is shorter by', help: 'The distance that a feature or item ignores.', default: 0 }),
};

const SPELL_FIELDS = {
  effect: required(
    choice({ label: 'Effect', help: 'What the spell does: featherFall, teleport or other.' }, [
      'featherFall',
      'teleport',
      'other',
    ]),
  ),
  by: text({ label: 'Cast by', help: 'Who casts it, if that is someone else.' }),
  casterLevel: number({ label: 'Caster level', help: "The caster's level." }, { min: 1, max: 100 }),
  tier: number({ label: 'Tier', help: "The spell's tier or level.", default: 1 }, { min: 0, max: 100 }),
  immediate: {
    ...flag({ label: 'Immediate', help: 'Cast as an Immediate Action; true of featherFall unless you say otherwise.' }),
    default: undefined,
  },
  after: length({ label: 'Takes effect after', help: 'How far the creature has fallen when the spell takes effect.' }),
  onto: material({ label: 'Arrives on', help: 'The surface that a teleport arrives on.' }),
  hazards: flag({ label: 'Arrives on hazards', help: 'Rocks or ridges cover that surface.', role: 'hidden' }),
  drop: length({ label: 'Further drop', help: 'How far above that surface a teleport arrives.', default: 0 }),
};

const DISTANCE = length({ label: 'After', help: 'The distance from the top.' });

/** A list, or text such as "10 ft; 40 ft" or "none". */
const HANDHOLDS = other<readonly (number | string)[] | number | string, readonly number[]>(
  { label: 'Handholds to try', help: 'The distance of each handhold that is tried, or none.', role: 'choice' },
  (value, reading) => {
    if (typeof value === 'string' && /^\s*(none|no)\s*$/i.test(value)) return [];
    if (typeof value === 'string' && /(?<![\d.])[1-4]\d,[1-9]\d\d\b/.test(value) && !value.includes(';'))
      return new Problem(`${quote(value)} could be one length or several. Put a semicolon after each length.`);
    // A comma marks thousands only where that gives a length within the limit.
    const items = typeof value === 'string' ? value.split(/;|(?<!\b[1-4]?\d),|,(?!\d{3}(?!\d))/) : [value].flat();
    if (items.length > LIMITS.things)
      return new Problem(`${quote(value)} is past the limit of ${LIMITS.things} entries.`);
    const distances = items.filter((item) => !isEmpty(item)).map((item) => DISTANCE.read(item, reading));
    return distances.find((distance) => distance instanceof Problem) ?? Object.freeze(distances as number[]);
  },
);

/** What a creature has when it falls. */
const FALL_FIELDS = {
  count: number(
    { label: 'How many', help: 'How many such creatures there are.', default: 1 },
    { min: 1, max: LIMITS.fallers },
  ),
  height: length({ label: 'Starts at', help: "The creature's own height above the ground, if it starts lower." }),
  rope: length({ label: 'Rope', help: 'A rope ends the fall after this distance.' }),
  intent: choice(
    { label: 'Intent', help: "Overrides the scene's intent for this faller.", role: 'choice', noun: 'a jump or dive' },
    INTENTS,
  ),
  handholds: HANDHOLDS,
  cast: {
    ...flag({ label: 'Casts the spell', help: 'False keeps the spell for later.', role: 'choice' }),
    default: true,
  },
  castAfter: length({ label: 'Casts after', help: "Overrides the spell's own distance.", role: 'choice' }),
  spell: group({ label: 'Spell', help: 'A spell cast on the way down.', noun: 'spells' }, SPELL_FIELDS),
};

/** How hard something, or somebody, is to catch. */
export const CATCH_FIELDS = {
  dcShift: number(
    {
      label: 'DC shift',
      help: 'Added to the DC of a catch; negative for an easy one.',
      default: 0,
      noun: 'a DC shift',
    },
    SIGNED_AMOUNT,
  ),
  climbDc: number({ label: 'Climb DC', help: 'The DC to climb at this place.', noun: 'a Climb DC' }, SMALL_AMOUNT),
};

const ALLY_KEYS = ['name', 'athletics', 'reflex', 'dcShift', 'climbDc', 'hp', 'maxHp', 'helpless'];
const LANDED_ON_KEYS = [
  'name',
  'size',
  'reflex',
  'dex',
  'hp',
  'maxHp',
  'tempHp',
  'npc',
  'helpless',
  'resistant',
  'features',
];

/** The keys of a faller, given the rulesets' own keys and the names of their reactions. */
export function fallerFields(own: Fields, reactions: readonly string[]): Fields {
  const sheet = { ...SHEET_FIELDS, ...own };
  // A whole sheet is accepted for an ally or for the creature below, since people copy one from the party.
  const whole = { ...sheet, ...FALL_FIELDS };
  const listed = [...ALLY_KEYS, ...Object.keys(own).filter((key) => own[key]?.forAllies)];
  return {
    ...whole,
    reaction: choice(
      {
        label: 'Reaction',
        help: 'What the reaction is spent on; the best is chosen if not given.',
        role: 'choice',
        noun: 'reactions',
      },
      [...reactions, 'none'],
    ),
    allies: list(
      { label: 'Allies', help: 'Those who are near enough to try a grab.' },
      group({ label: 'Ally', help: 'One ally.', listed }, { ...whole, ...CATCH_FIELDS }),
      LIMITS.allies,
    ),
    landsOn: group(
      { label: 'Lands on', help: 'A creature at the bottom.', listed: LANDED_ON_KEYS, noun: 'landing on a creature' },
      whole,
    ),
  };
}

/** Each built-in ruleset adds the creature's keys that it declares, so that an editor knows them in any scene. */
// biome-ignore lint/suspicious/noEmptyInterface: the rulesets fill it
export interface GameCreatureFields {}

type CreatureFields = typeof SHEET_FIELDS & typeof FALL_FIELDS & GameCreatureFields;
type AllyFields = CreatureFields & typeof CATCH_FIELDS;

type Others<Ally, Below> = {
  reaction?: string | undefined;
  allies?: readonly Ally[] | undefined;
  landsOn?: Below | undefined;
};

export type Intent = (typeof INTENTS)[number];
export type Spell = Checked<typeof SPELL_FIELDS>;

/** A creature as people write it. */
export type FallerInput = Given<CreatureFields> & Others<Given<AllyFields>, Given<CreatureFields>>;

/** A creature's keys once they are checked: only those that were given. */
export type Faller = Checked<CreatureFields> & Readonly<Others<Checked<AllyFields>, Checked<CreatureFields>>>;

/** The same with the defaults applied, but for those whom it names. */
export type CompleteFaller = Complete<CreatureFields> & Checked<typeof CATCH_FIELDS> & Pick<Faller, 'reaction'>;

/** How many sizes above Medium a creature is. It is negative for a smaller one. */
export function sizesAboveMedium({ size }: Pick<CompleteFaller, 'size'>): number {
  return SIZES.indexOf(size) - SIZES.indexOf('medium');
}

export const AVERAGE_SCORE = 10;

/** The bonus that an ability score gives. */
export function modifierOf(score: number): number {
  return Math.floor((score - AVERAGE_SCORE) / 2);
}
