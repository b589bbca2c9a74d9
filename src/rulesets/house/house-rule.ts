import type { Curve } from '../../engine/curve.ts';
import type { Fact, House, Ruleset } from '../../engine/ruleset.ts';
import { issueAt, PlummetError, Problem, refuseIfAny } from '../../input/errors.ts';
import {
  type Checked,
  type Field,
  type Fields,
  type Given,
  group,
  list,
  named,
  type Reading,
  required,
} from '../../input/field.ts';
import { LIMITS } from '../../input/limits.ts';
import { MATERIALS, SURFACE_CLASSES, type SurfaceClass } from '../../input/materials.ts';
import { findName, nameKey } from '../../input/names.ts';
import { frozenCopy, peek } from '../../input/raw.ts';
import { readFields, startReading } from '../../input/read.ts';
import { choice, FILE_FIELDS, text, type Value } from '../../input/values.ts';
import { FEATURE_FIELDS, type Feature, findFeature } from '../../scene/feature.ts';
import { checkGmChecks, faultIn, type GmCheckInput } from '../../scene/gm-check.ts';
import { findRuleset, RULESET_NAMES, RULESETS, type RulesetName, unknownRuleset } from '../built-in.ts';
import { defaultRulings, parameterFields, parametersOf, rulingFields, sceneFieldsOf } from '../inputs.ts';
import { changeCurve, DAMAGE_FIELDS } from './curve.ts';
import { noBase } from './no-base.ts';

const MAX_MATERIALS = 200;

const OWN_FIELDS = {
  $schema: FILE_FIELDS.$schema,
  format: required(FILE_FIELDS.format),
  name: text({ label: 'Name', help: 'What results call these rules.' }),
  description: text({ label: 'Description', help: 'One line that says what it changes.' }),
  extends: {
    ...choice({ label: 'Extends', help: 'The built-in ruleset that it changes, if any.' }, RULESET_NAMES),
    read: (value: unknown) => findRuleset(value)?.name ?? new Problem(unknownRuleset(value)),
  } as Value<RulesetName, string>,
  damage: group({ label: 'Damage', help: 'Changes to the damage curve and its caps.' }, DAMAGE_FIELDS),
  materials: named(
    { label: 'Materials', help: 'Materials and their classes, such as { moss: soft }.' },
    choice({ label: 'Class', help: 'The class of surface.' }, SURFACE_CLASSES),
    MAX_MATERIALS,
  ),
  features: list(
    { label: 'Features', help: "Rows to add to the game's table of features. One of the same name is replaced." },
    group({ label: 'Feature', help: 'A name, and what it does to a fall.' }, FEATURE_FIELDS),
    LIMITS.things,
  ),
};

interface Settings {
  checks?: readonly GmCheckInput[];
  rulings?: Record<string, string>;
  parameters?: Record<string, number | string>;
}

export type HouseRuleInput = Given<typeof OWN_FIELDS> & Settings;

/** The keys of a house rule that extends one of these rulesets. */
export function houseRuleFields(bases: readonly Ruleset[] = RULESETS): Fields {
  const merged = (fieldsOf: (base: Ruleset) => Fields): Fields => Object.assign({}, ...bases.map(fieldsOf));
  return {
    ...OWN_FIELDS,
    checks: sceneFieldsOf().scene.checks as Field,
    rulings: group({ label: 'Rulings', help: "New defaults for the base's rulings." }, merged(rulingFields)),
    parameters: group(
      { label: 'Parameters', help: "New values for the base's DCs, limits and thresholds." },
      merged(parameterFields),
    ),
  };
}

/** Checks a house rule and makes a ruleset of it, to be given as a scene's `rules`. */
export function houseRule(input: HouseRuleInput): Ruleset {
  const baseName = peek(input, 'extends');
  const base: Ruleset | undefined = baseName === undefined ? noBase : findRuleset(baseName);
  const metres = peek(peek(input, 'rulings'), 'metres');
  const reading = startReading(typeof metres === 'string' && nameKey(metres) === 'exact' ? 'exact' : 'game');
  const fields = houseRuleFields(base ? [base] : RULESETS);
  const file = readFields(fields, input, [], reading) as Partial<Checked<typeof OWN_FIELDS>> &
    Pick<Partial<House>, 'rulings' | 'parameters' | 'checks'>;
  if (!base) throw new PlummetError(reading.issues);

  const { rulings = {}, parameters = {}, checks = [] } = file;
  checkGmChecks(checks, reading);
  const features = withRows(base.features ?? [], file.features ?? [], reading);
  const curve = changeCurve(base.curve, file.damage ?? {}, reading);
  const materials = Object.fromEntries(
    Object.entries(file.materials ?? {}).map(([name, kind]) => [findName(name, Object.keys(MATERIALS)) ?? name, kind]),
  );
  const rules = {
    rulings: { ...defaultRulings(base), ...rulings },
    parameters: { ...parametersOf(base), ...parameters },
    materials: { ...MATERIALS, ...materials },
    curve,
    ruleset: base,
  };
  for (const [key, message] of base.conflicts?.(rules) ?? []) reading.issues.push(issueAt(key.split('.'), message));
  refuseIfAny(reading.issues);

  const clauses = Object.entries(base.parameters ?? {}).flatMap(([name, { value, clauses }]) =>
    rules.parameters[name] === value ? [] : clauses,
  );
  const hasBase = base !== noBase;
  const house: House = {
    extends: hasBase ? base.name : undefined,
    curve,
    materials,
    rulings,
    parameters,
    checks,
    cap: file.damage?.maxDamage === undefined ? undefined : curve.maxDamage,
    clauses: [
      ...clauses,
      ...curveClauses(base.curve, curve),
      ...(file.damage?.maxDamage === undefined ? [] : ['whole-fall-cap']),
    ],
  };
  return Object.freeze({
    ...base,
    name: file.name ?? (hasBase ? `${base.name} (house rule)` : base.name),
    title: file.description ?? (hasBase ? `A house rule on ${base.name}` : base.title),
    uses: [...new Set([...base.uses, ...columnsOf(curve)])],
    features,
    house: frozenCopy(house),
  });
}

/** A row that replaces another keeps its place, its other names and the key that stands for it. */
function withRows(table: readonly Feature[], rows: readonly Feature[], reading: Reading): Feature[] {
  for (const row of rows) {
    if (row.ifAble && row.floats)
      faultIn(row, ['ifAble'], '"floats" always counts. Leave out ifAble, or use unhurt.', reading);
  }
  const own = rows.map((row) => ({ ...row, clause: 'house-feature' }));
  const kept = table.map((row) => {
    const replacement = findFeature(row.name, own);
    return replacement ? { aliases: row.aliases, sets: row.sets, ...replacement } : row;
  });
  return [...own.filter(({ name }) => !kept.some((row) => row.name === name)), ...kept];
}

function columnsOf(curve: Curve): Fact[] {
  const isColumn = (kind: SurfaceClass): kind is Exclude<SurfaceClass, 'firm'> =>
    kind !== 'firm' && curve.shape === 'table' && curve.bands.some((band) => band[kind]);
  return SURFACE_CLASSES.filter(isColumn);
}

function curveClauses(usual: Curve, curve: Curve): string[] {
  const rate = (of: Curve): string =>
    JSON.stringify([
      of.from ?? 0,
      of.shape === 'table' ? of.bands : [of.shape, of.each, of.every, of.beyond ?? 0, of.round ?? 'down'],
    ]);
  const isRecapped = usual.maxDice !== curve.maxDice || usual.maxDamage !== curve.maxDamage;
  return [...(rate(usual) === rate(curve) ? [] : ['damage']), ...(isRecapped ? ['cap', 'whole-fall-cap'] : [])];
}
