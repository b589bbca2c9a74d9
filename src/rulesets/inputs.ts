import type { Ruleset, Rulings } from '../engine/ruleset.ts';
import { defaultsOf, type Fields, mapValues } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { choice, FILE_FIELDS, length, number, other } from '../input/values.ts';
import { fallerFields } from '../scene/creature.ts';
import { worldFields } from '../scene/scene.ts';
import { capitalized, spaced } from '../text/words.ts';
import { DEFAULT_RULESET, RULESETS } from './built-in.ts';

/** Rulings that every ruleset has. */
const COMMON_RULINGS = {
  metres: { options: ['game', 'exact'], about: 'Whether 3 m is 10 ft, or a foot is 0.3048 m.', clauses: ['units'] },
} as const satisfies Rulings;

export function rulingsOf(ruleset: Ruleset): Rulings {
  return { ...ruleset.rulings, ...COMMON_RULINGS };
}

/** Each ruling's value before a scene has its say. */
export function defaultRulings(ruleset: Ruleset): Record<string, string> {
  return { ...mapValues(rulingsOf(ruleset), ({ options }) => options[0]), ...ruleset.house?.rulings };
}

export function parametersOf(ruleset: Ruleset): Record<string, number> {
  return { ...mapValues(ruleset.parameters ?? {}, ({ value }) => value), ...ruleset.house?.parameters };
}

export function rulingFields(ruleset: Ruleset): Fields {
  const defaults = defaultRulings(ruleset);
  return mapValues(rulingsOf(ruleset), ({ label, about, options }, name) =>
    choice({ label: label ?? capitalized(spaced(name)), help: about, default: defaults[name] }, options),
  );
}

/** A ruling and one of its options as a person says them, such as "Natural 20: can pass". */
export function rulingWords(ruleset: Ruleset, name: string, option: string): string {
  const { label = capitalized(spaced(name)), words } = rulingsOf(ruleset)[name] ?? {};
  return `${label}: ${words?.[option] ?? spaced(option)}`;
}

export function parameterFields(ruleset: Ruleset): Fields {
  const defaults = parametersOf(ruleset);
  return mapValues(ruleset.parameters ?? {}, ({ about: help, isLength, min = 0, max = LIMITS.bonus }, label) => {
    const about = { label, help, default: defaults[label] };
    return isLength ? length(about) : number(about, { min, max });
  });
}

/** Every key of a scene. Those of all rulesets are known, so that one scene can be resolved under any of them. */
export interface SceneFields {
  readonly scene: Fields;
  /** The same, for a question that needs no height. */
  readonly withoutHeight: Fields;
  readonly faller: Fields;
  readonly sceneDefaults: Readonly<Record<string, unknown>>;
  readonly fallerDefaults: Readonly<Record<string, unknown>>;
}

const readEarlier = (value: unknown): unknown => value;

function sceneFieldsFor(rulesets: readonly Ruleset[]): SceneFields {
  const own = (side: 'faller' | 'scene'): Fields => Object.assign({}, ...rulesets.map(({ inputs }) => inputs?.[side]));
  const faller = fallerFields(own('faller'), [
    ...new Set(rulesets.flatMap(({ reactionNames = {} }) => Object.keys(reactionNames))),
  ]);
  const world = worldFields(own('scene'), faller);
  const scene: Fields = {
    ...FILE_FIELDS,
    ...world,
    rules: other(
      { label: 'Rules', help: "A ruleset's name or a house rule.", default: DEFAULT_RULESET.name },
      readEarlier,
    ),
    rulings: other({ label: 'Rulings', help: 'Choices where the rule text is silent.' }, readEarlier),
  };
  const withoutHeight = { ...scene, height: { ...scene.height, required: false } } as Fields;
  // Each has every key already, since adding one to a copy is slow.
  const fallerDefaults = { ...defaultsOf(faller), featureRows: [], label: '', given: undefined, health: undefined };
  const sceneDefaults = { ...defaultsOf(scene), given: undefined };
  return { scene, withoutHeight, faller, sceneDefaults, fallerDefaults };
}

let builtInFields: SceneFields | undefined;

/** The keys of the built-in rulesets, and of this one if it has more. */
export function sceneFieldsOf(ruleset?: Ruleset): SceneFields {
  const isKnown = RULESETS.some(
    ({ inputs, reactionNames }) => inputs === ruleset?.inputs && reactionNames === ruleset?.reactionNames,
  );
  if (ruleset && !isKnown && (ruleset.inputs || ruleset.reactionNames)) return sceneFieldsFor([...RULESETS, ruleset]);
  builtInFields ??= sceneFieldsFor(RULESETS);
  return builtInFields;
}
