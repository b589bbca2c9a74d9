import {
  type Advice,
  advise as adviseAll,
  type Comparison,
  compare as compareUnder,
  LIMITS,
  type OddsResult,
  odds as oddsOfAll,
  type Preview,
  parseScene,
  preview,
  type RollOptions,
  type RollResult,
  type RulesInput,
  roll,
  type Scene,
  type SceneInput,
  type TableOptions,
  type TableResult,
  table as tableOf,
  type Variant,
} from '../../index.ts';
import { collectIssues, type Issue, refuseIfAny } from '../../input/errors.ts';

import './other-games.ts';

export { advise as adviceForAll, odds as oddsOfAll, preview, safeHeight } from '../../index.ts';
export { replayFirstFormat } from './first-format.ts';

export interface Answer {
  readonly scene: Scene;
  readonly preview: Preview;
  readonly roll: RollResult;
}

export interface HeightRows {
  /** The row that is this fall. One who starts lower passes other things than any row does, and has none. */
  readonly height: number | undefined;
  readonly table: TableResult;
}

const CHART_ROWS = 60;
const CHART_STEPS = [5, 10, 20, 50, 100, 200, 500, 1000];

export function answer(given: SceneInput, options: RollOptions): Answer {
  const scene = parseScene(given);
  return { scene, preview: preview(scene), roll: roll(scene, options) };
}

export function table(scene: SceneInput, place: number, options: TableOptions): TableResult {
  const { fallers = [] } = scene;
  return tableOf({ ...scene, fallers: [...fallers.slice(place), ...fallers.slice(0, place)] }, options);
}

/** Rows up to twice the faller's height, or to the height itself where the rules do not reach that far. */
export function byHeight(scene: SceneInput, place: number): HeightRows {
  const { height: top, fallers, onTheWay = [] } = parseScene(scene);
  const height = fallers?.[place]?.height ?? top;
  const upTo = (to: number): TableResult =>
    table(scene, place, { from: 0, to, step: CHART_STEPS.find((step) => to / step <= CHART_ROWS) });
  const wide = Math.min(LIMITS.height, Math.max(100, Math.ceil(height / 25) * 50));
  const hasRow = height === top || onTheWay.length === 0;
  return { height: hasRow ? height : undefined, table: collectIssues([], () => upTo(wide)) ?? upTo(height) };
}

/** With only the faller at `place` in its result, as have `advise` and `compare`. */
export function odds(scene: SceneInput, place: number): OddsResult {
  const result = oddsOfAll(scene);
  return { ...result, fallers: result.fallers.slice(place, place + 1) };
}

export function advise(scene: SceneInput, place: number): Advice {
  const result = adviseAll(scene);
  return { ...result, fallers: result.fallers.slice(place, place + 1) };
}

/** A ruleset with the rulings that its table has made. */
export interface Game {
  readonly name: string;
  readonly rules: RulesInput;
  readonly rulings: SceneInput['rulings'];
}

/** The scene under each game in turn, since one game's rulings say nothing of another's. */
export function compare(scene: SceneInput, place: number, games: readonly Game[]): Comparison {
  const faults: Issue[][] = [];
  const variants = games.map(({ name, rules, rulings }): Variant => {
    const issues: Issue[] = [];
    // A house rule comes back after its base.
    const variant = collectIssues(issues, () =>
      compareUnder({ ...scene, rulings }, { rules: [rules] }).variants.at(-1),
    );
    if (variant) return { ...variant, fallers: variant.fallers.slice(place, place + 1) };
    faults.push(issues);
    return {
      label: name,
      rules: name,
      notices: [],
      fallers: [],
      error: issues.map(({ message }) => message).join(' '),
    };
  });
  if (faults.length === games.length) refuseIfAny(faults[0] ?? []);
  return { variants };
}
