import type { Check, Narrator } from './check.ts';
import type { Creature } from './creature.ts';
import type { Impact } from './impact.ts';
import type { Opportunity } from './leg.ts';

/** Gives a rule conclusions, never dice, so that the same rule serves a roll and its odds. */
export interface Referee<Clause extends string = string> extends Narrator<Clause> {
  /** A helpless faller fails its own checks without a roll. */
  passes(check: Check): boolean;
  /** Rolls the check and returns `judge`'s grade for it. Rolls with equal grades are one case. */
  grade<Grade extends string | number>(
    check: Check,
    judge: (total: number, face: number) => Grade,
    say: (grade: Grade) => string,
  ): Grade;
  /**
   * False if the faller began helpless, or an earlier blow put it out. Ask only when it would now do something. With
   * `caster`, it is about the creature that now casts for the faller.
   */
  canAct(caster?: Creature): boolean;
  /** The same for the creature that is landed on, which an earlier faller may have put out. */
  canDodge(below: Creature): boolean;
}

export type Ending = 'landed' | 'grabbed' | 'caught' | 'stopped' | 'floated' | 'teleported';

/** What a roll reports besides damage. None of it changes the odds. Each built-in ruleset adds what it declares. */
export interface Details {
  ending?: Ending;
  /** How far from its start the creature's fall ended, in feet. */
  endedAfter?: number;
  /** The feet that a spell carried the creature before it ran out. */
  drifted?: number;
}

/** Details, and any results of an outside ruleset's own. */
export type OwnDetails = Details & { [result: string]: unknown };

export interface Outcome {
  readonly impact?: Impact | undefined;
  /** The fall is over: no later stage happens. */
  readonly ends?: boolean | undefined;
  /** Stages that depend on this one's rolls. They come before the plan's next stage. */
  readonly next?: readonly Stage[] | undefined;
  readonly details?: OwnDetails | undefined;
  /** What failed checks bring on the faller, in the table's own words, such as "stunned". */
  readonly effects?: readonly string[] | undefined;
  /** A short sentence for the line that is read aloud, such as "Brann grabs hold." */
  readonly event?: string | undefined;
  /** Set at the moment when the faller is to cast for others: whether it still can. */
  readonly casts?: boolean | undefined;
  /** Set by a stage that is there only because a reaction goes to this. It makes the search for the best ones quick. */
  readonly spends?: Opportunity | undefined;
}

/** One part of a fall. It must depend on nothing but the referee's answers, since it is run once per case. */
export type Stage<Clause extends string = string> = (referee: Referee<Clause>) => Outcome;

/** How the fall turned out, for the results that follow from it. */
export interface Aftermath extends Readonly<Details> {
  readonly lethal: number;
  readonly nonlethal: number;
  readonly condition?: string;
}

/** A moment in a fall, such as "2 s", and how far from the top the creature is by then. */
export interface TimeMark {
  after: number;
  label: string;
}

/** Whether the creature fell freely all the way, so that a game's rate of falling tells the time. */
export function isFreeFall({ ending, drifted }: Details = {}): boolean {
  return ending !== 'floated' && drifted === undefined;
}

export const NOTHING: Outcome = {};

/** A stage that only explains. */
export function noteStage(clause: string, say: () => string): Stage {
  return (referee) => {
    referee.note(clause, say);
    return NOTHING;
  };
}
