import { describeRules, type Input, type RulesDescription, sceneInputs } from '../analysis/describe-rules.ts';
import type { Materials } from '../input/materials.ts';
import type { RulesInput } from '../resolve/rules.ts';
import { DEFAULT_RULESET } from '../rulesets/built-in.ts';
import { spelling } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

/** What the rules in force bring to a line. */
export interface RulesWords {
  /** Their materials, their rulings, and each input by its key and by its label. */
  readonly vocabulary: Vocabulary;
  readonly materials: Materials;
  /** The ruling on metres, unless the table has its own. */
  readonly metres: unknown;
  /** Whether the game has a Dexterity check that takes no DC. */
  readonly hasDexterityCheck: boolean;
  readonly sceneInputs: readonly Input[];
  readonly fallerInputs: readonly Input[];
}

/** Only built-in rules are kept, since a house rule's data may change between two lines. */
const byName = new Map<unknown, RulesWords>();

export function rulesWords(rules: RulesInput = DEFAULT_RULESET.name): RulesWords {
  const kept = byName.get(rules);
  if (kept) return kept;
  const description = describeRules(rules);
  // Every built-in input may be given under any rules, and an outside ruleset adds its own.
  const builtIn = sceneInputs();
  const [scene, faller] = (['scene', 'faller'] as const).map((side) => [
    ...builtIn[side],
    ...description.inputs[side].filter(({ key }) => !builtIn[side].some((input) => input.key === key)),
  ]) as [Input[], Input[]];
  const words = {
    vocabulary: vocabularyOf(description, scene, faller),
    materials: description.materials,
    metres: description.rulings.find(({ key }) => key === 'metres')?.default,
    hasDexterityCheck: 'dexterity-check' in description.clauses,
    sceneInputs: scene,
    fallerInputs: faller,
  };
  if (rules === description.name) byName.set(rules, words);
  return words;
}

/** These have phrases of their own in the grammar, or would be misread in a sentence. */
const NOT_BY_KEY = `name height depth slope trees hazards extra onto terrain during intent cause besideWall rope count
  monkLevel cast handholds`.split(/\s+/);

function vocabularyOf(
  { materials, rulings }: RulesDescription,
  scene: readonly Input[],
  faller: readonly Input[],
): Vocabulary {
  const words = new Vocabulary();
  for (const material of Object.keys(materials)) words.add('material', spelling(material), material);
  for (const { key, options = [] } of rulings) {
    for (const phrase of spellingsOf(key)) {
      words.add('rulingKey', phrase, key);
      addOptions(words, 'ruling', phrase, key, options);
    }
  }
  for (const input of [...scene, ...faller]) {
    const { key, kind, label, options = [] } = input;
    if (NOT_BY_KEY.includes(key)) continue;
    const place = scene.includes(input) ? `scene.${key}` : key;
    for (const phrase of new Set([...spellingsOf(key), spelling(label)])) {
      if (kind === 'choice') addOptions(words, 'choice', phrase, place, options);
      else words.add(`${kind}Key`, phrase, place);
    }
  }
  return words;
}

function addOptions(words: Vocabulary, name: string, phrase: string, key: string, options: readonly string[]): void {
  for (const option of options) {
    for (const form of spellingsOf(option)) {
      for (const between of [' ', ' : ']) words.add(name, phrase + between + form, `${key}=${option}`);
    }
  }
}

/** `maxHp` is typed as "maxhp" or as "max hp". */
function spellingsOf(key: string): string[] {
  return /[A-Z]/.test(key) ? [spelling(key), spelling(key.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))] : [spelling(key)];
}
