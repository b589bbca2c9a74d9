import { type CollectionField, type Field, type Fields, group, mapValues } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { MATERIALS } from '../input/materials.ts';
import { PARTY_FIELDS } from '../party/party.ts';
import { defaultsFor, type RulesInput, rulesetOf } from '../resolve/rules.ts';
import { DEFAULT_RULESET, RULESET_NAMES, RULESETS } from '../rulesets/built-in.ts';
import { houseRuleFields } from '../rulesets/house/house-rule.ts';

export type JsonSchema = Record<string, unknown>;

/** JSON Schemas for editors. They describe the usual spelling; Plummet itself reads more. `ownRules` adds an outside ruleset's inputs. */
export function jsonSchemas(
  ownRules: RulesInput = DEFAULT_RULESET,
): Record<'scene' | 'party' | 'house-rule', JsonSchema> {
  const file = (title: string, schema: JsonSchema): JsonSchema => ({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    ...schema,
  });
  const { fields, rulingFields } = defaultsFor(rulesetOf(ownRules));
  const rulings = group(fields.scene.rulings as Field, rulingFields);
  const creature = objectOf(fields.faller, {
    hp: { type: ['integer', 'string'] },
    handholds: { type: ['array', 'string', 'number'] },
  });
  const creatures = { type: 'array', items: { $ref: '#/definitions/creature' }, maxItems: LIMITS.fallers };
  const member = withProperties(creature, { id: { type: 'string' }, wounds: { type: 'object' } });
  const log = { type: 'array', items: { type: 'object' } };
  const rules = { anyOf: [{ enum: RULESET_NAMES }, { type: ['string', 'object'] }] };
  const settingsByBase = RULESETS.map((base) => {
    const { rulings, parameters } = houseRuleFields([base]) as Record<'rulings' | 'parameters', Field>;
    return {
      if: { properties: { extends: { const: base.name } }, required: ['extends'] },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: { properties: { rulings: schemaOf(rulings), parameters: schemaOf(parameters) } },
    };
  });
  return {
    scene: file('Plummet scene', {
      ...objectOf({ ...fields.scene, rulings }, { rules, fallers: creatures, bystanders: creatures }),
      definitions: { creature },
    }),
    party: file('Plummet party', {
      ...objectOf({ ...PARTY_FIELDS, rulings }, { rules, fallers: creatures, log }),
      required: ['fallers'],
      definitions: { creature: member },
    }),
    'house-rule': file('Plummet house rule', {
      ...objectOf(houseRuleFields(), { rulings: {}, parameters: {} }),
      allOf: settingsByBase,
    }),
  };
}

function objectOf(fields: Fields, shapes: Record<string, JsonSchema> = {}): JsonSchema {
  const required = Object.keys(fields).filter((key) => fields[key]?.required);
  const properties = mapValues(fields, (field, key) => schemaOf(field, shapes[key]));
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

function schemaOf(field: Field, shape = shapeOf(field)): JsonSchema {
  return { description: field.help, ...shape, ...(field.default !== undefined && { default: field.default }) };
}

function shapeOf(field: Field): JsonSchema {
  switch (field.kind) {
    case 'group':
      if (!field.listed) return objectOf(field.fields);
      return {
        ...objectOf(Object.fromEntries(field.listed.map((key) => [key, field.fields[key] as Field]))),
        additionalProperties: true,
      };
    case 'variant':
      return { oneOf: Object.entries(field.kinds).map(variantOf) };
    case 'list':
      return { type: 'array', items: schemaOf(field.item), maxItems: field.max };
    case 'named':
      return { type: 'object', additionalProperties: schemaOf(field.item), maxProperties: field.max };
    case 'length':
      return { type: ['number', 'string'], minimum: 0 };
    case 'number':
      return { type: field.whole ? 'integer' : 'number', minimum: field.min, maximum: field.max };
    case 'flag':
      return { enum: [true, false, 'yes', 'no'] };
    case 'choice':
      return { enum: field.options };
    case 'material':
      return { anyOf: [{ enum: Object.keys(MATERIALS) }, { type: 'string' }] };
    case 'text':
      return { type: 'string' };
    case 'other':
      return field.longForm
        ? { anyOf: [TEXT_OR_NUMBER, shapeOf(field.longForm), ...itemOf(field.longForm)] }
        : TEXT_OR_NUMBER;
  }
}

const TEXT_OR_NUMBER = { type: ['string', 'integer'] };

/** A list of one group may be written as that group. */
function itemOf({ item }: CollectionField): JsonSchema[] {
  return item.kind === 'group' ? [shapeOf(item)] : [];
}

function variantOf([kind, fields]: [string, Fields]): JsonSchema {
  return withProperties(objectOf(fields), { kind: { const: kind } });
}

function withProperties({ properties, ...rest }: JsonSchema, more: JsonSchema): JsonSchema {
  return { ...rest, properties: { ...(properties as JsonSchema), ...more } };
}
