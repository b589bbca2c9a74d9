import { describeRules, type Input, type RulesDescription, sceneInputs } from '../analysis/describe-rules.ts';
import { LIMITS } from '../input/limits.ts';
import type { Entries } from '../input/raw.ts';
import type { SceneInput } from '../resolve/checked-scene.ts';
import { type FallerPreview, type Preview, preview } from '../resolve/preview.ts';
import type { RulesInput } from '../resolve/rules.ts';
import { DEFAULT_RULESET } from '../rulesets/built-in.ts';
import { spelling } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

/** A bonus that no default has, so that a check which shows it was rolled with that skill. */
const TRIAL_BONUS = 7;

/** The rules in force, as a line needs them. What their description does not say is found by trying a fall. */
export class Game {
  readonly description: RulesDescription;
  /** The name of the game, or of the one that a house rule changes. */
  readonly base: string;
  /** Their materials, rulings and features, and each input by its key and by its label. */
  readonly vocabulary: Vocabulary;
  /** The scene's and the faller's. Every built-in input may be given under any rules. */
  readonly inputs: readonly Input[];
  private readonly rules: RulesInput;

  constructor(rules: RulesInput) {
    this.rules = rules;
    this.description = describeRules(rules);
    this.base = this.description.extends ?? this.description.name;
    const builtIn = sceneInputs();
    const [scene, faller] = (['scene', 'faller'] as const).map((side) => [
      ...builtIn[side],
      ...this.description.inputs[side].filter(({ key }) => !builtIn[side].some((input) => input.key === key)),
    ]) as [Input[], Input[]];
    this.inputs = [...faller, ...scene];
    this.vocabulary = vocabularyOf(this.description, scene, faller);
  }

  /** The default of a ruling or of a house rule's parameter. */
  setting(name: string): unknown {
    return [...this.description.rulings, ...this.description.parameters].find(({ key }) => key === name)?.default;
  }

  /** Whether the game has a rule for this key of a faller. */
  uses(name: string): boolean {
    return this.description.inputs.faller.some(({ key }) => key === name);
  }

  /** Whether these keys of a scene change the damage of a plain fall. */
  counts(keys: Entries): boolean {
    return this.faller(keys).notation !== this.faller({}).notation;
  }

  /** The DC of the game's own check in such a fall, if there is one and this skill can be rolled for it. */
  ownDc(keys: Entries, skill: string): number | undefined {
    const faller = { [skill]: TRIAL_BONUS, ...(skill !== 'acrobatics' && { catchWith: skill }) };
    const [check] = this.faller({ ...keys, fallers: [faller] }).checks;
    return check?.bonus === TRIAL_BONUS ? check.dc : undefined;
  }

  /** How far a creature falls in that time, if the game says. */
  fallenIn(count: number, unit: string): number | undefined {
    const marks = this.trial({ height: LIMITS.height }).timeMarks;
    if (unit === 'second') return marks.find(({ label }) => label === `${count} s`)?.after;
    const tooFar = marks.findIndex(({ after }) => (this.faller({ height: after }).round ?? 1) > count);
    return marks[tooFar - 1]?.after;
  }

  private faller(keys: Entries): FallerPreview {
    return this.trial(keys).fallers[0] as FallerPreview;
  }

  private trial(keys: Entries): Preview {
    return preview({ rules: this.rules, height: 60, ...keys } as SceneInput);
  }
}

/** Only built-in rules are kept, since a house rule's data may change between two lines. */
const byName = new Map<unknown, Game>();

export function gameOf(rules: RulesInput = DEFAULT_RULESET.name): Game {
  const game = byName.get(rules) ?? new Game(rules);
  if (rules === game.description.name) byName.set(rules, game);
  return game;
}

/** These have phrases of their own in the grammar, or would be misread in a sentence. */
const NOT_BY_KEY =
  `id name height depth slope trees hazards extra onto terrain during intent cause besideWall rope count
  monkLevel cast handholds`.split(/\s+/);

function vocabularyOf(
  { materials, rulings, features }: RulesDescription,
  scene: readonly Input[],
  faller: readonly Input[],
): Vocabulary {
  const words = new Vocabulary();
  for (const material of Object.keys(materials)) words.add('material', spelling(material), material);
  for (const { name, aliases } of features) {
    for (const typed of [name, ...aliases].flatMap((each) => [each, each.replace(/['’()]/g, '')])) {
      words.add('feature', spelling(typed), name);
    }
  }
  for (const { key, options = [] } of rulings) {
    for (const phrase of spellingsOf(key)) addOptions(words, 'ruling', phrase, key, options);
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
