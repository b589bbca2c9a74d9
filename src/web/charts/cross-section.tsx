import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Faller, FallerRoll, Scene } from '../../index.ts';
import { labelled, nameOf } from '../../report/blocks.ts';
import { capitalized, feet, formatNumber } from '../../text/words.ts';
import { lazy } from '../parts/lazy.tsx';
import { shown } from '../state/answer.ts';
import type { Answer } from '../work/jobs.ts';
import { FALL_LINE, Ground, LINE_HEIGHT, Person, PICTURE, surfaceDetails, surfaceOf } from './scenery.tsx';

interface PictureProps {
  readonly answer: Answer;
  /** The height that the labels take. The picture grows to hold them. */
  readonly labelRoom?: number;
  /** The labels, for a screen reader. */
  readonly descriptions?: readonly string[];
  /** Draws what lies between the wall and the fallers. */
  children(yOf: (after: number) => number): ComponentChildren;
}

const MAX_PEOPLE = 5;
const GROUND_ROOM = 34;
const HOLDS_ON = ['caught', 'grabbed', 'stopped'];
const UNKNOWN_DEPTH = { firm: 7, stone: 7, soft: 14, water: PICTURE.height };

const DetailedPicture = lazy(async () => (await import('./details.tsx')).DetailedPicture);

export function CrossSection(): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const answer = shown.value?.result;
  // While a value is half typed the picture is gone but its room is kept, so that the fields below hold still.
  const style = answer ? undefined : { height: `${figure.current?.offsetHeight || PICTURE.height}px` };
  return (
    <figure ref={figure} class="cross-section" style={style}>
      {answer && (hasDetails(answer.scene) ? <DetailedPicture answer={answer} /> : <BarePicture answer={answer} />)}
      {shown.value && !answer && <p class="hint">There is no picture until the fall is put right.</p>}
    </figure>
  );
}

function hasDetails(scene: Scene): boolean {
  const { onTheWay = [], checks = [], fallers = [] } = scene;
  const placed = fallers.filter(({ height, rope }) => (height ?? rope) !== undefined);
  return [onTheWay, checks, placed, surfaceDetails(scene)].some((list) => list.length > 0);
}

function BarePicture({ answer }: { answer: Answer }): JSX.Element {
  const { height, onto = 'earth' } = answer.scene;
  return (
    <Picture answer={answer}>
      {(yOf) => (
        <text x={PICTURE.labels} y={yOf(height) - 5}>
          {feet(height)} {onto}
        </text>
      )}
    </Picture>
  );
}

/** The fall from the side. Heights and depths share one scale. */
export function Picture({ answer, labelRoom = 0, descriptions = [], children }: PictureProps): JSX.Element {
  const { scene, preview, roll } = answer;
  const { height, onto = 'earth', fallers = [] } = scene;
  const surface = surfaceOf(onto);
  const depth = surface === 'water' || surface === 'soft' ? scene.depth : undefined;
  const bottom = Math.max(PICTURE.height, PICTURE.top + labelRoom + GROUND_ROOM);
  // Deep water runs off the bottom, so that it does not dwarf the fall.
  const drawnDepth = Math.min(depth ?? 0, Math.max(height, 20));
  const room = bottom - PICTURE.top - (depth ? GROUND_ROOM / 2 : GROUND_ROOM);
  const yOf = (after: number): number => PICTURE.top + (after * room) / Math.max(height + drawnDepth, 10);
  const bed = depth ? yOf(height + depth) : yOf(height) + UNKNOWN_DEPTH[surface];
  const results = roll.fallers.filter(({ done }) => done).slice(0, MAX_PEOPLE);
  const people = fallers.flatMap((faller) => Array<Faller>(faller.count ?? 1).fill(faller));
  const fall = `${feet(height)} ${surface === 'water' ? 'into' : 'onto'} ${onto}`;
  const times = preview.timeMarks.map(({ after, label }) => `${label} at ${feet(after)}`);

  return (
    <>
      <svg viewBox={`0 0 ${PICTURE.width} ${bottom}`} aria-hidden="true">
        <Ground scene={scene} y={yOf(height)} bed={bed} />
        <path class="rock edge" d={`M-2 ${PICTURE.top}H${PICTURE.wall}V${bottom + 2}H-2z`} />
        {children(yOf)}
        <TimeAxis marks={preview.timeMarks.map(({ after, label }) => ({ y: yOf(after), label }))} />
        {preview.fallers.slice(0, MAX_PEOPLE).map((_, index) => (
          <Descent
            key={index}
            place={index}
            faller={people[index] ?? {}}
            result={results[index]}
            scene={scene}
            yOf={yOf}
          />
        ))}
      </svg>
      <figcaption class="hint">
        {[fall, ...surfaceDetails(scene)].join(', ')}.{' '}
        {results.map((result, index) => endSentence(result, nameOf(result, index, preview.fallers))).join(' ')}
        <span class="unseen">{[...descriptions, ...times].join('; ')}</span>
      </figcaption>
    </>
  );
}

/** Like any axis, it leaves out a mark that would touch the one before. */
function TimeAxis({ marks }: { marks: readonly { y: number; label: string }[] }): JSX.Element {
  const spaced: (typeof marks)[number][] = [];
  for (const mark of marks)
    if (mark.y - (spaced.at(-1)?.y ?? PICTURE.top - LINE_HEIGHT / 2) >= LINE_HEIGHT) spaced.push(mark);
  return (
    <>
      {spaced.map(({ y, label }) => (
        <g key={label} transform={`translate(${PICTURE.wall} ${y})`}>
          <path class="edge" d="M-6 0h6" />
          <text x={-9} y={4} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
    </>
  );
}

interface DescentProps {
  readonly place: number;
  readonly faller: Faller;
  readonly result: FallerRoll | undefined;
  readonly scene: Scene;
  yOf(after: number): number;
}

/** One faller's way down: dotted as far as it can go, and solid once it is rolled. */
function Descent({ place, faller, result, scene: { height, onTheWay = [] }, yOf }: DescentProps): JSX.Element {
  const start = height - (faller.height ?? height);
  const floors = onTheWay.filter((thing) => thing.kind === 'ledge' && thing.stops && thing.after > start);
  const floor = Math.min(height, ...floors.map(({ after }) => after));
  const ropeEnd = start + (faller.rope ?? Infinity);
  const { endedAfter = Math.min(floor, ropeEnd) - start, underwater = 0, prone, ending, changes } = result ?? {};
  const hangs = ending ? HOLDS_ON.includes(ending) : ropeEnd < floor;
  const [top, end] = [yOf(start), yOf(start + endedAfter + underwater)];
  const nearWall = PICTURE.wall + 25 + place * 12;
  const x = hangs ? nearWall : PICTURE.wall + FALL_LINE + place * 17;
  const stands = start > 0 ? PICTURE.wall + 9 : PICTURE.wall - 9 - place * 10;
  return (
    <>
      {start > 0 && <path class="rock edge" d={`M${PICTURE.wall} ${top}h18l-18 9z`} />}
      {ropeEnd < floor && <path class="rope" d={`M${PICTURE.wall} ${top}H${nearWall - 8}V${yOf(ropeEnd)}m-3 0h6`} />}
      <Person x={stands} y={top} pose="standing" isPast={result !== undefined} />
      <path
        class={result ? 'descent taken' : 'descent'}
        d={`M${Math.max(stands + 9, PICTURE.wall)} ${top - 12}Q${x} ${top - 16} ${x} ${Math.min(end, top + 50)}V${end}`}
      />
      {result && <Person x={x} y={end} pose={hangs ? 'hanging' : prone || changes?.dead ? 'lying' : 'standing'} />}
    </>
  );
}

function endSentence({ ending = 'landed', endedAfter, underwater, seconds }: FallerRoll, name: string): string {
  const parts = [
    ending === 'caught' ? 'caught hold' : ending,
    endedAfter !== undefined && (endedAfter === 0 ? ' at the edge' : ` after ${feet(endedAfter)}`),
    seconds && `, in ${formatNumber(seconds)} s`,
    underwater && `, ${feet(underwater)} under`,
  ];
  return capitalized(labelled(name, `${parts.filter(Boolean).join('')}.`));
}
