import type { CompareOptions, RollOptions, SceneInput, TableResult } from '../../index.ts';
import { advise, compare, LIMITS, odds, parseScene, preview, roll, table } from '../../index.ts';
import { attempt } from './attempt.ts';
import './whole-engine.ts';

export { advise, odds, safeHeight, table } from '../../index.ts';
export { replayFirstFormat } from './first-format.ts';
export { outlook } from './outlook.ts';

export type Resolved = ReturnType<typeof answer>;

export interface HeightRows {
  /** The row that is this fall. One who starts lower passes other things than any row does, and has none. */
  readonly height: number | undefined;
  readonly table: TableResult;
}

const CHART_ROWS = 60;
const CHART_STEPS = [5, 10, 20, 50, 100, 200, 500, 1000];

/** Only the dice that are given count, unless it `rollsTheRest`. */
export function answer(given: SceneInput, { rollsTheRest, ...options }: RollOptions & { rollsTheRest?: true }) {
  const scene = parseScene(given);
  const soFar = roll(scene, options);
  const keep = soFar.fallers.map(({ rolls, unused = [] }) => [...rolls, ...unused]);
  const rest = (options.keep ?? []).slice(keep.length);
  return { scene, preview: preview(scene), roll: rollsTheRest ? roll(scene, { keep: [...keep, ...rest] }) : soFar };
}

/** Rows up to twice the faller's height, or to the height itself where the rules do not reach that far. */
export function byHeight(scene: SceneInput, place: number): HeightRows {
  const { height: top, fallers, onTheWay = [] } = parseScene(scene);
  const height = fallers?.[place]?.height ?? top;
  const upTo = (to: number): TableResult =>
    table(scene, { who: fallers?.[place]?.id, from: 0, to, step: CHART_STEPS.find((step) => to / step <= CHART_ROWS) });
  const wide = Math.min(LIMITS.height, Math.max(100, Math.ceil(height / 25) * 50));
  const hasRow = height === top || onTheWay.length === 0;
  return { height: hasRow ? height : undefined, table: attempt(() => upTo(wide)).result ?? upTo(height) };
}

function onlyAt<Result extends { fallers: readonly unknown[] }>(place: number, result: Result): Result {
  return { ...result, fallers: result.fallers.slice(place, place + 1) };
}

export const oddsOfOne = (scene: SceneInput, place: number) => onlyAt(place, odds(scene));
export const adviceForOne = (scene: SceneInput, place: number) => onlyAt(place, advise(scene));

export function compareForOne(scene: SceneInput, place: number, options: CompareOptions) {
  return { variants: compare(scene, options).variants.map((variant) => onlyAt(place, variant)) };
}
