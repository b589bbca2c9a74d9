import type { Basis } from '../engine/results.ts';
import { conditionsOf } from '../engine/ruleset.ts';
import { type CollectionField, type Field, type Fields, type GroupField, mapValues } from '../input/field.ts';
import type { SurfaceClass } from '../input/materials.ts';
import { basesUnder, defaultsFor, type RulesInput, rulesetOf } from '../resolve/rules.ts';
import { RULESETS } from '../rulesets/built-in.ts';
import { parameterFields, rulingFields, rulingsOf, sceneFieldsOf } from '../rulesets/inputs.ts';
import { effectOf, type Feature } from '../scene/feature.ts';
import { THING_FIELDS } from '../scene/scene.ts';

/** One thing that can be given, with all that a form or a help text needs. */
export interface Input {
  key: string;
  kind: Field['kind'];
  label: string;
  help: string;
  required?: boolean;
  /** What holds when it is not given. */
  default?: string | number | boolean;
  /** It is something that a faller decides, as advice does. */
  isChoice?: boolean;
  min?: number;
  max?: number;
  options?: string[];
  /** How a person says each option of a ruling, where its name does not do. */
  words?: Record<string, string>;
  /** The keys of a group, or of each item of a collection. */
  inputs?: Input[];
}

export interface SceneInputs {
  scene: Input[];
  faller: Input[];
  things: Record<string, Input[]>;
  /** The keys of one of the GM's checks. */
  check: Input[];
}

/** One row of a game's table of features. */
export interface FeatureDescription {
  name: string;
  /** Other names that it is typed as. */
  aliases: string[];
  /** What it does to a fall, such as "half damage, lands upright". */
  effect: string;
  /** The book that it comes from. */
  source?: string;
  /** It is a spell or a state, which counts only while it lasts. Having it on a sheet is not enough. */
  isTemporary?: boolean;
}

export interface RulesDescription {
  name: string;
  title: string;
  extends?: string;
  /** The mildest first. */
  conditions: string[];
  /** Only what the ruleset has a rule for. */
  inputs: SceneInputs;
  materials: Record<string, SurfaceClass>;
  features: FeatureDescription[];
  /** The type of a fall's damage, if it has one. */
  damageType?: string;
  /** The skills whose check takes no DC. */
  skillsWithoutDc: string[];
  /** What the game calls a bonus, where that is not its key. */
  skillNames: Record<string, string>;
  rulings: Input[];
  /** What a house rule can change, beside the damage curve. */
  parameters: Input[];
  clauses: Record<string, Basis>;
}

export function listRulesets(): { name: string; title: string }[] {
  return RULESETS.map(({ name, title }) => ({ name, title }));
}

/** A ruleset's inputs, materials and rulings, with their defaults. */
export function describeRules(rules: RulesInput): RulesDescription {
  const ruleset = rulesetOf(rules);
  const { name, title, house, features = [], damageType, skillsWithoutDc = [] } = ruleset;
  const defaults = defaultsFor(ruleset).rules;
  return {
    name,
    title,
    ...(house?.extends && { extends: house.extends }),
    conditions: conditionsOf(ruleset),
    inputs: sceneInputs(ruleset),
    materials: { ...defaults.materials },
    features: features.map(describeFeature),
    ...(damageType && { damageType }),
    skillsWithoutDc: [...skillsWithoutDc],
    skillNames: { ...ruleset.skillNames },
    rulings: inputsOf(rulingFields(ruleset)).map((input) => ({
      ...input,
      words: { ...rulingsOf(ruleset)[input.key]?.words },
    })),
    parameters: inputsOf(parameterFields(ruleset)),
    clauses: basesUnder(defaults),
  };
}

function describeFeature(feature: Feature): FeatureDescription {
  const { name, aliases = [], source, isTemporary } = feature;
  const effect = effectOf(feature);
  return { name, aliases: [...aliases], effect, ...(source && { source }), ...(isTemporary && { isTemporary }) };
}

/** These have their own places in a description, or none. */
const NOT_FACTS = ['format', '$schema', 'rules', 'rulings', 'onTheWay', 'checks', 'fallers', 'bystanders'];

/** Every input of a scene, or only those that can matter under one ruleset. */
export function sceneInputs(rules?: RulesInput): SceneInputs {
  const defaults = rules === undefined ? undefined : defaultsFor(rulesetOf(rules));
  const { scene, faller } = defaults?.fields ?? sceneFieldsOf();
  // A GM's check can call for any bonus, and a ledge can stop a fall in any game.
  const isUsed = (key: string, field?: Field): boolean =>
    !defaults || defaults.used.has(key) || field?.role === 'bonus' || key === 'dex' || key === 'ledge';
  const used = (fields: Fields): Input[] =>
    inputsOf(fields).filter(({ key }) => isUsed(key, fields[key]) && !NOT_FACTS.includes(key));
  const things = Object.entries(mapValues<Fields, Input[]>(THING_FIELDS, used)).filter(([kind]) => isUsed(kind));
  const withUsedKeys = (input: Input): Input =>
    input.inputs && ['allies', 'landsOn'].includes(input.key)
      ? { ...input, inputs: input.inputs.filter(({ key }) => isUsed(key, faller[key])) }
      : input;
  const check = ((scene.checks as CollectionField).item as GroupField).fields;
  return {
    scene: used(scene),
    faller: used(faller).map(withUsedKeys),
    things: Object.fromEntries(things),
    check: inputsOf(check),
  };
}

function inputsOf(fields: Fields, listed = Object.keys(fields)): Input[] {
  return listed.flatMap((key) => {
    const field = fields[key];
    if (!field || field.role === 'hidden') return [];
    const { kind, label, help, required, role } = field;
    const group = 'item' in field ? field.item : field;
    return {
      key,
      kind,
      label,
      help,
      ...(required && { required }),
      ...(field.default !== undefined && { default: field.default }),
      ...(role === 'choice' && { isChoice: true }),
      ...(field.kind === 'number' && { min: field.min, max: field.max }),
      ...('options' in field && field.options && { options: [...field.options] }),
      ...(group.kind === 'group' && { inputs: inputsOf(group.fields, group.listed?.slice()) }),
    };
  });
}
