import type { JSX } from 'preact';
import { extraWords, type Scene, type SurfaceClass, type Thing } from '../../index.ts';
import { feet, formatNumber } from '../../text/words.ts';
import { rules } from '../state/rules.ts';

type Surface = Pick<Scene, 'depth' | 'slope' | 'trees' | 'hazards' | 'extra'>;

/** The drawing's least size, and the places across it. */
export const PICTURE = { width: 340, height: 330, top: 46, wall: 58, labels: 196 };

const SHAPES = {
  handhold: 'M0-3h11a4 4 0 010 7H0z',
  ledge: 'M0 0h104l-5 6-44 5L0 24z',
  wideLedge: 'M0 0h128l-3 12-60 8L0 34z',
  obstacle: 'M0 2q30 2 46-2a11 9 0 0118-5a13 10 0 0123 1a9 7 0 0112 9H46Q24 8 0 6z',
  die: 'M0-7l6 3.5v7L0 7l-6-3.5v-7zM0-4l3.5 6h-7z',
  hazards: 'M-34 0l6-10 5 10 7-7 5 7M18 0l7-12 6 12 5-7 5 7',
  trees: 'M60 0v-6h-9l11-26 11 26h-9v6zM-37 0v-5h-7l9-20 9 20h-7v5z',
  spikes: `M-27 0${'l3-11 3 11h3'.repeat(9)}`,
};

/** How far from the wall the first faller comes down. */
export const FALL_LINE = 46;

export const LINE_HEIGHT = 14;

export function surfaceClassOf(material = 'earth'): SurfaceClass {
  return rules.value.materials[material] ?? 'firm';
}

export function surfaceDetails({ depth, slope, trees, hazards, extra }: Surface): string[] {
  const details = [
    depth && `${feet(depth)} deep`,
    slope && `sloping ${formatNumber(slope)}°`,
    trees && 'with trees',
    hazards && 'with hazards',
    extra && extraWords(extra),
  ];
  return details.filter((detail) => typeof detail === 'string');
}

/** At `bed` the water or soft ground gives way to rock. */
export function Ground({ scene, y, bed }: { scene: Scene; y: number; bed: number }): JSX.Element {
  // It tilts about the place where the faller lands.
  return (
    <g transform={`translate(${PICTURE.wall + FALL_LINE} ${y}) rotate(${scene.slope ?? 0})`}>
      <rect class="rock" x={-400} width={900} height={y + 600} />
      <rect fill={`var(--${surfaceClassOf(scene.onto)})`} x={-400} width={900} height={bed - y} />
      <path class="edge" d="M-400 0h900" />
      <OnTheSurface {...scene} />
    </g>
  );
}

function OnTheSurface({ hazards, trees, extra }: Surface): JSX.Element {
  return (
    <>
      {hazards && <path class="rock edge" d={SHAPES.hazards} />}
      {trees && <path class="obstacle" d={SHAPES.trees} />}
      {extra && <path class="spikes" d={SHAPES.spikes} />}
    </>
  );
}

const POSES = {
  standing: { limbs: 'M0-19v10l-4 9M0-9l4 9M-6-11l6-6 6 6', turn: '' },
  hanging: { limbs: 'M0-19v10l-2 9M0-9l4 8M0-17l-8-9M0-17l6 5', turn: 'translate(0 26)' },
  lying: { limbs: 'M0-19v10l-4 9M0-9l4 9M-6-11l6-6 6 6', turn: 'translate(-12 -4) rotate(90)' },
};

interface FigureProps {
  readonly x: number;
  readonly y: number;
  readonly pose: keyof typeof POSES;
  readonly isPast?: boolean;
}

export function Figure({ x, y, pose, isPast }: FigureProps): JSX.Element {
  return (
    <g class={isPast ? 'person past' : 'person'} transform={`translate(${x} ${y}) ${POSES[pose].turn}`}>
      <circle cy={-23} r={3.6} />
      <path d={POSES[pose].limbs} />
    </g>
  );
}

interface PlacedLabel {
  /** Of what it names. */
  readonly y: number;
  readonly lines: readonly string[];
}

const LINE_LENGTH = 23;

export function ThingShape({ thing, y }: { thing: Thing; y: number }): JSX.Element {
  const transform = `translate(${PICTURE.wall} ${y})`;
  if (thing.kind !== 'ledge') {
    const softens = thing.kind === 'obstacle' && thing.effect === 'soften';
    return <path class={`${thing.kind} ${softens ? 'softens' : ''}`} d={SHAPES[thing.kind]} transform={transform} />;
  }
  const surface = surfaceClassOf(thing.onto);
  return (
    <g transform={transform}>
      <path class="rock edge" d={thing.stops ? SHAPES.wideLedge : SHAPES.ledge} />
      <rect fill={`var(--${surface})`} y={-1} width={thing.stops ? 127 : 101} height={surface === 'water' ? 8 : 5} />
      <g transform={`translate(${FALL_LINE} 0) scale(0.7)`}>
        <OnTheSurface {...thing} />
      </g>
    </g>
  );
}

/** A die on the wall, where a check of the GM's is rolled. */
export function CheckShape({ y }: { y: number }): JSX.Element {
  return <path class="check" d={SHAPES.die} transform={`translate(${PICTURE.wall + 9} ${y})`} />;
}

/** The name, and then the details on as few lines as hold them. */
export function linesOf([name = '', ...details]: readonly string[]): string[] {
  const lines: string[] = [];
  for (const detail of details) {
    const joined = `${lines.at(-1)}, ${detail}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(detail);
  }
  return [name, ...lines].map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH - 1)}…` : line));
}

export function roomFor(labels: readonly Pick<PlacedLabel, 'lines'>[]): number {
  return labels.reduce((sum, { lines }) => sum + lines.length * LINE_HEIGHT + 2, 0);
}

/** The top of each label: as near to its place as it can be, with none over another or under the ground. */
function topsOf(labels: readonly PlacedLabel[], ground: number): number[] {
  let free = 2;
  return labels.map((label, index) => {
    const top = Math.max(free, Math.min(label.y - LINE_HEIGHT / 2, ground - roomFor(labels.slice(index))));
    free = top + roomFor([label]);
    return top;
  });
}

export function Labels({ labels, ground }: { labels: readonly PlacedLabel[]; ground: number }): JSX.Element[] {
  const tops = topsOf(labels, ground);
  const x = PICTURE.labels;
  return labels.map(({ y, lines }, index) => {
    const middle = (tops[index] as number) + LINE_HEIGHT / 2;
    return (
      <g key={index} class="label">
        {y < ground && <path class="leader" d={`M${PICTURE.wall + 18} ${y}H${x - 22}l17 ${middle - y}`} />}
        {lines.map((line, row) => (
          <text key={row} class={row > 0 ? 'detail' : undefined} x={x} y={middle + 4 + row * LINE_HEIGHT}>
            {line}
          </text>
        ))}
      </g>
    );
  });
}
