import type { Ruleset } from '../engine/ruleset.ts';
import type { Counter, Field, ValueField } from '../input/field.ts';
import { findName } from '../input/names.ts';
import { type Entries, isEmpty, peek } from '../input/raw.ts';
import { readField, startReading } from '../input/read.ts';
import { sceneFieldsOf } from '../rulesets/inputs.ts';
import { type Faller, hitPointParts } from '../scene/creature.ts';
import { formatNumber } from '../text/words.ts';
import { without, withValues } from './entries.ts';

/** All that a creature carries from one fall to the next. The hit points are absent if none are given or readable. */
export interface CreatureHealth
  extends Readonly<Record<'tempHp' | 'nonlethalTaken' | 'dying' | 'wounded' | 'failedDeathSaves', number>> {
  readonly hp?: number | undefined;
  readonly maxHp?: number | undefined;
  readonly dead: boolean;
}

export type Counters = readonly (Counter & { readonly key: string; readonly field: ValueField })[];

/** Those of every built-in game, since a party may change its game, and those of a ruleset that is code. */
export function countersOf(rules?: unknown): Counters {
  const { faller } = sceneFieldsOf(peek(rules, 'plan') ? (rules as Ruleset) : undefined);
  return Object.entries(faller).flatMap(([key, field]) =>
    field.counter ? { ...field.counter, key, field: field as ValueField } : [],
  );
}

const BUILT_IN = countersOf();

export function healthKeysOf(counters: Counters): string[] {
  return ['hp', 'maxHp', ...counters.map(({ key }) => key), 'dead'];
}

export const HEALTH_KEYS = healthKeysOf(BUILT_IN);

/** Whether a key of a sheet is about hit points or wounds. */
export function isHealthKey(key: string): boolean {
  return findName(key, HEALTH_KEYS) !== undefined;
}

function readAs(field: Field, value: unknown): unknown {
  return value === undefined ? undefined : readField(field, value, [], startReading());
}

/** A sheet's value as a scene would read it, or undefined if a scene would refuse it. */
export function readValue<Key extends keyof Faller>(sheet: unknown, key: Key): Faller[Key] {
  return readAs(sceneFieldsOf().faller[key] as Field, peek(sheet, key)) as Faller[Key];
}

export function countIn(health: CreatureHealth, key: string): number {
  return (health as unknown as Record<string, number>)[key] ?? 0;
}

export function readHealth(sheet: Entries, counters = BUILT_IN): CreatureHealth {
  const [typedHp, typedMax = peek(sheet, 'maxHp')] = hitPointParts(peek(sheet, 'hp'));
  const maxHp = readValue({ maxHp: typedMax }, 'maxHp');
  const hp = typedHp === undefined ? maxHp : readValue({ hp: typedHp }, 'hp');
  return {
    hp,
    maxHp: maxHp ?? (hp !== undefined && hp > 0 ? hp : undefined),
    ...Object.fromEntries(counters.map(({ key, field }) => [key, readAs(field, peek(sheet, key)) ?? 0])),
    dead: readValue(sheet, 'dead') === true,
  } as CreatureHealth;
}

/** The sheet with this health. Only what differs is written, and hit points written as "20/27" stay so. */
export function withHealth(sheet: Entries, changes: Partial<CreatureHealth>, counters = BUILT_IN): Entries {
  const now = readHealth(sheet, counters);
  const { hp, maxHp, ...others } = { ...now, ...changes };
  const values: Entries = {};
  if (hp !== now.hp || maxHp !== now.maxHp) {
    const isFraction = hitPointParts(peek(sheet, 'hp')).length > 1 && hp !== undefined && maxHp !== undefined;
    values.hp = isFraction ? `${hp}/${maxHp}` : hp;
    // Without a maximum, the lower hit points would be taken for it.
    if (peek(sheet, 'maxHp') !== undefined || (!isFraction && hp !== maxHp)) values.maxHp = maxHp;
  }
  const changed = Object.entries(others).filter(([key, value]) => value !== now[key as keyof CreatureHealth]);
  const counts = Object.fromEntries(changed.map(([key, value]) => [key, value || undefined]));
  return withValues(sheet, { ...counts, ...values });
}

function endedByWaking(counters: Counters, value: 0 | undefined): Entries {
  return Object.fromEntries(counters.filter(({ healedBy }) => healedBy === 'waking').map(({ key }) => [key, value]));
}

/** Above 0 hit points nobody is dying, and nobody has more than the maximum. */
export function madePossible(health: CreatureHealth, counters: Counters): CreatureHealth {
  const { hp, maxHp = Infinity } = health;
  return hp === undefined || hp <= 0 ? health : { ...health, hp: Math.min(hp, maxHp), ...endedByWaking(counters, 0) };
}

/**
 * The sheet with values that someone has typed. Hit points alone keep the maximum, or raise it if they are above it,
 * and hit points above 0 belong to a creature that is alive.
 */
export function withTyped(sheet: Entries, typed: Entries, counters = BUILT_IN): Entries {
  const now = readHealth(sheet);
  const typedHp = peek(typed, 'hp');
  // A sheet with only a maximum reads as unhurt, so emptying the hit points of the wounded would heal them.
  const values = isEmpty(typedHp) && now.hp !== now.maxHp ? without(typed, ['hp']) : typed;
  const [, typedMax = peek(values, 'maxHp')] = hitPointParts(typedHp);
  if (typedHp === undefined) {
    const maxHp = readValue(values, 'maxHp');
    if (maxHp === undefined || now.hp === undefined) return withValues(sheet, values);
    const hp = Math.min(now.hp, maxHp);
    const isFraction = hitPointParts(peek(sheet, 'hp')).length > 1;
    return withValues(sheet, { ...((isFraction || hp < now.hp) && { hp }), ...values });
  }
  const { hp } = readHealth(values);
  const maxHp = Math.max(hp ?? 0, now.maxHp ?? 0);
  const needsMax = now.maxHp !== undefined && (hp !== maxHp || peek(sheet, 'maxHp') !== undefined);
  const woken = hp !== undefined && hp > 0 ? { ...endedByWaking(counters, undefined), dead: undefined } : {};
  const implied = { maxHp: typedMax === undefined && needsMax ? maxHp : undefined, ...woken };
  return withValues(withValues(sheet, implied), values);
}

/** Health, perhaps with the condition that a game gives it. */
export type HealthAndCondition = CreatureHealth & { readonly condition?: string | undefined };

export function hitPointsText({ hp, maxHp }: CreatureHealth): string {
  if (hp === undefined) return 'no hit points given';
  return `${formatNumber(hp)}${maxHp === undefined ? '' : ` of ${formatNumber(maxHp)}`} hp`;
}

/** What there is to say beyond the hit points, such as "down", "4 non-lethal" or "dying 2". */
export function stateTexts(health: HealthAndCondition, counters = BUILT_IN): string[] {
  const { dead, condition = 'hurt' } = health;
  if (dead || condition === 'dead') return ['dead'];
  const counts = counters.flatMap(({ key, say }) => (countIn(health, key) > 0 ? say(countIn(health, key)) : []));
  return condition === 'hurt' || condition === 'unhurt' ? counts : [condition, ...counts];
}

export function standingText(health: HealthAndCondition, counters: Counters): string {
  return [hitPointsText(health), ...stateTexts(health, counters)].join(', ');
}

/** Such as "16 of 30 hp, 4 non-lethal". */
export function healthText(health: HealthAndCondition): string {
  return standingText(health, BUILT_IN);
}
