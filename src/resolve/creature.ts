import type { Creature } from '../engine/creature.ts';
import type { Health, RankedThreshold } from '../engine/health.ts';
import type { Rules } from '../engine/ruleset.ts';
import { conditionsOf, type Subject } from '../engine/ruleset.ts';
import { keysFromFeatures } from '../every-game/features.ts';
import { refuse } from '../input/errors.ts';
import { unknownName } from '../input/names.ts';
import type { Faller } from '../scene/creature.ts';

const HURT: RankedThreshold = { condition: 'hurt', rank: 1, lethal: Infinity, total: 1, clause: '', reason: '' };

/** The checked creature, with its defaults, its features and its health under the rules in force. */
export function creatureOf(
  given: Faller,
  id: string,
  standIn: string,
  defaults: object,
  { scene, rules, remark }: Pick<Subject, 'scene' | 'remark'> & { readonly rules: Rules },
): Creature {
  const { ruleset, rulings, parameters, curve, materials } = rules;
  const faller = { ...defaults, ...given, id, label: given.name ?? standIn, given } as Creature;
  Object.assign(faller, keysFromFeatures(given, ruleset, remark));
  const health = healthUnderRules({ ruleset, rulings, parameters, curve, materials, scene, faller, remark });
  const isOut = health !== undefined && health.start.rank >= health.helplessRank;
  return Object.assign(faller, { health, helpless: faller.helpless || faller.dead || isOut });
}

/** Absent for a creature whose hit points were not given. */
function healthUnderRules(subject: Subject): Health | undefined {
  const { ruleset, faller } = subject;
  const { hp = faller.maxHp, maxHp = hp, tempHp, dead: isDead } = faller;
  if (hp === undefined || maxHp === undefined) return undefined;
  const rules = ruleset.health({ hp, maxHp, withTemp: hp + tempHp }, subject);
  const conditions = conditionsOf(ruleset);
  const helplessRank = ruleset.helplessFrom
    ? conditions.indexOf(ruleset.helplessFrom)
    : Math.max(2, conditions.length - 1);
  const rankOf = (condition: string): number =>
    conditions.includes(condition)
      ? conditions.indexOf(condition)
      : refuse(['rules', 'conditions'], unknownName(condition, 'condition', conditions));
  const added = tempHp > 0 && !ruleset.uses.includes('tempHp') ? tempHp : 0;
  // Temporary hit points absorb damage, but wake nobody.
  const withTemp = (amount: number): number => (amount > 0 ? amount + added : 0);
  const { tally, floor, nonlethalLimit } = rules;
  const putOutBy = { lethal: Infinity, total: Infinity };
  let startRank = isDead || (tally && tally.start >= tally.limit) ? conditions.length - 1 : 0;
  const thresholds = rules.thresholds.map(({ condition, lethal = Infinity, total = Infinity, clause, reason }) => {
    const rank = rankOf(condition);
    const threshold = { condition, rank, lethal: withTemp(lethal), total: withTemp(total), clause, reason };
    if (Math.min(lethal, total) <= 0) startRank = Math.max(startRank, rank);
    if (rank >= helplessRank) {
      putOutBy.lethal = Math.min(putOutBy.lethal, threshold.lethal);
      putOutBy.total = Math.min(putOutBy.total, threshold.total);
    }
    return threshold;
  });
  thresholds.push(HURT);
  const inBlows = rules.countsAbsorbed ? Number : withTemp;
  // biome-ignore format: the numbers last
  const blows = rules.blows?.map(({ condition, save, adds, clause, reason, event, damage = 1, withEarlier = 0, earlier = 0 }) => ({
    condition, save, adds, clause, reason, event,
    damage: Math.max(1, damage),
    withEarlier: inBlows(withEarlier),
    earlier: inBlows(earlier),
    rank: condition === undefined ? 0 : rankOf(condition),
  }));
  const start = { rank: startRank, tally: tally?.start ?? 0 };
  return {
    hp,
    maxHp,
    tempHp,
    conditions,
    thresholds,
    blows,
    tally,
    floor,
    nonlethalLimit,
    start,
    helplessRank,
    putOutBy,
  };
}
