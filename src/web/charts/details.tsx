import type { JSX } from 'preact';
import type { Thing } from '../../index.ts';
import { FALL_LINE, LINE_HEIGHT, OnTheSurface, PICTURE, surfaceOf } from './scenery.tsx';

interface PlacedLabel {
  /** Of what it names. */
  readonly y: number;
  readonly lines: readonly string[];
}

const LINE_LENGTH = 23;

const SHAPES = {
  handhold: 'M0-3h11a4 4 0 010 7H0z',
  ledge: 'M0 0h104l-5 6-44 5L0 24z',
  wideLedge: 'M0 0h128l-3 12-60 8L0 34z',
  obstacle: 'M0 2q30 2 46-2a11 9 0 0118-5a13 10 0 0123 1a9 7 0 0112 9H46Q24 8 0 6z',
};

export function ThingShape({ thing, y }: { thing: Thing; y: number }): JSX.Element {
  const transform = `translate(${PICTURE.wall} ${y})`;
  if (thing.kind !== 'ledge') {
    const softens = thing.kind === 'obstacle' && thing.effect === 'soften';
    return <path class={`${thing.kind} ${softens ? 'softens' : ''}`} d={SHAPES[thing.kind]} transform={transform} />;
  }
  const surface = surfaceOf(thing.onto);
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
  return (
    <path
      class="check"
      d="M0-7l6 3.5v7L0 7l-6-3.5v-7zM0-4l3.5 6h-7z"
      transform={`translate(${PICTURE.wall + 9} ${y})`}
    />
  );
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

export function Labels({ labels, ground }: { labels: readonly PlacedLabel[]; ground: number }): JSX.Element {
  const tops = topsOf(labels, ground);
  return (
    <>
      {labels.map(({ y, lines }, index) => {
        const middle = (tops[index] as number) + LINE_HEIGHT / 2;
        return (
          <g key={index} class="label">
            {y < ground && (
              <path class="leader" d={`M${PICTURE.wall + 18} ${y}H${PICTURE.labels - 22}l17 ${middle - y}`} />
            )}
            {lines.map((line, row) => (
              <text
                key={row}
                class={row > 0 ? 'detail' : undefined}
                x={PICTURE.labels}
                y={middle + 4 + row * LINE_HEIGHT}
              >
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </>
  );
}
