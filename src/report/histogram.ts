import { uncertain } from '../engine/ranking.ts';
import type { Chances } from '../engine/results.ts';

export interface Bin {
  readonly min: number;
  readonly max: number;
  readonly chance: number;
}

/** Each tail with less than this share joins the bin beside it, which leaves the room to what is likely. */
const TAIL = 0.0005;

/** At most `most` bins that cover every amount. */
export function binsOf({ min, max, chances }: Chances, most: number): Bin[] {
  const possible = chances.flatMap((chance, index) =>
    chance > 0 || index === 0 || index === max - min ? min + index : [],
  );
  const bin = (from: number, to: number): Bin => {
    const chance = chances.slice(from - min, to - min + 1).reduce((sum, each) => sum + each, 0);
    const isGap = chance === 0 && from !== min && to !== max;
    return { min: from, max: to, chance: isGap || min === max ? chance : uncertain(chance) };
  };
  if (possible.length <= most) return possible.map((amount) => bin(amount, amount));

  const tailLength = (ordered: readonly number[]): number => {
    let sum = 0;
    return ordered.findIndex((chance) => {
      sum += chance;
      return sum > TAIL;
    });
  };
  const low = Math.min(min + tailLength(chances), max - 1);
  const high = Math.max(max - tailLength(chances.toReversed()), low + 1);
  const width = Math.ceil((high - low + 1) / most);
  const count = Math.ceil((high - low + 1) / width);
  return Array.from({ length: count }, (_, index) =>
    bin(index === 0 ? min : low + index * width, index === count - 1 ? max : low + (index + 1) * width - 1),
  );
}
