import { bonus, choice, flag, length, number, text } from './input/values.ts';

export { type Advice, type AdviceOption, advise, type FallerAdvice } from './analysis/advise.ts';
export type { TableCell } from './analysis/by-height.ts';
export type { Choice } from './analysis/choices.ts';
export { type CompareOptions, type Comparison, compare, type Variant } from './analysis/compare.ts';
export {
  describeRules,
  type FeatureDescription,
  type Input,
  listRulesets,
  type RulesDescription,
  type SceneInputs,
  sceneInputs,
} from './analysis/describe-rules.ts';
export type { Differences } from './analysis/differences.ts';
export {
  type FallerSafeHeight,
  type SafeHeightOptions,
  type SafeHeightResult,
  safeHeight,
} from './analysis/safe-height.ts';
export { type TableOptions, type TableResult, type TableRow, table } from './analysis/table.ts';
export type { Amount, Dice } from './dice/pool.ts';
export type { Check, Narrator, Place, RollName, RollRequest } from './engine/check.ts';
export type { Creature } from './engine/creature.ts';
export { amountAt, type Band, type Curve, type Rounding, type StepCurve, type TableCurve } from './engine/curve.ts';
export type { Tally, Threshold } from './engine/health.ts';
export type { Adjustment, Conversion, Impact, Pool, Share } from './engine/impact.ts';
export type * from './engine/leg.ts';
export type { Formula, Notation } from './engine/notation.ts';
export { chanceOfOrWorse } from './engine/ranking.ts';
export type * from './engine/results.ts';
export type * from './engine/ruleset.ts';
export type { BlowRule, HealthRules, HitPoints } from './engine/ruleset.ts';
export { defineRuleset } from './engine/ruleset.ts';
export type { Aftermath, Details, Ending, Outcome, OwnDetails, Referee, Stage, TimeMark } from './engine/stage.ts';
export {
  type Answer,
  type Evening,
  type Reply,
  type RespondOptions,
  type RolledFall,
  respond,
} from './evening/respond.ts';
export { damageFor, halving, impactOf, shorten } from './every-game/damage.ts';
export {
  caughtAt,
  type Handhold,
  type Landing,
  type LegRules,
  type Moment,
  stagesAlong,
} from './every-game/legs.ts';
export { type Occasion, type SkillOption, skillCheck } from './every-game/skill-check.ts';
export { type Issue, type Keys, PlummetError } from './input/errors.ts';
export type { About, Field, Fields } from './input/field.ts';
export { LIMITS } from './input/limits.ts';
export type { MaterialName, Materials, SurfaceClass } from './input/materials.ts';
export type { NumberRange } from './input/values.ts';
export * from './line/index.ts';
export * from './party/index.ts';
export { type ActionResult, canAct } from './resolve/can-act.ts';
export {
  type OnProgress,
  type OpenSceneInput,
  parseScene,
  type Scene,
  type SceneInput,
  type WorkOptions,
} from './resolve/checked-scene.ts';
export { formatDice, parseAnswer, parseDice, rollFor } from './resolve/given-dice.ts';
export { odds } from './resolve/odds.ts';
export { type FallerPreview, type Preview, preview } from './resolve/preview.ts';
export { type RollOptions, roll } from './resolve/roll.ts';
export type { RulesInput } from './resolve/rules.ts';
export type { RulesetName } from './rulesets/built-in.ts';
export { type HouseRuleInput, houseRule } from './rulesets/house/house-rule.ts';
export type { Faller, FallerInput, Intent, Spell } from './scene/creature.ts';
export { DAMAGE_TYPES } from './scene/damage-types.ts';
export { type ExtraInput, type ExtraPart, extraText, extraWords } from './scene/extra.ts';
export { type Feature, findFeature } from './scene/feature.ts';
export type { Cause, GmCheck, GmCheckInput, Thing } from './scene/scene.ts';

/** Makes the keys that a ruleset declares under `inputs`. */
export const input = { bonus, choice, flag, length, number, text };
