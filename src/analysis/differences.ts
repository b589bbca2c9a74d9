import { OddsFinder } from '../engine/odds.ts';
import { compareRisks } from '../engine/ranking.ts';
import type { Risk } from '../engine/results.ts';
import { Work } from '../engine/work.ts';
import { collectIssues } from '../input/errors.ts';
import type { CheckedScene } from '../resolve/checked-scene.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { ByHeight, type TableCell } from './by-height.ts';

/** The heights at which a house rule and its base give the first faller different odds. */
export interface Differences {
  base: string;
  /** Every whole foot up to this was compared. */
  upTo: number;
  /** `base` and `house` are the odds at `from`. */
  runs: { from: number; to: number; base: TableCell; house: TableCell }[];
}

/** Past every built-in cap. */
const USUAL_REACH = 2_000;

/** They are an aside, so those of all the variants together may take only this much of the limit of work. */
const SHARE_OF_WORK = 1 / 5;

export function differences(house: CheckedScene, base: CheckedScene, houseCount: number): Differences {
  const work = new Work('', SHARE_OF_WORK / houseCount);
  const fallsIn = (scene: CheckedScene): ByHeight =>
    new ByHeight(scene, scene.fallers[0] as FallerPart, new OddsFinder(work));
  const [ours, theirs] = [fallsIn(house), fallsIn(base)];
  const reach = Math.floor(Math.min(ours.highest, Math.max(USUAL_REACH, house.given.height ?? 0)));
  const found: Differences = { base: base.rules.ruleset.name, upTo: 0, runs: [] };
  for (let height = 1; height <= reach; height++) {
    // A height past a limit of dice or work ends the search, and `upTo` says where.
    const cells = collectIssues([], () => ({ base: theirs.cellAt(height, {}), house: ours.cellAt(height, {}) }));
    if (!cells) break;
    found.upTo = height;
    if (isAlike(cells.base, cells.house)) continue;
    const run = found.runs.at(-1);
    if (run?.to === height - 1) run.to = height;
    else found.runs.push({ from: height, to: height, ...cells });
  }
  return found;
}

function isAlike(a: Risk, b: Risk): boolean {
  const hasSameBounds = (kind: 'total' | 'lethal'): boolean =>
    a[kind].min === b[kind].min && a[kind].max === b[kind].max;
  return hasSameBounds('total') && hasSameBounds('lethal') && compareRisks(a, b) === 0;
}
