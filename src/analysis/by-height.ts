import { reachOf } from '../engine/curve.ts';
import { notationOf } from '../engine/notation.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { PreparedFall } from '../engine/prepared-fall.ts';
import type { Notation, Risk } from '../engine/results.ts';
import { type Details, SILENT } from '../engine/stage.ts';
import { checksOf, worstFormulaOf, worstTimeOf } from '../engine/worst-case.ts';
import { factsOf } from '../explain/facts.ts';
import { NoticeList } from '../explain/notices.ts';
import { LIMITS } from '../input/limits.ts';
import type { CheckedScene } from '../resolve/checked-scene.ts';
import { type CheckedFaller, withKeys } from '../resolve/fallers.ts';
import { prepareFall } from '../resolve/prepare.ts';

/** The notation is that of the worst case, and the details are those of a fall all the way down. */
export interface TableCell extends Risk, Notation, Details {}

export function cellOf(prepared: PreparedFall, finder: OddsFinder): TableCell {
  return Object.assign(notationOf(worstFormulaOf(prepared)), finder.riskOf(prepared), worstTimeOf(prepared, SILENT));
}

/** One faller's fall from one height after another. Each reuses the work on what it shares with the one before. */
export class ByHeight {
  readonly scene: CheckedScene;
  readonly checked: CheckedFaller;
  readonly notices: NoticeList;
  readonly finder: OddsFinder;

  constructor(scene: CheckedScene, checked: CheckedFaller, notices: NoticeList, finder: OddsFinder) {
    this.scene = scene;
    this.checked = checked.faller.height === undefined ? checked : withKeys(checked, { height: undefined });
    this.notices = notices;
    this.finder = finder;
    if (this.checked !== checked)
      notices.add(
        'ignored',
        'own-height',
        () => "The creature's own starting height is left out, since the height is what varies.",
      );
  }

  /** The greatest height that the limits and the damage curve allow. */
  get highest(): number {
    return Math.min(LIMITS.height, reachOf(this.scene.rules.curve)) - (this.checked.faller.spell?.drop ?? 0);
  }

  fallAt(height: number, notices = this.notices, checked = this.checked): PreparedFall {
    return prepareFall(this.scene, checked, height, notices, this.finder);
  }

  cellAt(height: number): TableCell {
    this.finder.pools.nextRow();
    return cellOf(this.fallAt(height), this.finder);
  }

  /** The facts of every row up to this height. */
  factsUpTo(height: number, isSurfaceOpen = false): string {
    const { fall, chain } = this.fallAt(height, new NoticeList());
    return factsOf(this.scene, fall, checksOf(chain).length > 0, { height: true, surface: isSurfaceOpen });
  }
}
