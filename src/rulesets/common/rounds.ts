import type { Narrator } from '../../engine/check.ts';
import type { FallerRoll } from '../../engine/results.ts';
import type { OwnDetails, TimeMark } from '../../engine/stage.ts';
import { snap } from '../../input/length.ts';
import { feet } from '../../text/words.ts';

declare module '../../engine/stage.ts' {
  interface Details {
    /** The round in which the fall ends. */
    round?: number;
  }
}

export function sayRound(_: unknown, { round = 1, ending }: FallerRoll): string | undefined {
  return round > 1 ? `${ending === 'landed' ? 'Lands' : 'The fall ends'} in round ${round}.` : undefined;
}

/** Says where the creature is when each round of a long fall ends. */
export function noteRoundEnds(narrator: Narrator, clause: string, ends: readonly number[], distance: number): void {
  ends.forEach((after, index) => {
    narrator.note(
      clause,
      () => `When round ${index + 1} ends it has fallen ${feet(after)}, with ${feet(snap(distance - after))} to go.`,
    );
  });
}

/** A fall that covers a fixed distance in its first round, and another in each later one. */
export class Rounds {
  private readonly first: number;
  private readonly later: number;

  constructor(first: number, later: number) {
    this.first = first;
    this.later = later;
  }

  at(after: number): number {
    return 1 + Math.max(0, Math.ceil((after - this.first) / this.later));
  }

  /** Where each round ends, short of this distance. */
  ends(distance: number): number[] {
    return Array.from({ length: this.at(distance) - 1 }, (_, index) => this.first + index * this.later);
  }

  marks(distance: number): TimeMark[] {
    return this.ends(distance).map((after, index) => ({ after, label: `round ${index + 2}` }));
  }

  readonly time = (distance: number, narrator: Narrator, isFreeFall: boolean): OwnDetails => {
    if (!isFreeFall) return {};
    const round = this.at(distance);
    if (round === 1) return { round };
    const { first, later } = this;
    const rate =
      first === later
        ? `${feet(first)} a round`
        : `${feet(first)} in the first round and ${feet(later)} in each later one`;
    narrator.note('time', () => `At ${rate}, the fall ends in round ${round}.`);
    noteRoundEnds(narrator, 'time', this.ends(distance), distance);
    return { round };
  };
}
