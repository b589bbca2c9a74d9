import { OddsFinder } from '../engine/odds.ts';
import { type Named, type Notice, namedFor, type PreviewCheck, type Step } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import { Work } from '../engine/work.ts';
import { noticesOf } from '../explain/notices.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { refuse } from '../input/errors.ts';
import { type Checked, list, WithOthers } from '../input/field.ts';
import { snap } from '../input/length.ts';
import { LIMITS } from '../input/limits.ts';
import type { MaterialName } from '../input/materials.ts';
import { findName, unknownName } from '../input/names.ts';
import { length, material, text } from '../input/values.ts';
import {
  type CheckedScene,
  checkScene,
  type OpenSceneInput,
  readOptions,
  WORK_FIELDS,
  type WorkOptions,
} from '../resolve/checked-scene.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { newFinder, refuseIfAllDead } from '../resolve/prepared-scene.ts';
import { worstCaseOf } from '../resolve/preview.ts';
import { feet, formatNumber } from '../text/words.ts';
import { ByHeight, type TableCell } from './by-height.ts';

export interface TableOptions extends WorkOptions {
  /** The id or name of the faller; the first by default. */
  readonly who?: string | undefined;
  /** Lengths. By default the table goes in steps of 10 ft to the scene's height, or has 20 rows. */
  readonly from?: number | string | undefined;
  readonly to?: number | string | undefined;
  readonly step?: number | string | undefined;
  /** Materials to show beside the scene's own. */
  readonly surfaces?: readonly MaterialName[] | undefined;
}

export interface TableRow extends TableCell {
  height: number;
  surfaces?: (TableCell & { onto: string })[];
}

export interface TableResult extends Named {
  rules: string;
  /** Those of the highest row. */
  checks: PreviewCheck[];
  steps: Step[];
  /** What every row rests on. */
  facts: string;
  notices: Notice[];
  rows: TableRow[];
}

const ASK_FOR_LESS = 'Ask for fewer rows or surfaces, or a simpler fall.';
const USUAL_STEP = 10;
const USUAL_ROWS = 20;

const OPTION_FIELDS = {
  ...WORK_FIELDS,
  who: text({ label: 'Who', help: 'The faller that the table is for.' }),
  from: length({ label: 'From', help: 'The first height.' }),
  to: length({ label: 'To', help: 'The last height.' }),
  step: length({ label: 'Step', help: 'The distance between rows.' }, { aboveZero: true }),
  surfaces: list(
    { label: 'Surfaces', help: 'A column for each.' },
    material({ label: 'Surface', help: 'A material.' }),
    LIMITS.variants,
  ),
};

/** Damage and conditions by height, for one faller among the others. */
export function table<Own extends OwnInputs = object>(
  input: OpenSceneInput<Own>,
  options: TableOptions = {},
): TableResult {
  const scene = checkScene(input, { anyHeight: true });
  const checked = readOptions(OPTION_FIELDS, options, scene);
  const part = partCalled(checked.who, scene.fallers);
  refuseIfAllDead([part], scene);
  const work = new Work(ASK_FOR_LESS);
  const fallsIn = (where: CheckedScene): ByHeight => new ByHeight(where, part, new OddsFinder(work));
  const own = fallsIn(scene);
  const heights = heightsOf(checked, own);
  const columns = (checked.surfaces ?? [])
    .map((surface) => columnOf(scene, surface))
    .map(({ onto, there }) => ({ onto, falls: fallsIn(there) }));
  // The highest row comes first, so that a table past the limit of dice is refused before any work.
  const highest = new ByHeight(scene, part, newFinder(ASK_FOR_LESS)).fallAt(heights.at(-1) as number);
  const rows = heights.map((height, index) => {
    const row: TableRow = own.cellAt(height, { height });
    if (columns.length > 0) row.surfaces = columns.map(({ onto, falls }) => falls.cellAt(height, { onto }));
    work.project((index + 1) / heights.length);
    checked.onProgress?.((index + 1) / heights.length);
    return row;
  });
  const notices = [own, ...columns.map(({ falls }) => falls)].flatMap((falls) =>
    noticesOf({ ...falls.scene, fallers: [part] }, [falls.notices]),
  );
  return {
    rules: scene.rules.ruleset.name,
    ...namedFor(part.creature),
    facts: own.factsUpTo(highest, columns.length > 0),
    checks: worstCaseOf(highest).checks,
    steps: worstStepsOf(highest).steps,
    notices: [...new Map(notices.map((notice) => [notice.text, notice])).values()],
    rows,
  };
}

function partCalled(who: string | undefined, parts: readonly FallerPart[]): FallerPart {
  const names = parts.flatMap(({ creature }) => creature.name ?? []);
  const found =
    parts.find(({ creature }) => who === undefined || creature.id === who) ??
    parts.find(({ creature }) => findName(who as string, [creature.name ?? '']));
  return found ?? refuse(['who'], unknownName(who, 'faller', names));
}

/** A surface such as rocks is a material with hazards on it. */
function columnOf(scene: CheckedScene, surface: string | WithOthers): { onto: string; there: CheckedScene } {
  const changes =
    surface instanceof WithOthers ? { onto: surface.value as string, ...surface.others } : { onto: surface };
  const there = { ...scene, scene: { ...scene.scene, ...changes }, given: { ...scene.given, ...changes } };
  return { onto: surface instanceof WithOthers ? `${changes.onto} with hazards` : surface, there };
}

function heightsOf(options: Checked<typeof OPTION_FIELDS>, { highest, part, scene }: ByHeight): number[] {
  const { step = USUAL_STEP, from = Math.min(step, options.to ?? step) } = options;
  const { to = Math.max(from, scene.given.height ?? Math.min(from + (USUAL_ROWS - 1) * step, highest)) } = options;
  if (from > to) refuse(['from'], `${feet(from)} is above the last height, ${feet(to)}. Lower "from", or raise "to".`);
  if (to + (part.creature.spell?.drop ?? 0) > LIMITS.height) {
    refuse(['to'], `The height and the spell's drop together are past the limit of ${feet(LIMITS.height)}.`);
  }
  const count = Math.floor(snap((to - from) / step)) + 1;
  if (count > LIMITS.rows) {
    refuse(
      ['step'],
      `${formatNumber(count)} rows are past the limit of ${formatNumber(LIMITS.rows)}. Take a longer step or a shorter range.`,
    );
  }
  return new Array<number>(count).fill(0).map((_, index) => snap(from + index * step));
}
