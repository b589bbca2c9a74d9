import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Faller, FallerRoll, Scene } from '../../index.ts';
import { labelled, nameOf } from '../../report/blocks.ts';
import { capitalized, feet, formatNumber } from '../../text/words.ts';
import { shown } from '../state/answer.ts';
import { inPageUnits } from '../state/world.ts';
import type { Resolved } from '../work/later-jobs.ts';
import { labelsOf, placeOfCheck, placeOfThing } from './labels.ts';
import {
  CheckShape,
  FALL_LINE,
  Figure,
  Ground,
  Labels,
  LINE_HEIGHT,
  linesOf,
  PICTURE,
  roomFor,
  surfaceClassOf,
  surfaceDetails,
  ThingShape,
} from './scenery.tsx';

const MAX_PEOPLE = 5;
const GROUND_ROOM = 34;
const HOLDS_ON = ['caught', 'grabbed', 'stopped'];
const UNKNOWN_DEPTH = { firm: 7, stone: 7, soft: 14, water: PICTURE.height };

export function CrossSection(): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const answer = shown.value?.result;
  // While a value is half typed the picture is gone but its room is kept, so that the fields below hold still.
  const style = answer ? undefined : { height: `${figure.current?.offsetHeight || PICTURE.height}px` };
  return (
    <figure ref={figure} class="cross-section" style={style}>
      {answer && <Picture answer={answer} />}
      {shown.value && !answer && <p class="hint">There is no picture until the fall is put right.</p>}
    </figure>
  );
}

/** The fall from the side. Heights and depths share one scale, and the picture grows to hold its labels. */
function Picture({ answer: { scene, preview, roll } }: { answer: Resolved }): JSX.Element {
  const { height, onto = 'earth', fallers = [], onTheWay = [], checks = [] } = scene;
  const labels = labelsOf(scene).map(({ after, name, details }) => ({
    after,
    texts: [name, ...details].map(inPageUnits),
  }));
  const wrapped = labels.map(({ after, texts }) => ({ after, lines: linesOf(texts) }));
  const surface = surfaceClassOf(onto);
  const depth = surface === 'water' || surface === 'soft' ? scene.depth : undefined;
  const bottom = Math.max(PICTURE.height, PICTURE.top + roomFor(wrapped) + GROUND_ROOM);
  // Deep water runs off the bottom, so that it does not dwarf the fall.
  const drawnDepth = Math.min(depth ?? 0, Math.max(height, 20));
  const room = bottom - PICTURE.top - (depth ? GROUND_ROOM / 2 : GROUND_ROOM);
  const yOf = (after: number): number => PICTURE.top + (after * room) / Math.max(height + drawnDepth, 10);
  const bed = depth ? yOf(height + depth) : yOf(height) + UNKNOWN_DEPTH[surface];
  const results = roll.fallers.filter(({ done }) => done);
  const people = fallers.flatMap((faller) => Array<Faller>(faller.count ?? 1).fill(faller));
  const fall = `${feet(height)} ${surface === 'water' ? 'into' : 'onto'} ${onto}`;
  const times = preview.timeMarks.map(({ after, label }) => inPageUnits(`${label} at ${feet(after)}`));
  const caption = [
    `${[fall, ...surfaceDetails(scene)].join(', ')}.`,
    ...(people.length > MAX_PEOPLE ? [`The first ${MAX_PEOPLE} of ${people.length} fallers are drawn.`] : []),
    ...results.slice(0, MAX_PEOPLE).map((result, index) => endSentence(result, nameOf(result, index, preview.fallers))),
  ];

  return (
    <>
      <svg viewBox={`0 0 ${PICTURE.width} ${bottom}`} aria-hidden="true">
        <Ground scene={scene} y={yOf(height)} bed={bed} />
        <path class="rock edge" d={`M-2 ${PICTURE.top}H${PICTURE.wall}V${bottom + 2}H-2z`} />
        {onTheWay.map((thing, index) => (
          <ThingShape key={index} thing={thing} y={yOf(placeOfThing(thing, height))} />
        ))}
        {checks.map((check, index) => (
          <CheckShape key={index} y={Math.min(yOf(placeOfCheck(check, height)), yOf(height) - 9)} />
        ))}
        <Labels labels={wrapped.map(({ after, lines }) => ({ y: yOf(after), lines }))} ground={yOf(height)} />
        <TimeAxis marks={preview.timeMarks.map(({ after, label }) => ({ y: yOf(after), label }))} />
        {preview.fallers.slice(0, MAX_PEOPLE).map((_, index) => (
          <Descent key={index} place={index} faller={people[index]} result={results[index]} scene={scene} yOf={yOf} />
        ))}
      </svg>
      <figcaption class="hint">
        {inPageUnits(caption.join(' '))}{' '}
        <span class="unseen">{[...labels.slice(0, -1).map(({ texts }) => texts.join(', ')), ...times].join('; ')}</span>
      </figcaption>
    </>
  );
}

/** Like any axis, it leaves out a mark that would touch the one before. */
function TimeAxis({ marks }: { marks: readonly { y: number; label: string }[] }): JSX.Element[] {
  const spaced: (typeof marks)[number][] = [];
  for (const mark of marks)
    if (mark.y - (spaced.at(-1)?.y ?? PICTURE.top - LINE_HEIGHT / 2) >= LINE_HEIGHT) spaced.push(mark);
  return spaced.map(({ y, label }) => (
    <g key={label} transform={`translate(${PICTURE.wall} ${y})`}>
      <path class="edge" d="M-6 0h6" />
      <text x={-9} y={4} text-anchor="end">
        {label}
      </text>
    </g>
  ));
}

interface DescentProps {
  readonly place: number;
  readonly faller: Faller | undefined;
  readonly result: FallerRoll | undefined;
  readonly scene: Scene;
  yOf(after: number): number;
}

/** One faller's way down: dotted as far as it can go, and solid once it is rolled. */
function Descent({ place, faller = {}, result, scene: { height, onTheWay = [] }, yOf }: DescentProps): JSX.Element {
  const start = height - (faller.height ?? height);
  const floors = onTheWay.filter((thing) => thing.kind === 'ledge' && thing.stops && thing.after > start);
  const floor = Math.min(height, ...floors.map(({ after }) => after));
  const ropeEnd = start + (faller.rope ?? Infinity);
  const { endedAfter = Math.min(floor, ropeEnd) - start, underwater = 0, prone, ending, changes } = result ?? {};
  const hangs = ending ? HOLDS_ON.includes(ending) : ropeEnd < floor;
  const [top, end] = [yOf(start), yOf(start + endedAfter + underwater)];
  const nearWall = PICTURE.wall + 25 + place * 12;
  const x = hangs ? nearWall : PICTURE.wall + FALL_LINE + place * 17;
  // A rope that is too long lies slack on the ground.
  const rope = ropeEnd < floor ? `V${yOf(ropeEnd)}m-3 0h6` : `V${yOf(floor) - 2}q5-5 9 0t9-1`;
  const stands = start > 0 ? PICTURE.wall + 9 : PICTURE.wall - 9 - place * 10;
  return (
    <>
      {start > 0 && <path class="rock edge" d={`M${PICTURE.wall} ${top}h18l-18 9z`} />}
      {ropeEnd < Infinity && <path class="rope" d={`M${PICTURE.wall} ${top}H${nearWall - 8}${rope}`} />}
      <Figure x={stands} y={top} pose="standing" isPast={result !== undefined} />
      <path
        class={result ? 'descent taken' : 'descent'}
        d={`M${Math.max(stands + 9, PICTURE.wall)} ${top - 12}Q${x} ${top - 16} ${x} ${Math.min(end, top + 50)}V${end}`}
      />
      {result && <Figure x={x} y={end} pose={hangs ? 'hanging' : prone || changes?.dead ? 'lying' : 'standing'} />}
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
