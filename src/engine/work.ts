import { refuse } from '../input/errors.ts';

/** One unit is one product of two chances, which takes under a nanosecond on a modest machine. */
const MAX_UNITS = 7e9;
const UNITS_PER_CASE = 1_200;
const UNITS_PER_THING = 1_500;
const UNITS_PER_SUM = 300;
const MAX_CHANCES = 12e6;

/** Counts the work of one question as it is done, and stops it at a fixed count. */
export class Work {
  private units: number;
  private chances = 0;
  private readonly advice: string;

  /** `advice` says how to ask for less. `share` is how much of the limit it may use. */
  constructor(advice: string, share = 1) {
    this.units = MAX_UNITS * (1 - share);
    this.advice = advice;
  }

  /** One run of a stage, which may also settle what a creature below takes. */
  countCase(isShared: boolean): void {
    this.count(UNITS_PER_CASE * (isShared ? 5 : 1));
  }

  /** One plan of a fall past this many things. */
  countPlan(things: number): void {
    this.count(UNITS_PER_THING * (things + 2));
  }

  /** Stops early if this share of a question, whose rest is no less work, shows that the whole is past the limit. */
  project(share: number): void {
    if (this.units > MAX_UNITS / 10 && this.units > MAX_UNITS * share) this.count(MAX_UNITS);
  }

  /** One sum of distributions. */
  countCells(cells: number): void {
    this.count(UNITS_PER_SUM + cells);
  }

  /** Chances that the result holds. */
  countResult(chances: number): void {
    this.chances += chances;
    if (this.chances > MAX_CHANCES)
      refuse([], `The answer would be past the limit of 12 million chances. ${this.advice}`);
  }

  private count(units: number): void {
    this.units += units;
    if (this.units > MAX_UNITS) refuse([], `This is past the limit of work for one answer. ${this.advice}`);
  }
}
