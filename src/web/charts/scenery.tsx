import type { JSX } from 'preact';
import type { Scene, SurfaceClass } from '../../index.ts';
import { extraWords } from '../../index.ts';
import { feet, formatNumber } from '../../text/words.ts';
import { rules } from '../state/rules.ts';

type Surface = Pick<Scene, 'depth' | 'slope' | 'trees' | 'hazards' | 'extra'>;

/** The drawing's least size, and the places across it. */
export const PICTURE = { width: 340, height: 330, top: 46, wall: 58, labels: 196 };

const SHAPES = {
  hazards: 'M-34 0l6-10 5 10 7-7 5 7M18 0l7-12 6 12 5-7 5 7',
  trees: 'M60 0v-6h-9l11-26 11 26h-9v6zM-37 0v-5h-7l9-20 9 20h-7v5z',
  spikes: `M-27 0${'l3-11 3 11h3'.repeat(9)}`,
};

/** How far from the wall the first faller comes down. */
export const FALL_LINE = 46;

export const LINE_HEIGHT = 14;

export function surfaceOf(material = 'earth'): SurfaceClass {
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

interface GroundProps {
  readonly scene: Scene;
  readonly y: number;
  /** Where the water or soft ground gives way to rock. */
  readonly bed: number;
}

export function Ground({ scene, y, bed }: GroundProps): JSX.Element {
  // It tilts about the place where the faller lands.
  return (
    <g transform={`translate(${PICTURE.wall + FALL_LINE} ${y}) rotate(${scene.slope ?? 0})`}>
      <rect class="rock" x={-400} width={900} height={y + 600} />
      <rect fill={`var(--${surfaceOf(scene.onto)})`} x={-400} width={900} height={bed - y} />
      <path class="edge" d="M-400 0h900" />
      <OnTheSurface {...scene} />
    </g>
  );
}

export function OnTheSurface({ hazards, trees, extra }: Surface): JSX.Element {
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

interface PersonProps {
  readonly x: number;
  readonly y: number;
  readonly pose: keyof typeof POSES;
  readonly isPast?: boolean;
}

export function Person({ x, y, pose, isPast }: PersonProps): JSX.Element {
  return (
    <g class={isPast ? 'person past' : 'person'} transform={`translate(${x} ${y}) ${POSES[pose].turn}`}>
      <circle cy={-23} r={3.6} />
      <path d={POSES[pose].limbs} />
    </g>
  );
}
