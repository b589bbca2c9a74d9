import { CAUSE_NAMES } from '../input/everyday-names.ts';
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
import { choice, flag, length, material, number, text } from '../input/values.ts';
import { feet } from '../text/words.ts';
import { CATCH_FIELDS, type Faller, type FallerInput, INTENTS } from './creature.ts';
import { EXTRA } from './extra.ts';
import { checkGmChecks, checksField, faultIn, type GmCheck, type GmCheckInput, ID } from './gm-check.ts';

const SURFACE_FIELDS = {
  onto: material({ label: 'Surface', help: 'The material that is landed on.' }),
  depth: length({ label: 'Depth', help: 'How deep the water or soft ground is.' }, { aboveZero: true }),
  slope: number(
    { label: 'Slope', help: "The surface's slope in degrees.", default: 0 },
    { min: 0, max: 90, whole: false, unit: /\s*(°|º|deg|degrees?)$/i },
  ),
  trees: flag({ label: 'Trees', help: 'Trees grow on the surface.' }),
  hazards: flag({ label: 'Hazards', help: 'Rocks, ridges or spikes cover the surface.' }),
  extra: EXTRA,
};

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
    after: length({ ...AFTER, help: 'The distance from the top. One that softens the last landing needs none.' }),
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

const CAUSES = ['slip', 'pushed', 'collision', 'equipment'] as const;

const FALL_FIELDS = {
  height: required(length({ label: 'Height', help: 'The whole distance, such as 40 ft or 12 m.' })),
  intent: choice(
    { label: 'Intent', help: 'Whether the creature fell, jumped or dived.', default: 'fall', noun: 'a jump or dive' },
    INTENTS,
  ),
  cause: choice(
    {
      label: 'Cause',
      help: 'What forced the fall. Any cause makes it involuntary.',
      noun: 'what caused the fall',
    },
    CAUSES,
    CAUSE_NAMES,
  ),
  ...SURFACE_FIELDS,
};

const ON_THE_WAY = list(
  { label: 'On the way', help: 'Handholds, obstacles and ledges, in any order.' },
  variant({ label: 'Thing', help: 'One thing on the way down.', filled: { after: 0 } }, THING_FIELDS),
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

export type Cause = (typeof CAUSES)[number];
export type { GmCheck, GmCheckInput };
export type WorldInput<OwnKeys = unknown> = Given<WorldFields> & Lists<GmCheckInput, FallerInput & OwnKeys>;
export type World = Omit<Checked<WorldFields>, 'onTheWay'> &
  Readonly<Lists<GmCheck, Faller> & { onTheWay?: readonly Thing[] | undefined }>;
export type CompleteWorld = Omit<Complete<WorldFields>, 'onTheWay'>;
/** An obstacle that was given no distance has 0. */
export type Thing = NonNullable<Checked<WorldFields>['onTheWay']>[number] & { readonly after: number };
export type SurfaceFacts = Checked<typeof SURFACE_FIELDS>;

/** Whether the thing ends one part of the fall with an impact. */
export function isImpact(thing: Thing): boolean {
  return thing.kind === 'ledge' || (thing.kind === 'obstacle' && thing.effect !== 'soften');
}

/** Finds the faults that lie between keys. Without a height, nothing is measured against one. */
export function checkConsistency(world: Partial<World>, height: number | undefined, reading: Reading): void {
  const fault = (item: unknown, keys: string[], message: string): void => faultIn(item, keys, message, reading);
  const isOutside = (item: { readonly after?: number | undefined }): boolean => {
    if (!item.after || height === undefined || item.after < height) return false;
    fault(item, ['after'], `${feet(item.after)} is not inside a fall of ${feet(height)}. Measure it from the top.`);
    return true;
  };
  const impacts: number[] = [];
  for (const thing of world.onTheWay ?? []) {
    if (isOutside(thing) || !isImpact(thing)) continue;
    if (thing.after === 0)
      fault(thing, ['after'], 'This needs a distance from the top, unless the obstacle only softens the landing.');
    else if (impacts.includes(thing.after))
      fault(thing, ['after'], `Two impacts are at ${feet(thing.after)}. Move or remove one.`);
    impacts.push(thing.after);
  }
  for (const check of world.checks ?? []) isOutside(check);
  checkGmChecks(world.checks, reading);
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
