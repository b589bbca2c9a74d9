import type { Casting, PlacedGmCheck } from '../engine/fall.ts';
import { type Health, healthOf } from '../engine/health.ts';
import type { Rules, Subject } from '../engine/ruleset.ts';
import { keysFromFeatures } from '../every-game/features.ts';
import { NoticeList } from '../explain/notices.ts';
import { issueAt, type Keys } from '../input/errors.ts';
import type { Reading } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import type { SceneFields } from '../rulesets/inputs.ts';
import type { Creature, Faller } from '../scene/creature.ts';
import { Helpers } from './helpers.ts';

/** One creature that falls, with everyone who helps it looked up. */
export interface CheckedFaller {
  readonly faller: Creature;
  readonly health: Health | undefined;
  /** Where it was written. */
  readonly keys: Keys;
  /** What holds for it in any fall. */
  readonly notices: NoticeList;
  gmChecks: readonly PlacedGmCheck[];
  casting: Casting | undefined;
  /** It casts for others, which takes its first reaction. */
  hasReacted: boolean;
}

export type Changeable<T> = { -readonly [Key in keyof T]: T[Key] };

const NOBODY: readonly Faller[] = [{}];
const NO_CHECKS: readonly PlacedGmCheck[] = [];

export function subjectOf(
  { ruleset, rulings, parameters, curve, materials }: Rules,
  scene: Subject['scene'],
  faller: Creature,
  remark: Subject['remark'],
): Subject {
  return { ruleset, rulings, parameters, curve, materials, scene, faller, remark };
}

/** The faller with some of its keys changed. */
export function withKeys(checked: CheckedFaller, changes: Partial<Creature>): CheckedFaller {
  return { ...checked, faller: { ...checked.faller, ...changes } };
}

/** Each of several like creatures gets a number after its name. */
function numbered(creatures: readonly Faller[]): { given: Faller; from: Faller }[] {
  const each: { given: Faller; from: Faller }[] = [];
  for (const from of creatures) {
    const { count = 1, name } = from;
    for (let number = 1; number <= count; number++)
      each.push({ given: count > 1 && name ? { ...from, name: `${name} ${number}` } : from, from });
  }
  return each;
}

/** Gives each faller its defaults, its health and its helpers. Faults go to `reading.issues`. */
export function checkFallers(
  scene: Subject['scene'],
  rules: Rules,
  { fallerDefaults }: SceneFields,
  reading: Reading,
): CheckedFaller[] {
  const { ruleset } = rules;
  const creatureOf = (given: Faller, label: string, remark: Subject['remark']): [Creature, Health | undefined] => {
    const creature = { ...fallerDefaults, ...given, label, given } as unknown as Changeable<Creature>;
    Object.assign(creature, keysFromFeatures(given, ruleset, remark));
    const health = healthOf(subjectOf(rules, scene, creature, remark));
    creature.helpless ||= creature.dead || (health !== undefined && health.start.rank >= health.helplessRank);
    return [creature, health];
  };
  const listed = numbered(scene.given.fallers?.length ? scene.given.fallers : NOBODY);
  if (listed.length > LIMITS.fallers) {
    reading.issues.push(issueAt(['fallers'], `${listed.length} creatures are past the limit of ${LIMITS.fallers}.`));
    return [];
  }
  const fallers = listed.map(({ given, from }, index): CheckedFaller => {
    const notices = new NoticeList();
    const keys = reading.places.get(from) ?? [];
    const [faller, health] = creatureOf(
      given,
      given.name ?? (listed.length > 1 ? `Faller ${index + 1}` : 'The faller'),
      notices.add,
    );
    if (health?.floor !== undefined && health.hp < health.floor) {
      reading.issues.push(
        issueAt(
          [...keys, 'hp'],
          `Hit points never go below ${health.floor} under ${ruleset.name}. Give ${health.floor} or more.`,
        ),
      );
    }
    return { faller, health, keys, notices, gmChecks: NO_CHECKS, casting: undefined, hasReacted: false };
  });
  const hasGmChecks = Boolean(scene.given.checks?.length || ruleset.house?.checks.length);
  if (hasGmChecks || fallers.some(({ faller }) => faller.allies || faller.landsOn || faller.spell)) {
    const helpers = new Helpers(
      fallers,
      numbered(scene.given.bystanders ?? []).map(({ given }) => given),
      (given, label) => creatureOf(given, label, () => {})[0],
    );
    for (const each of fallers) helpers.link(each, rules);
    if (ruleset.uses.includes('spell')) helpers.shareCastings();
    if (hasGmChecks) helpers.addGmChecks([...(scene.given.checks ?? []), ...(ruleset.house?.checks ?? [])], reading);
  }
  return fallers;
}
