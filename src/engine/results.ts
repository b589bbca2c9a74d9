import type { NameOr } from '../input/materials.ts';
import type { Faller } from '../scene/creature.ts';
import type { RollName, RollRequest } from './check.ts';
import type { Creature } from './creature.ts';
import type { Notation } from './notation.ts';
import type { Details } from './stage.ts';

export interface Step {
  clause: string;
  basis: Basis;
  text: string;
  /** Set on the steps of a brief answer: a `cause` of the damage, or a `check` that was rolled. */
  tells?: 'cause' | 'check';
}

/** `refused`: an illegal move. `ignored`: a given fact with no effect. `assumed`: a needed fact that was not given. */
export type NoticeKind = 'refused' | 'ignored' | 'assumed';

export interface Notice {
  kind: NoticeKind;
  text: string;
  /** The clauses and conditions that it could change. If it is set, a brief answer has it only when one comes into play. */
  bearsOn?: readonly string[];
  /** What the ruleset has no rule for, such as "trees". */
  fact?: string;
  /** What to do about that, if anything can be done. The text ends with it. */
  hint?: string;
}

/** A face, or the total of all the dice asked for. A check's total includes its bonus. */
export type GivenDie = number | { total: number };

/** A roll that was made. */
export interface Rolled extends RollName {
  /** The sum of the dice, without any bonus. */
  total: number;
  /** Absent if only a total was given, or if more than 20 dice were rolled from a seed. */
  faces?: number[];
}

/** As much of an earlier roll as is needed to use it again. */
export type KeptRoll = Pick<Rolled, 'id' | 'position' | 'count' | 'sides' | 'total' | 'faces'>;

export interface PreviewCheck extends RollRequest {
  /** It is rolled again until it fails. */
  repeats: boolean;
  /** It is rolled only after a blow of at least this much damage. */
  afterDamage?: number;
}

/** The most damage that a fall can deal, and the checks that are rolled if each goes as badly as it can. */
export interface WorstCase extends Notation {
  /** Whether the dice can turn out fewer than the notation says. */
  atWorst: boolean;
  checks: PreviewCheck[];
}

/** Any name serves. These are the ones that an editor offers. */
export type ConditionName = NameOr<
  'unhurt' | 'hurt' | 'stunned' | 'staggered' | 'disabled' | 'unconscious' | 'down' | 'dying' | 'dead'
>;

/** What the damage did to a creature. All but `changes` need its hit points. */
export interface Wounds {
  condition?: ConditionName;
  hpLeft?: number;
  tempHpLeft?: number;
  /** The keys of its sheet that are different now, with their new values. Absent if none is. */
  changes?: Partial<Faller>;
}

/** Whom an answer is about. It has an `id` if the scene gave the creature one. */
export interface Named {
  name: string;
  id?: string;
}

export function namedFor({ name = '', given: { id } }: Creature): Named {
  return id === undefined ? { name } : { name, id };
}

export interface FallerRoll extends Named, Details, Notation, Wounds {
  /** False for the faller whose roll is awaited; the damage is then only the damage so far. */
  done: boolean;
  lethal: number;
  nonlethal: number;
  /** The line to read aloud. */
  summary: string;
  /** What the result rests on, such as "from 40 ft onto stone, at 10 of 20 hp, jumping". */
  facts: string;
  /** When the fall happens and how long it takes, if the game says. */
  timing: string[];
  /** A sentence for each failed check that the summary leaves out. */
  failedChecks: string[];
  /** What its failed checks brought, such as "stunned". */
  effects?: string[];
  landedOn?: Named & Wounds & { damage: number; prone: boolean };
  steps: Step[];
  rolls: Rolled[];
  /** With `keep`: the earlier rolls that did not apply. */
  unused?: KeptRoll[];
}

interface RollSoFar {
  rules: string;
  /** Absent when dice were given. */
  seed?: number;
  notices: Notice[];
  fallers: FallerRoll[];
  /** Every roll so far, as `dice` that replay it. */
  dice: GivenDie[];
}

export type RollResult = RollSoFar & ({ status: 'done'; next?: undefined } | { status: 'waiting'; next: RollRequest });

export interface Range {
  min: number;
  max: number;
  mean: number;
}

export interface Chances extends Range {
  /** `chances[i]` is the chance of `min + i`. */
  chances: number[];
}

/** An exclusive chance for each condition, the mildest first. Only the impossible is 0, and only the certain is 1. */
export type ConditionChances = Record<string, number>;

export interface Risk<Damage extends Range = Range> {
  total: Damage;
  lethal: Damage;
  /** The chance of no damage of either kind. */
  harmless: number;
  /** The chance of each thing that a failed check brings, such as "stunned". */
  effects?: ConditionChances;
  conditions?: ConditionChances;
}

/** The notation is that of the worst case, and the details are those of a fall all the way down. */
export interface FallerOdds
  extends Risk<Chances>,
    WorstCase,
    Details,
    Pick<FallerRoll, 'name' | 'id' | 'facts' | 'timing' | 'steps'> {
  /** Whether any check is rolled before the damage. */
  hasChecks: boolean;
  /** The least damage that brings each condition on for certain. */
  thresholds?: { condition: string; lethal?: number; total?: number }[];
  landedOn?: Named & { damage: Chances; conditions?: ConditionChances };
}

export interface OddsResult {
  rules: string;
  notices: Notice[];
  fallers: FallerOdds[];
}

/** Where a step comes from: the rule text, the game around it, our ruling, or the table's own rule or call. */
export type Basis = 'text' | 'borrowed' | 'ruling' | 'house';
