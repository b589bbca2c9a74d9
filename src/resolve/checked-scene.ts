import type { PlacedThing } from '../engine/leg.ts';
import type { Basis, Step } from '../engine/results.ts';
import type { OwnInputs, Rules, Ruleset, Subject } from '../engine/ruleset.ts';
import { collectIssues, PlummetError, Problem, quote, refuse, refuseIfAny } from '../input/errors.ts';
import type { Checked, Field, Fields, Given, Reading } from '../input/field.ts';
import type { Metres } from '../input/length.ts';
import type { Materials } from '../input/materials.ts';
import { frozenCopy, isGroup, overlay, peek } from '../input/raw.ts';
import { readAll, readField, readFields, startReading } from '../input/read.ts';
import { other } from '../input/values.ts';
import { DEFAULT_RULESET } from '../rulesets/built-in.ts';
import type { Faller } from '../scene/creature.ts';
import { checkConsistency, isImpact, type Thing, type World, type WorldInput } from '../scene/scene.ts';
import { type FallerPart, fallerPartsOf } from './parts.ts';
import { basisUnder, defaultsFor, type RulesetDefaults, type RulesInput, rulesetOf } from './rules.ts';

/** A fall as people write it. Only `height` is required. `Own` is the `inputs` of an outside ruleset. */
export type SceneInput<Own extends OwnInputs = object> = WorldInput<Given<NoInfer<Own>['faller']>> &
  Given<NoInfer<Own>['scene']> & {
    rules?: RulesInput | (Ruleset & { readonly inputs?: Own }) | undefined;
    rulings?: Readonly<Record<string, string>> | undefined;
    format?: 1;
  };

/** A scene for a question about many heights. */
export type OpenSceneInput<Own extends OwnInputs = object> = Omit<SceneInput<Own>, 'height'> & {
  height?: number | string | undefined;
};

/** The keys that a scene gives, once they are checked: lengths are in feet, and names have their one spelling. */
export type Scene = World & Pick<SceneInput, 'rules' | 'rulings'>;

/** A scene that has been checked against its rules, with the defaults applied. */
export interface CheckedScene {
  /** What was given. It has no height if the question needs none. */
  readonly given: Partial<Scene>;
  readonly scene: Subject['scene'];
  readonly rules: Rules;
  readonly defaults: RulesetDefaults;
  /** From the top down. */
  readonly things: readonly PlacedThing[];
  readonly fallers: readonly FallerPart[];
  /** Steps about the scene itself. */
  readonly opening: readonly Step[];
  basisOf(clause: string): Basis;
}

export interface ParseOptions {
  /** The question is about many heights, so the scene needs none and nothing is measured against it. */
  readonly anyHeight?: boolean;
  /** Known beside the ruleset's own. */
  readonly materials?: Materials | undefined;
  /** An outside ruleset whose inputs are known beside those of the scene's own rules. */
  readonly inputsOf?: Ruleset | undefined;
}

const parsed = new WeakMap<object, CheckedScene>();

/** Checks a scene once. What it returns is frozen, and is not checked again under its own rules. */
export function parseScene(input: unknown): Scene {
  const rules = peek(input, 'rules');
  const isHouseRule = isGroup(rules) && typeof rules.plan !== 'function';
  const checked = checkScene(input);
  const scene = Object.freeze({
    ...checked.given,
    ...(isHouseRule && { rules: frozenCopy(overlay(rules, { $schema: undefined })) }),
  });
  parsed.set(scene, { ...checked, given: scene as Scene });
  return scene as Scene;
}

export function isParsed(input: unknown): boolean {
  return parsed.has(input as object);
}

/** Checks a scene, or throws every fault in it. */
export function checkScene(input: unknown, options?: ParseOptions): CheckedScene {
  const known = options?.materials ? undefined : parsed.get(input as object);
  if (known) return known;
  if (!isGroup(input)) refuse([], 'A scene is a set of keys with values, such as { height: "40 ft" }.');
  const reading = startReading();
  const givenRules = peek(input, 'rules');
  const found = givenRules === undefined ? DEFAULT_RULESET : collectIssues(reading.issues, () => rulesetOf(givenRules));
  // A broken house rule leaves its materials unknown, and every further message would mislead.
  if (!found && isGroup(givenRules)) throw new PlummetError(reading.issues);
  const ruleset = found ?? DEFAULT_RULESET;
  let defaults = defaultsFor(ruleset);
  if (options?.inputsOf && ruleset !== options.inputsOf)
    defaults = { ...defaults, fields: defaultsFor(options.inputsOf).fields };

  let { rules, basisOf } = defaults;
  const givenRulings = peek(input, 'rulings');
  const rulings =
    givenRulings === undefined
      ? undefined
      : (readFields(defaults.rulingFields, givenRulings, ['rulings'], reading) as unknown as Record<string, string>);
  if (rulings) rules = { ...rules, rulings: { ...rules.rulings, ...rulings } };
  if (rulings && ruleset.house) basisOf = basisUnder(rules);
  if (options?.materials) rules = { ...rules, materials: { ...options.materials, ...rules.materials } };
  reading.metres = rules.rulings.metres as Metres;
  reading.materials = options?.materials ? Object.keys(rules.materials) : defaults.materialNames;

  const { fields } = defaults;
  let given = readFields(
    options?.anyHeight ? fields.withoutHeight : fields.scene,
    input,
    [],
    reading,
  ) as Partial<Scene>;
  if (typeof givenRules === 'string' && givenRules !== ruleset.name) given = { ...given, rules: ruleset.name };
  if (rulings) given = { ...given, rulings };
  checkConsistency(given, options?.anyHeight ? undefined : given.height, reading);
  const scene = { ...fields.sceneDefaults, ...given, given } as unknown as Subject['scene'];
  const fallers = found ? fallerPartsOf(scene, rules, fields.fallerDefaults, reading) : [];
  refuseIfAny(reading.issues);
  const opening = [...reading.conversions].map((text): Step => ({ clause: 'units', basis: basisOf('units'), text }));
  if (ruleset.house) opening.push(...houseMaterials(given, ruleset.house.materials));
  return { given, scene, rules, defaults, things: placed(given.onTheWay), fallers, opening, basisOf };
}

/** At one distance a handhold comes first, then a softening obstacle, then the impact. */
function orderOf(thing: Thing): number {
  return thing.kind === 'handhold' ? 0 : isImpact(thing) ? 2 : 1;
}

function placed(things: readonly Thing[] = []): PlacedThing[] {
  const sorted = things.toSorted((a, b) => a.after - b.after || orderOf(a) - orderOf(b));
  const keys = new Set<string>();
  return sorted.map((thing) => {
    const alike = sorted.filter(({ kind }) => kind === thing.kind);
    let key = thing.id ?? `${thing.kind}@${thing.after}`;
    while (keys.has(key)) key += '+';
    keys.add(key);
    const position = thing.id === undefined ? `${thing.kind} ${alike.indexOf(thing) + 1}/${alike.length}` : undefined;
    return { key, position, sceneAfter: thing.after, ...thing };
  });
}

function houseMaterials({ onto = 'earth', onTheWay = [], fallers = [] }: Partial<World>, materials: Materials): Step[] {
  const ledges = onTheWay.map((thing) => thing.kind === 'ledge' && (thing.onto ?? 'earth'));
  const used = new Set([onto, ...ledges, ...fallers.map(({ spell }) => spell?.onto)]);
  return Object.entries(materials)
    .filter(([material]) => used.has(material))
    .map(([material, kind]) => ({
      clause: 'material',
      basis: 'house',
      text: `The material ${material} counts as ${kind}.`,
    }));
}

function readingUnder({ rulings, materials }: Rules): Reading {
  return startReading(rulings.metres as Metres, Object.keys(materials));
}

/** Checks a question's options, whose lengths and materials are read as the scene's are. */
export function readOptions<F extends Fields>(fields: F, options: unknown, { rules }: CheckedScene): Checked<F> {
  return readAll(fields, options, readingUnder(rules));
}

/** Checks a list of creatures apart from any fall. Faults lie under `keys`. */
export function checkCreatures(creatures: unknown, rules: RulesInput, keys: readonly string[]): readonly Faller[] {
  const defaults = defaultsFor(rulesetOf(rules));
  const reading = readingUnder(defaults.rules);
  const checked = readField(defaults.fields.scene.fallers as Field, creatures, keys, reading);
  refuseIfAny(reading.issues);
  return checked as Faller[];
}

/** Called as long work goes on, with the share that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

export interface WorkOptions {
  readonly onProgress?: OnProgress | undefined;
}

export const WORK_FIELDS = {
  onProgress: other<OnProgress, OnProgress>(
    { label: 'Progress', help: 'Called with the share that is done.' },
    (value) =>
      typeof value === 'function' ? (value as OnProgress) : new Problem(`${quote(value)} is not a function.`),
  ),
};
