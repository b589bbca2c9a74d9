import type { Health } from '../engine/health.ts';
import { type FallerOdds, namedFor, type OddsResult } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import { checksOf } from '../engine/worst-case.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { readAll } from '../input/read.ts';
import { checkScene, type Scene, type SceneInput, WORK_FIELDS, type WorkOptions } from './checked-scene.ts';
import { newFinder, prepareScene } from './prepared-scene.ts';
import { worstCaseOf } from './preview.ts';

/** The exact chance of every amount of damage, and of every condition. */
export function odds<Own extends OwnInputs = object>(
  input: SceneInput<Own> | Scene,
  options?: WorkOptions,
): OddsResult {
  const scene = checkScene(input);
  const onProgress = options === undefined ? undefined : readAll(WORK_FIELDS, options).onProgress;
  const finder = newFinder();
  const { together, falls, notices } = prepareScene(scene, finder);
  const listed = new Set<string>();
  const fallers = falls.map(({ part, prepared, facts }, index) => {
    const { fall, health } = prepared;
    const worstCase = worstCaseOf(prepared, listed);
    const hasChecks = checksOf(prepared.chain).some(({ afterDamage }) => afterDamage === undefined);
    const faller: FallerOdds = Object.assign(
      namedFor(fall.faller),
      worstCase,
      finder.chancesOf(prepared),
      Object.assign(worstStepsOf(prepared), { hasChecks, facts }),
    );
    if (health) faller.thresholds = thresholdsOf(health);
    if (part.landsOn)
      faller.landedOn = {
        ...namedFor(part.landsOn),
        name: part.landsOn.label,
        ...together.situations.oddsBelow(part, prepared),
      };
    onProgress?.((index + 1) / falls.length);
    return faller;
  });
  return { rules: scene.rules.ruleset.name, notices, fallers };
}

/** Death by one blow is given as the damage of a fall that has only one. */
function thresholdsOf({ conditions, thresholds, blows = [] }: Health): NonNullable<FallerOdds['thresholds']> {
  const found: NonNullable<FallerOdds['thresholds']> = [];
  for (let rank = 2; rank < conditions.length; rank++) {
    let lethal = Infinity;
    let total = Infinity;
    for (const threshold of thresholds) {
      if (threshold.rank !== rank) continue;
      lethal = Math.min(lethal, threshold.lethal);
      total = Math.min(total, threshold.total);
    }
    for (const rule of blows)
      if (rule.rank === rank && !rule.save && rule.earlier === 0)
        lethal = Math.min(lethal, Math.max(rule.damage, rule.withEarlier));
    const threshold: (typeof found)[number] = { condition: conditions[rank] as string };
    if (lethal < Infinity) threshold.lethal = lethal;
    if (total < Infinity) threshold.total = total;
    if (Math.min(lethal, total) < Infinity) found.push(threshold);
  }
  return found;
}
