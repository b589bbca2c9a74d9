import { refuse } from '../input/errors.ts';

/** One unit is one product of two chances, about half a nanosecond on a modest machine. */
const MAX_UNITS = 2.5e10;
const UNITS_PER_CASE = 1_500;
const UNITS_PER_SUM = 300;
const MAX_CHANCES = 12e6;

/** Counts the work of one question as it is done, and stops it at a fixed count. */
export class Work {
  private units = 0;
  private chances = 0;
  private readonly advice: string;

  /** `advice` says how to ask for less. */
  constructor(advice: string) {
    this.advice = advice;
  }

  /** One run of a stage. */
  countCase(): void {
    this.count(UNITS_PER_CASE);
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
