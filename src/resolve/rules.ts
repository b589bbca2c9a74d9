import type { Basis } from '../engine/results.ts';
import { COMMON_CLAUSES, type Rules, type Ruleset } from '../engine/ruleset.ts';
import { inside, refuse } from '../input/errors.ts';
import type { Fields } from '../input/field.ts';
import { MATERIALS, SURFACE_CLASSES } from '../input/materials.ts';
import { unknownName } from '../input/names.ts';
import { isGroup } from '../input/raw.ts';
import { findRuleset, RULESETS, type RulesetName, unknownRuleset } from '../rulesets/built-in.ts';
import { type HouseRuleInput, houseRule } from '../rulesets/house/house-rule.ts';
import {
  defaultRulings,
  parametersOf,
  rulingFields,
  rulingsOf,
  type SceneFields,
  sceneFieldsOf,
} from '../rulesets/inputs.ts';
import { THING_FIELDS } from '../scene/scene.ts';

/** A built-in ruleset's name, a house rule, or a ruleset written in TypeScript. */
export type RulesInput = RulesetName | HouseRuleInput | Ruleset;

const RULESET_KEYS = {
  name: 'string',
  uses: 'list',
  conditions: 'list',
  clauses: 'object',
  curve: 'object',
  health: 'function',
};

export function rulesetOf(rules: unknown): Ruleset {
  if (!isGroup(rules)) return findRuleset(rules) ?? refuse(['rules'], unknownRuleset(rules));
  if (typeof rules.plan !== 'function') return inside(['rules'], () => houseRule(rules as unknown as HouseRuleInput));
  for (const [key, type] of Object.entries(RULESET_KEYS)) {
    const value = rules[key];
    if (!value || (Array.isArray(value) ? 'list' : typeof value) !== type)
      refuse(['rules', key], `A ruleset needs "${key}". Make one with defineRuleset.`);
  }
  return rules as unknown as Ruleset;
}

/** What every scene under one ruleset needs, before the scene has its say. */
export interface RulesetDefaults {
  readonly rules: Rules;
  readonly fields: SceneFields;
  /** Other rulesets' rulings are known too, so that one scene can be resolved under any of them. */
  readonly rulingFields: Fields;
  readonly materialNames: readonly string[];
  /** The keys and kinds that have an effect under it. */
  readonly used: ReadonlySet<string>;
  readonly basisOf: (clause: string) => Basis;
}

/** The rules that hold under every ruleset use these. */
// biome-ignore format: grouped by topic
const ALWAYS_USED = [
  'format', 'rules', 'rulings', 'height', 'onto', 'extra', 'onTheWay', 'checks', 'fallers', 'bystanders',
  'kind', 'after', 'name', 'id', 'stops', 'effect', 'count', 'rope',
  'hp', 'maxHp', 'tempHp', 'helpless', 'dead', 'floats',
  'shorterBy', 'weakness', 'resistance', 'resistant', 'vulnerable', 'immune',
  'features', 'immuneTo', 'resistantTo', 'vulnerableTo', 'resistanceTo', 'weaknessTo',
];

const knownDefaults = new WeakMap<Ruleset, RulesetDefaults>();

export function defaultsFor(ruleset: Ruleset): RulesetDefaults {
  let defaults = knownDefaults.get(ruleset);
  if (!defaults) {
    const { house, curve, uses, inputs } = ruleset;
    checkNames(ruleset);
    const materials = { ...MATERIALS, ...house?.materials };
    const rules = {
      ruleset,
      rulings: defaultRulings(ruleset),
      parameters: parametersOf(ruleset),
      curve: house?.curve ?? curve,
      materials,
    };
    const choices = [
      ...(uses.includes('handhold') ? ['handholds'] : []),
      ...(uses.includes('spell') ? ['cast', 'castAfter'] : []),
      ...(ruleset.reactions ? ['reaction'] : []),
    ];
    defaults = {
      rules,
      fields: sceneFieldsOf(ruleset),
      rulingFields: Object.assign({}, ...[...RULESETS, ruleset].map(rulingFields)),
      materialNames: Object.keys(materials),
      used: new Set([...ALWAYS_USED, ...uses, ...choices, ...Object.keys({ ...inputs?.scene, ...inputs?.faller })]),
      basisOf: basisUnder(rules),
    };
    knownDefaults.set(ruleset, defaults);
  }
  return defaults;
}

function clausesOf(ruleset: Ruleset): Record<string, Basis> {
  return { ...COMMON_CLAUSES, ...ruleset.clauses };
}

function checkNames(ruleset: Ruleset): void {
  const { inputs, helplessFrom, conditions } = ruleset;
  for (const [side, fields] of Object.entries(inputs ?? {})) {
    for (const [key, field] of Object.entries(fields ?? {})) {
      if (!isGroup(field) || typeof field.kind !== 'string')
        refuse(['rules', 'inputs', side, key], 'This is not an input. Make one with input.number or its like.');
    }
  }
  if (helplessFrom !== undefined && !conditions.includes(helplessFrom))
    refuse(['rules', 'helplessFrom'], unknownName(helplessFrom, 'condition', conditions));
  const { scene, faller } = sceneFieldsOf(ruleset);
  const facts = Object.keys({ ...scene, ...faller, ...THING_FIELDS, ...THING_FIELDS.handhold });
  facts.push(...SURFACE_CLASSES, 'halfDistance');
  for (const [key, names] of [
    ['uses', ruleset.uses],
    ['leftToTable', Object.keys(ruleset.leftToTable ?? {})],
  ] as const) {
    const unknown = names.find((name) => !facts.includes(name));
    if (unknown !== undefined) refuse(['rules', key], unknownName(unknown, 'fact of a scene', facts));
  }
  const clauses = clausesOf(ruleset);
  for (const side of ['rulings', 'parameters'] as const) {
    for (const [key, { clauses: named = [] }] of Object.entries(ruleset[side] ?? {})) {
      const unknown = named.find((clause: string) => !Object.hasOwn(clauses, clause));
      if (unknown !== undefined)
        refuse(['rules', side, key, 'clauses'], unknownName(unknown, 'clause', Object.keys(clauses)));
    }
  }
}

/** The basis of each clause. One that a house rule changes is the house's. */
export function basesUnder({ ruleset, rulings }: Rules): Record<string, Basis> {
  const bases = clausesOf(ruleset);
  const changed = [...(ruleset.house?.clauses ?? [])];
  for (const [name, value] of Object.entries(ruleset.house?.rulings ?? {})) {
    const ruling = rulingsOf(ruleset)[name];
    if (ruling && value === rulings[name] && value !== ruling.options[0]) changed.push(...ruling.clauses);
  }
  for (const clause of changed) bases[clause] = 'house';
  return bases;
}

export function basisUnder(rules: Rules): (clause: string) => Basis {
  const bases = new Map(Object.entries(basesUnder(rules)));
  return (clause) =>
    bases.get(clause) ?? refuse(['rules', 'clauses'], unknownName(clause, 'clause', [...bases.keys()]));
}
