import type { PreparedFall } from '../engine/chain.ts';
import { SILENT } from '../engine/check.ts';
import { reachOf } from '../engine/curve.ts';
import type { Leg } from '../engine/leg.ts';
import type { Notation } from '../engine/notation.ts';
import { formulaText } from '../engine/notation.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { Risk } from '../engine/results.ts';
import type { Details } from '../engine/stage.ts';
import { checksOf, isInDoubt, worstFormulaOf, worstTimeOf } from '../engine/worst-case.ts';
import { factsOf } from '../explain/facts.ts';
import { LIMITS } from '../input/limits.ts';
import type { CheckedScene } from '../resolve/checked-scene.ts';
import type { Floors } from '../resolve/moments.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { Together } from '../resolve/together.ts';

/** The notation is that of the worst case, and the details are those of a fall all the way down. */
export interface TableCell extends Risk, Notation, Details {
  /** Whether the dice can turn out fewer than the notation says. */
  atWorst: boolean;
}

/** Adds the figures of a fall to an object that says what they are about. */
export function cellOf<About extends object>(
  about: About,
  prepared: PreparedFall,
  finder: OddsFinder,
): About & TableCell {
  const cell = about as About & TableCell;
  const { total, lethal, harmless, conditions, effects } = finder.withEffects(prepared, finder.riskOf(prepared));
  // Key by key, since copying whole objects would take a tenth of a table's time.
  cell.formula = worstFormulaOf(prepared);
  cell.notation = formulaText(cell.formula);
  cell.hasDice = cell.formula.kind !== 'flat';
  cell.atWorst = isInDoubt(prepared.chain);
  cell.total = total;
  cell.lethal = lethal;
  cell.harmless = harmless;
  if (conditions) cell.conditions = conditions;
  if (effects) cell.effects = effects;
  return Object.assign(cell, worstTimeOf(prepared, SILENT));
}

/** Between two heights with the same key, and with the same choices, a longer fall is never a safer one. */
export function routeKeyOf({ plan, fall: { curve, onTheWay, gmChecks, legs } }: PreparedFall): string | undefined {
  // A table's rows need not rise, and with a penalty in each step, more dice can deal less.
  if (!plan.heightKey || curve.shape === 'table' || curve.each.flat < 0) return undefined;
  const { kind, end } = legs.at(-1) as Leg;
  return [plan.heightKey(), onTheWay.length, gmChecks.map(({ key }) => key), kind, end?.key].join();
}

/** One faller's fall from one height after another, with the others beside it. Each reuses the work on the one before. */
export class ByHeight {
  readonly scene: CheckedScene;
  readonly part: FallerPart;
  /** Those of every height that was shown. */
  readonly notices = new NoticeList();
  readonly finder: OddsFinder;
  /** Everyone, with `part` in the faller's place. */
  private readonly parts: readonly FallerPart[];
  private last: { key: string | undefined; height: number; floors: Floors | undefined } | undefined;

  constructor(scene: CheckedScene, part: FallerPart, finder: OddsFinder) {
    this.scene = scene;
    this.part = { ...part, height: undefined };
    this.parts = scene.fallers.map((each) => (each === part ? this.part : each));
    this.finder = finder;
    const text = "The creature's own starting height is left out, since the height is what varies.";
    if (part.height !== undefined) this.notices.add('ignored', 'own-height', () => text);
  }

  /** The greatest height that the limits and the damage curve allow. */
  get highest(): number {
    return Math.min(LIMITS.height, reachOf(this.scene.rules.curve)) - (this.part.creature.spell?.drop ?? 0);
  }

  fallAt(height: number, part = this.part): PreparedFall {
    const { scene, finder } = this;
    const parts = part === this.part ? this.parts : this.parts.with(this.parts.indexOf(this.part), part);
    const floorsFor = parts === this.parts && parts.length === 1 ? this.floorsFor : undefined;
    return new Together({ scene, parts, height, finder, floorsFor }).fallOf(part);
  }

  private readonly floorsFor = (usual: PreparedFall): Floors | undefined => {
    const [key, { height }] = [routeKeyOf(usual), usual.fall];
    const isNoSafer = key !== undefined && key === this.last?.key && height >= this.last.height;
    this.last = { key, height, floors: isNoSafer ? this.last?.floors : new Map() };
    return this.last.floors;
  };

  /** The same, for a height that the answer shows. */
  shownAt(height: number): PreparedFall {
    this.finder.pools.nextRow();
    const prepared = this.fallAt(height);
    this.notices.addAll(prepared.notices.made);
    return prepared;
  }

  cellAt<About extends object>(height: number, about: About): About & TableCell {
    return cellOf(about, this.shownAt(height), this.finder);
  }

  /** The facts of every row up to this one. */
  factsUpTo({ fall, chain }: PreparedFall, isSurfaceOpen = false): string {
    const ofLowerRows = this.part.gmChecks.filter(({ upTo = Infinity }) => upTo < fall.height);
    const gmChecks = [...ofLowerRows, ...fall.gmChecks];
    const open = { height: true, surface: isSurfaceOpen };
    return factsOf(this.scene, { ...fall, gmChecks }, checksOf(chain).length > 0, open);
  }
}
