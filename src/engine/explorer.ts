import type { Creature } from '../scene/creature.ts';
import type { FallInChain } from './chain.ts';
import { type Check, chancesOf, facesOf, totalOf, worstFace } from './check.ts';
import type { Referee } from './stage.ts';

interface Question {
  readonly answers: readonly unknown[];
  readonly chances: readonly number[];
  readonly worst: unknown;
  taken: number;
}

const NONE: readonly never[] = [];

/** Gives each possible answer in turn, so that running a stage again and again visits each of its cases once. */
export class Explorer implements Referee {
  chance = 1;
  whenOut: boolean | undefined;
  checks: readonly Check[] = NONE;
  isWorst = true;
  private readonly questions: Question[] = [];
  private asked = 0;
  private readonly context: FallInChain;
  private readonly mayBeOut: boolean;

  constructor(context: FallInChain, mayBeOut: boolean) {
    this.context = context;
    this.mayBeOut = mayBeOut;
  }

  note(): void {}

  canAct(): boolean {
    if (this.context.fall.faller.helpless) {
      this.context.forgo();
      return false;
    }
    if (!this.mayBeOut) return true;
    if (this.whenOut === undefined) {
      if (this.isNew) this.questions.push({ answers: [false, true], chances: [1, 1], worst: false, taken: 0 });
      this.whenOut = this.answer() as boolean;
    }
    return !this.whenOut;
  }

  canDodge(below: Creature): boolean {
    return !below.helpless;
  }

  passes(check: Check): boolean {
    if (check.who === undefined && !check.isPassive && !this.canAct()) return false;
    if (this.isNew) {
      const chances = chancesOf(check);
      const isCertain = chances[0] === 0 || chances[1] === 0;
      const answers = isCertain ? [chances[1] === 0] : [true, false];
      this.questions.push({ answers, chances: isCertain ? [1] : chances, worst: answers.at(-1), taken: 0 });
    }
    this.checks = [...this.checks, check];
    return this.answer() as boolean;
  }

  grade<Grade>(check: Check, judge: (total: number, face: number) => Grade): Grade {
    const gradeOf = (face: number): Grade => judge(totalOf(check, face), face);
    if (check.who === undefined && !this.canAct()) return gradeOf(worstFace(check));
    if (this.isNew) {
      const { min, ways, allWays } = facesOf(check);
      const byGrade = new Map<Grade, number>();
      for (let index = 0; index < ways.length; index++) {
        const grade = gradeOf(min + index);
        byGrade.set(grade, (byGrade.get(grade) ?? 0) + (ways[index] as number));
      }
      const chances = [...byGrade.values()].map((each) => each / allWays);
      this.questions.push({ answers: [...byGrade.keys()], chances, worst: gradeOf(worstFace(check)), taken: 0 });
    }
    this.checks = [...this.checks, check];
    return this.answer() as Grade;
  }

  /** Moves on to the next case, if there is one. */
  advance(): boolean {
    this.asked = 0;
    this.chance = 1;
    this.whenOut = undefined;
    this.checks = NONE;
    this.isWorst = true;
    for (let last = this.questions.at(-1); last; last = this.questions.at(-1)) {
      if (++last.taken < last.answers.length) return true;
      this.questions.pop();
    }
    return false;
  }

  private get isNew(): boolean {
    return this.asked === this.questions.length;
  }

  private answer(): unknown {
    const { answers, chances, worst, taken } = this.questions[this.asked++] as Question;
    this.chance *= chances[taken] as number;
    this.isWorst &&= answers[taken] === worst;
    return answers[taken];
  }
}
