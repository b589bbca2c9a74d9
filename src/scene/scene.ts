import { amountText } from '../dice/pool.ts';
import { issueAt, Problem, quote } from '../input/errors.ts';
import { CAUSE_NAMES, SKILL_NAMES } from '../input/everyday-names.ts';
import {
  type Checked,
  type CollectionField,
  type Complete,
  type Fields,
  type Given,
  group,
  list,
  type Reading,
  required,
  variant,
} from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import type { NameOr } from '../input/materials.ts';
import { findName } from '../input/names.ts';
import { amount, choice, flag, length, material, number, other, text, type Value } from '../input/values.ts';
import { feet } from '../text/words.ts';
import { CATCH_FIELDS, type Faller, type FallerInput, INTENTS, SIGNED_AMOUNT } from './creature.ts';

const EXTRA = amount({ label: 'Extra damage', help: 'Further damage on this surface, such as 2d10 for spikes.' });

const SURFACE_FIELDS = {
  onto: material({ label: 'Surface', help: 'The material that is landed on.' }),
  depth: length({ label: 'Depth', help: 'How deep the water or soft ground is.' }, { aboveZero: true }),
  slope: number(
    { label: 'Slope', help: "The surface's slope in degrees.", default: 0 },
    { min: 0, max: 90, whole: false, unit: /\s*(°|º|deg|degrees?)$/i },
  ),
  trees: flag({ label: 'Trees', help: 'Trees grow on the surface.' }),
  hazards: flag({ label: 'Hazards', help: 'Rocks, ridges or spikes cover the surface.' }),
  // Kept as text, so that a checked scene can be read again.
  extra: other<string | number, string>(EXTRA, (value, reading) => {
    const extra = EXTRA.read(value, reading);
    return extra instanceof Problem ? extra : amountText(extra as Parameters<typeof amountText>[0]);
  }),
};

const ID = text({ label: 'Id', help: 'Any text. Kept rolls follow it when the thing is moved.', role: 'hidden' });
const AFTER = { label: 'After', help: 'The distance from the top.' };

const PLACE_FIELDS = {
  kind: required(
    choice({ label: 'Kind', help: 'Write handhold, obstacle or ledge.', role: 'hidden' }, [
      'handhold',
      'obstacle',
      'ledge',
    ]),
  ),
  after: required(length(AFTER, { aboveZero: true })),
  name: text({ label: 'Name', help: 'What to call it, such as "awning".' }),
  id: ID,
};

export const THING_FIELDS = {
  handhold: {
    ...PLACE_FIELDS,
    after: required(length({ ...AFTER, help: 'The distance from the top; 0 is the edge itself.' })),
    ...CATCH_FIELDS,
    onSlope: flag({ label: 'On a slope', help: 'The hold is on a slope, not a wall.', noun: 'a hold on a slope' }),
  },
  obstacle: {
    ...PLACE_FIELDS,
    effect: choice(
      { label: 'Effect', help: 'Whether it staggers the fall or softens the landing.', default: 'stagger' },
      ['stagger', 'soften'],
    ),
  },
  ledge: {
    ...PLACE_FIELDS,
    ...SURFACE_FIELDS,
    stops: flag({ label: 'Stops the fall', help: 'The fall ends on this ledge.' }),
  },
};

const PASS_EFFECTS = ['stop', 'half', 'unhurt'] as const;
const ABOUT_PASS = { label: 'A pass', help: 'What a pass does: stop, half, unhurt, or a length to take off.' };
const SHORTER = length(ABOUT_PASS, { aboveZero: true });

type PassEffect = (typeof PASS_EFFECTS)[number];

const CHECK_FIELDS = {
  name: text({ label: 'What for', help: 'What the check is for, such as "to catch the gutter".' }),
  skill: text({ label: 'Skill', help: 'The bonus that is rolled, or dex.' }) as Value<
    NameOr<'reflex' | 'athletics' | 'acrobatics' | 'fortitude' | 'concentration' | 'fly' | 'dex'>,
    string
  >,
  dc: number({ label: 'DC', help: 'The number to meet.' }, { ...SIGNED_AMOUNT, unit: /^dc\s*/i }),
  pass: required(
    other<NameOr<PassEffect> | number, PassEffect | number>(ABOUT_PASS, (value, reading) => {
      const effect = typeof value === 'string' ? findName(value, PASS_EFFECTS) : undefined;
      if (effect) return effect;
      if (typeof value === 'number' || (typeof value === 'string' && /\d/.test(value)))
        return SHORTER.read(value, reading) as number | Problem;
      return new Problem(
        `${quote(value)} is not what a pass does. Write stop, half, unhurt, or a length such as 20 ft.`,
      );
    }),
  ),
  after: length({ label: 'After', help: 'The distance from the top at which a pass stops the fall.', default: 0 }),
  bonus: number({ label: 'Bonus', help: 'The bonus, in place of the one on the sheet.' }, SIGNED_AMOUNT),
  by: text({ label: 'Rolled by', help: 'Who rolls it, if not the faller.' }),
  dcPer: length({ label: 'DC +1 per', help: 'Each full step of the height adds 1 to the DC.' }, { aboveZero: true }),
  from: length({ label: 'Only from', help: 'Shorter falls have no such check.' }),
  id: ID,
};

/** The list of the GM's own checks. Its skills are the bonuses that a creature can have. */
function checksField(creature: Fields): CollectionField {
  const skills = [...Object.keys(creature).filter((key) => creature[key]?.role === 'bonus'), 'dex'];
  const { label, help } = CHECK_FIELDS.skill;
  const fields = { ...CHECK_FIELDS, skill: choice({ label, help }, skills, SKILL_NAMES) };
  return list(
    { label: 'Checks', help: "The GM's own checks." },
    group({ label: 'Check', help: 'One check.' }, fields),
    LIMITS.checks,
  );
}

const FALL_FIELDS = {
  height: required(length({ label: 'Height', help: 'The whole distance, such as 40 ft or 12 m.' })),
  intent: choice(
    { label: 'Intent', help: 'Whether the creature fell, jumped or dived.', default: 'fall', noun: 'a jump or dive' },
    INTENTS,
  ),
  cause: choice(
    {
      label: 'Cause',
      help: 'What forced the fall; a collision counts as pushed. Any cause makes it involuntary.',
      noun: 'what caused the fall',
    },
    ['slip', 'pushed', 'equipment'],
    CAUSE_NAMES,
  ) as Value<Cause | 'collision', Cause>,
  ...SURFACE_FIELDS,
};

const ON_THE_WAY = list(
  { label: 'On the way', help: 'Handholds, obstacles and ledges, in any order.' },
  variant({ label: 'Thing', help: 'One thing on the way down.' }, THING_FIELDS),
  LIMITS.things,
);

/** The keys of a scene apart from its rules, given the rulesets' own keys for it and all the keys of a faller. */
export function worldFields(own: Fields, faller: Fields): Fields {
  const creatures = (label: string, help: string): CollectionField =>
    list({ label, help }, group({ label: 'Creature', help: 'One creature.' }, faller), LIMITS.fallers);
  return {
    ...FALL_FIELDS,
    ...own,
    onTheWay: ON_THE_WAY,
    checks: checksField(faller),
    fallers: creatures('Fallers', 'Who falls; one nameless creature if not given.'),
    bystanders: creatures('Bystanders', 'Creatures that do not fall, but may be named as helpers or be landed on.'),
  };
}

/** Each built-in ruleset adds the scene's keys that it declares. */
// biome-ignore lint/suspicious/noEmptyInterface: the rulesets fill it
export interface GameSceneFields {}

type WorldFields = typeof FALL_FIELDS & GameSceneFields & { onTheWay: typeof ON_THE_WAY };

type Lists<Check, Creature> = {
  checks?: readonly Check[] | undefined;
  fallers?: readonly Creature[] | undefined;
  bystanders?: readonly Creature[] | undefined;
};

export type Cause = 'slip' | 'pushed' | 'equipment';
export type GmCheckInput = Given<typeof CHECK_FIELDS>;
export type GmCheck = Checked<typeof CHECK_FIELDS>;
export type WorldInput<OwnKeys = unknown> = Given<WorldFields> & Lists<GmCheckInput, FallerInput & OwnKeys>;
export type World = Checked<WorldFields> & Readonly<Lists<GmCheck, Faller>>;
export type CompleteWorld = Omit<Complete<WorldFields>, 'onTheWay'>;
export type Thing = NonNullable<World['onTheWay']>[number];
export type SurfaceFacts = Checked<typeof SURFACE_FIELDS>;

/** Whether the thing ends one part of the fall with an impact. */
export function isImpact(thing: Thing): boolean {
  return thing.kind === 'ledge' || (thing.kind === 'obstacle' && thing.effect !== 'soften');
}

/** Finds the faults that lie between keys. Without a height, nothing is measured against one. */
export function checkConsistency(world: Partial<World>, height: number | undefined, reading: Reading): void {
  const fault = (item: unknown, keys: string[], message: string): void => {
    reading.issues.push(issueAt([...(reading.places.get(item) ?? []), ...keys], message));
  };
  const isOutside = (item: { readonly after?: number | undefined }): boolean => {
    if (!item.after || height === undefined || item.after < height) return false;
    fault(item, ['after'], `${feet(item.after)} is not inside a fall of ${feet(height)}. Measure it from the top.`);
    return true;
  };
  const impacts: number[] = [];
  for (const thing of world.onTheWay ?? []) {
    if (isOutside(thing) || !isImpact(thing)) continue;
    if (impacts.includes(thing.after))
      fault(thing, ['after'], `Two impacts are at ${feet(thing.after)}. Move or remove one.`);
    impacts.push(thing.after);
  }
  for (const check of world.checks ?? []) isOutside(check);
  for (const creature of [...(world.fallers ?? []), ...(world.bystanders ?? [])]) {
    const { hp, maxHp } = creature;
    if (hp !== undefined && maxHp !== undefined && hp > maxHp) {
      fault(
        creature,
        ['hp'],
        `${hp} is more than the maximum of ${maxHp} hp. Raise the maximum, or give the rest as temporary hit points.`,
      );
    }
  }
  if (height === undefined) return;
  for (const faller of world.fallers ?? []) {
    const { spell, castAfter, height: own = height } = faller;
    const tooFar = (after: number): string =>
      `${feet(after)} is beyond a fall of ${feet(own)}. Measure it from the top.`;
    if (own > height)
      fault(
        faller,
        ['height'],
        `${feet(own)} is above the scene's height of ${feet(height)}. Raise that, or lower this.`,
      );
    if (spell?.after !== undefined && spell.after > own) fault(faller, ['spell', 'after'], tooFar(spell.after));
    if (castAfter !== undefined && castAfter > own) fault(faller, ['castAfter'], tooFar(castAfter));
    if (own + (spell?.drop ?? 0) > LIMITS.height) {
      fault(
        faller,
        ['spell', 'drop'],
        `The height and the drop together are past the limit of ${feet(LIMITS.height)}.`,
      );
    }
  }
}
