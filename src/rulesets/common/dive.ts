import type { Narrator } from '../../engine/check.ts';
import type { Drop } from '../../engine/leg.ts';
import type { Fall } from '../../engine/ruleset.ts';
import { snap } from '../../input/length.ts';
import { feet } from '../../text/words.ts';

type DepthRounding = 'started' | 'proportional' | 'full';

const DEPTH_ROUNDING = {
  started: 'every started step counts',
  proportional: 'a part of a step counts in proportion',
  full: 'only full steps count, and at least one',
};

/** The depth that a dive needs, at `depth` feet of water per `step` feet of height. */
export function depthNeeded(distance: number, depth: number, step: number, rounding: DepthRounding): number {
  const steps = snap(distance / step);
  return snap(
    depth * { started: Math.ceil(steps), proportional: steps, full: Math.max(1, Math.floor(steps)) }[rounding],
  );
}

/** Why this drop cannot be a dive, if it cannot. The refusal is also remarked on. */
export function diveRefusal(
  fall: Fall,
  { fallen, surface }: Drop,
  needed: number,
  instead: string,
): (() => string) | undefined {
  const { depth } = surface;
  if (surface.class === 'water' && (depth ?? Infinity) >= needed) {
    if (depth === undefined) assumeDepth(fall);
    return undefined;
  }
  const reason = (): string =>
    surface.class === 'water'
      ? `The water is too shallow: a dive of ${feet(fallen)} needs ${feet(needed)} of depth, not ${feet(depth ?? 0)}.`
      : `A dive needs water, not ${surface.material}.`;
  const say = (): string => `${reason()} It is ${instead} instead.`;
  fall.remark('refused', 'dive', say);
  if (surface.class === 'water') fall.remark('caution', 'dive', reason);
  return say;
}

export function assumeDepth(fall: Fall): void {
  fall.remark('assumed', 'depth', () => 'No depth was given, so it is taken to be deep enough.');
}

export function noteDepthRounding(narrator: Narrator, depth: number, step: number, rounding: DepthRounding): void {
  narrator.note('depth-rounding', () => `At ${feet(depth)} of depth per ${feet(step)}, ${DEPTH_ROUNDING[rounding]}.`);
}
