import type { Field } from '../input/field.ts';
import { type Entries, peek } from '../input/raw.ts';
import { readField, startReading } from '../input/read.ts';
import { sceneFieldsOf } from '../rulesets/inputs.ts';
import { type Faller, hitPointParts } from '../scene/creature.ts';
import { counted, formatNumber } from '../text/words.ts';
import { withValues } from './entries.ts';

/** All that a creature carries from one fall to the next. The hit points are absent if none are given or readable. */
export interface CreatureHealth {
  readonly hp?: number | undefined;
  readonly maxHp?: number | undefined;
  readonly tempHp: number;
  readonly nonlethalTaken: number;
  readonly dying: number;
  readonly wounded: number;
  readonly failedDeathSaves: number;
  readonly dead: boolean;
}

export const COUNTERS = ['tempHp', 'nonlethalTaken', 'dying', 'wounded', 'failedDeathSaves'] as const;
export const HEALTH_KEYS = ['hp', 'maxHp', ...COUNTERS, 'dead'] as const;

/** A value as a scene would read it, or undefined if a scene would refuse it. */
export function readValue(key: keyof Faller, value: unknown): unknown {
  return value === undefined ? undefined : readField(sceneFieldsOf().faller[key] as Field, value, [], startReading());
}

export function healthOf(sheet: Entries): CreatureHealth {
  const [typedHp, typedMax = peek(sheet, 'maxHp')] = hitPointParts(peek(sheet, 'hp'));
  const maxHp = readValue('maxHp', typedMax) as number | undefined;
  const hp = typedHp === undefined ? maxHp : (readValue('hp', typedHp) as number | undefined);
  const counters = COUNTERS.map((key) => [key, readValue(key, peek(sheet, key)) ?? 0]);
  return {
    hp,
    maxHp: maxHp ?? (hp !== undefined && hp > 0 ? hp : undefined),
    ...Object.fromEntries(counters),
    dead: readValue('dead', peek(sheet, 'dead')) === true,
  };
}

/** The sheet with this health. Only what differs is written, and hit points written as "20/27" stay so. */
export function withHealth(sheet: Entries, changes: Partial<CreatureHealth>): Entries {
  const now = healthOf(sheet);
  const health = { ...now, ...changes };
  const values: Entries = {};
  for (const key of [...COUNTERS, 'dead'] as const)
    if (health[key] !== now[key]) values[key] = health[key] || undefined;
  const { hp, maxHp } = health;
  if (hp !== now.hp || maxHp !== now.maxHp) {
    const isFraction = hitPointParts(peek(sheet, 'hp')).length > 1 && hp !== undefined && maxHp !== undefined;
    values.hp = isFraction ? `${hp}/${maxHp}` : hp;
    // Without a maximum, the lower hit points would be taken for it.
    if (peek(sheet, 'maxHp') !== undefined || (!isFraction && hp !== maxHp)) values.maxHp = maxHp;
  }
  return withValues(sheet, values);
}

/** Above 0 hit points nobody is dying, and nobody has more than the maximum. */
export function madePossible(health: CreatureHealth): CreatureHealth {
  const { hp, maxHp = Infinity } = health;
  if (hp === undefined || hp <= 0) return health;
  return { ...health, hp: Math.min(hp, maxHp), dying: 0, failedDeathSaves: 0 };
}

/**
 * The sheet with values that someone has typed. Hit points alone keep the maximum, or raise it if they are above it,
 * and hit points above 0 belong to a creature that is alive.
 */
export function withTyped(sheet: Entries, values: Entries): Entries {
  const now = healthOf(sheet);
  const typedHp = peek(values, 'hp');
  const [, typedMax = peek(values, 'maxHp')] = hitPointParts(typedHp);
  const isFraction = hitPointParts(peek(sheet, 'hp')).length > 1;
  if (typedHp === undefined) {
    const maxHp = readValue('maxHp', typedMax) as number | undefined;
    if (maxHp === undefined || now.hp === undefined) return withValues(sheet, values);
    const hp = Math.min(now.hp, maxHp);
    return withValues(sheet, { ...((isFraction || hp < now.hp) && { hp }), ...values });
  }
  const { hp } = healthOf(values);
  const maxHp = Math.max(hp ?? 0, now.maxHp ?? 0);
  const needsMax = now.maxHp !== undefined && (hp !== maxHp || peek(sheet, 'maxHp') !== undefined);
  return withValues(sheet, {
    maxHp: typedMax === undefined && needsMax ? maxHp : undefined,
    ...(hp !== undefined && hp > 0 && { dying: undefined, failedDeathSaves: undefined, dead: undefined }),
    ...values,
  });
}

export function hitPointsText({ hp, maxHp }: CreatureHealth): string {
  if (hp === undefined) return 'no hit points given';
  return `${formatNumber(hp)}${maxHp === undefined ? '' : ` of ${formatNumber(maxHp)}`} hp`;
}

/** What there is to say beyond the hit points, such as "4 non-lethal" or "dying 2". */
export function stateTexts(health: CreatureHealth): string[] {
  if (health.dead) return ['dead'];
  const texts = {
    tempHp: `${formatNumber(health.tempHp)} temporary hp`,
    nonlethalTaken: `${formatNumber(health.nonlethalTaken)} non-lethal`,
    dying: `dying ${health.dying}`,
    wounded: `wounded ${health.wounded}`,
    failedDeathSaves: counted(health.failedDeathSaves, 'failed death save'),
  };
  return COUNTERS.filter((key) => health[key] > 0).map((key) => texts[key]);
}

/** Such as "16 of 30 hp, 4 non-lethal". */
export function healthText(health: CreatureHealth): string {
  return [hitPointsText(health), ...stateTexts(health)].join(', ');
}
