import type { Keys } from '../input/errors.ts';
import type { Complete, Fields } from '../input/field.ts';
import type { Materials, SurfaceClass } from '../input/materials.ts';
import type { Faller, Intent, Spell } from '../scene/creature.ts';
import type { Feature } from '../scene/feature.ts';
import type { CompleteWorld, GmCheck, THING_FIELDS, Thing, World } from '../scene/scene.ts';
import type { Check, Narrator, Place } from './check.ts';
import type { Creature } from './creature.ts';
import type { Curve } from './curve.ts';
import type { BlowRuleFor, Tally, Threshold } from './health.ts';
import type { Leg, Opportunity, PlacedThing, Surface } from './leg.ts';
import type { Basis, FallerRoll, Notice, NoticeKind } from './results.ts';
import type { Aftermath, OwnDetails, Stage, TimeMark } from './stage.ts';

/** A choice where the text is silent. The first option is the default. */
export interface Ruling {
  readonly options: readonly [string, ...string[]];
  readonly about: string;
  /** What people call it and its options, where the names are not plain words. */
  readonly label?: string;
  readonly words?: Readonly<Record<string, string>>;
  /** The steps that are the house's when a house rule changes it. */
  readonly clauses: readonly string[];
}

/** A number that a house rule may change. */
export interface Parameter {
  readonly value: number;
  readonly about: string;
  readonly clauses: readonly string[];
  /** A length in feet, which may be typed in any unit. Otherwise it is a whole number. */
  readonly isLength?: boolean;
  readonly min?: number;
  readonly max?: number;
}

export type Rulings = Readonly<Record<string, Ruling>>;
export type Parameters = Readonly<Record<string, Parameter>>;

/** The keys that a ruleset adds to a creature and to a scene. */
export interface OwnInputs {
  readonly faller?: Fields;
  readonly scene?: Fields;
}

/** Something that any scene can state, and that a ruleset may have no rule for. */
export type Fact =
  | Exclude<SurfaceClass, 'firm'>
  | Thing['kind']
  | keyof typeof THING_FIELDS.handhold
  | keyof World
  | keyof Faller
  | 'halfDistance';

/** The rules in force: a ruleset's own values, with a house rule's and the scene's on top. */
export interface Rules<R extends Rulings = Rulings, P extends Parameters = Parameters> {
  readonly ruleset: Ruleset;
  readonly rulings: { readonly [Name in keyof R]: R[Name]['options'][number] };
  readonly parameters: { readonly [Name in keyof P]: number };
  readonly curve: Curve;
  readonly materials: Materials;
}

/** One creature under the rules in force. */
export interface Subject<R extends Rulings = Rulings, P extends Parameters = Parameters, I extends OwnInputs = object>
  extends Rules<R, P> {
  readonly faller: Creature & Complete<I['faller']>;
  readonly scene: CompleteWorld & Complete<I['scene']> & { readonly given: Partial<World> };
  /** Adds a notice, once for each kind and topic. A `caution` is shown only by advice, before the leap. */
  remark(kind: NoticeKind | 'caution', topic: string, say: () => string, bearsOn?: Notice['bearsOn']): void;
}

export interface Plan<Clause extends string = string> {
  /** From the top down. If there is a `leg`, these are the stages before the first. */
  readonly stages: readonly Stage<Clause>[];
  /** The stages of one leg. */
  leg?(leg: Leg): readonly Stage<Clause>[];
  /** Over the whole fall, the most total damage and the most lethal damage. */
  readonly cap?: { readonly amount: number; readonly clause: string } | undefined;
  /** When a fall of this distance happens and how long it takes. Its steps are the answer's `timing`. */
  time?(distance: number, narrator: Narrator<Clause>, isFreeFall: boolean): OwnDetails;
  /** Results that follow from the damage, such as lying prone. `extraDamage` is the surfaces' part of it. */
  aftermath?(result: Aftermath, narrator: Narrator<Clause>, isHelpless: boolean, extraDamage: number): OwnDetails;
  /** For a picture, if the game says how fast a creature falls. */
  timeMarks?(): TimeMark[];
  /**
   * A promise that lets a search skip heights: between two heights whose plans have the same key, and that have the
   * same things on the way, a longer fall is never a safer one.
   */
  heightKey?(): string;
}

export const ACTIONS = ['immediate', 'swift', 'free', 'move', 'standard', 'fullRound', 'spell'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Permission {
  readonly allowed: boolean;
  readonly clause: string;
  readonly text: string;
  readonly check?: Check | undefined;
}

/** Who rolls a check, and with which key of its sheet. */
export interface Roller {
  readonly creature: Creature;
  readonly skill: string | undefined;
}

/** The clauses of the rules that hold under every ruleset. A game whose own text has one gives it another basis. */
export const COMMON_CLAUSES = {
  damage: 'ruling',
  cap: 'ruling',
  'whole-fall-cap': 'ruling',
  condition: 'ruling',
  units: 'ruling',
  material: 'ruling',
  ledge: 'ruling',
  forced: 'ruling',
  helpless: 'ruling',
  reaction: 'ruling',
  'better-check': 'ruling',
  'own-height': 'ruling',
  rope: 'ruling',
  floats: 'ruling',
  'shorter-by': 'ruling',
  weakness: 'ruling',
  resistance: 'ruling',
  resistant: 'ruling',
  vulnerability: 'ruling',
  immunity: 'ruling',
  'temp-hp': 'ruling',
  feature: 'text',
  'house-feature': 'house',
  extra: 'house',
  'gm-check': 'house',
} as const satisfies Record<string, Basis>;

/** What these say is small, or is in the line that is read aloud already. */
const COMMON_FINE_PRINT = ['material', 'reaction', 'rope', 'floats', 'spell-timing', 'depth-rounding'];

export function isFinePrint(clause: string, { finePrint }: Ruleset): boolean {
  return COMMON_FINE_PRINT.includes(clause) || (finePrint?.includes(clause) ?? false);
}

type WithCommon<Clause extends string> = NoInfer<Clause> | keyof typeof COMMON_CLAUSES;

export interface Ruleset<
  R extends Rulings = Rulings,
  P extends Parameters = Parameters,
  I extends OwnInputs = OwnInputs,
  Clause extends string = string,
  Condition extends string = string,
> {
  readonly name: string;
  /** One line that says what it is. */
  readonly title: string;
  /** The facts that it has a rule for, beside its own `inputs`. Any other is reported as ignored. */
  readonly uses: readonly Fact[];
  readonly inputs?: I;
  /** For a fact that the game has a rule for and this ruleset does not apply, a sentence that says so. */
  readonly leftToTable?: { readonly [Name in Fact]?: string };
  /** The deliberate ways down that it tells apart, for advice. */
  readonly intents?: readonly Exclude<Intent, 'fall'>[];
  /** Those worse than `hurt`, the mildest first. */
  readonly conditions: readonly Condition[];
  /** The mildest condition in which a creature is helpless; the worst if not given. */
  readonly helplessFrom?: NoInfer<Condition>;
  /** The basis of every step that it notes. */
  readonly clauses: { readonly [Name in Clause]: Basis };
  /** The clauses whose steps a brief answer leaves out, such as how a number is rounded. */
  readonly finePrint?: readonly NoInfer<Clause>[];
  readonly rulings?: R;
  readonly parameters?: P;
  readonly curve: Curve;
  /** The type of a fall's damage, if it has one. Defences against that type then count. */
  readonly damageType?: string;
  /** The feats, items and traits that a creature can name. */
  readonly features?: readonly Feature[];
  plan(fall: Fall<R, P, I>): Plan<WithCommon<Clause>>;
  health(hitPoints: HitPoints, subject: Subject<R, P, I>): HealthRules<NoInfer<Condition>, WithCommon<Clause>>;
  /** For each result of its own, in order: the sentence for the line that is read aloud, if there is one. */
  readonly results?: Readonly<Record<string, (value: unknown, roll: FallerRoll) => string | undefined>>;
  /** Its reactions' keys, each with the words that follow "react", such as "with Slow Fall". */
  readonly reactionNames?: Readonly<Record<string, string>>;
  /** The reactions that are open in this fall. The best are chosen, and reach `plan` as `spent`. */
  reactions?(fall: Fall<R, P, I>): readonly (Opportunity | string)[];
  /** In a game with a reaction for each round of a fall: where each round ends, short of this distance. */
  roundEnds?(distance: number): readonly number[];
  spells?(subject: Subject<R, P, I>): SpellRules;
  /** What advice may rely on: a catch is `harmless`, or at least a miss is `free`. */
  readonly catches?: 'harmless' | 'free';
  /** Turns a plain d20 check into one that is rolled as this game rolls it. */
  rollsCheck?(check: Check, roller: Roller, subject: Subject<R, P, I>): Check;
  /** The skills whose check has no DC in this game, such as one that is rolled under a score. */
  readonly skillsWithoutDc?: readonly string[];
  /** What the game calls a bonus, where that is not its key. */
  readonly skillNames?: Readonly<Record<string, string>>;
  /** For a bonus that was not given, the score whose modifier stands in for it. */
  readonly modifiers?: Readonly<Record<string, 'dex' | 'con'>>;
  /** Whether an action is allowed in mid-fall. For `spell`, it is the faller's spell. */
  permits?(action: Action, fall: Fall<R, P, I>): Permission;
  /** Combinations that make no sense, each as the house-rule key at fault and a message. */
  conflicts?(rules: Rules<R, P>): readonly (readonly [key: string, message: string])[];
  /** Set on a ruleset that `houseRule` made. */
  readonly house?: House;
}

export interface House {
  /** Absent if the file has no base. */
  readonly extends: string | undefined;
  readonly curve: Curve;
  readonly materials: Materials;
  readonly rulings: Readonly<Record<string, string>>;
  readonly parameters: Readonly<Record<string, number>>;
  readonly checks: readonly GmCheck[];
  /** The file's own `maxDamage`, which caps a whole fall. */
  readonly cap: number | undefined;
  /** The clauses that its curve and parameters change. */
  readonly clauses: readonly string[];
}

/** Gives `plan` and the other rules the types of this ruleset's own rulings, parameters, inputs and names. */
export function defineRuleset<
  const R extends Rulings,
  const P extends Parameters,
  I extends OwnInputs = object,
  Clause extends string = string,
  const Condition extends string = string,
>(ruleset: Ruleset<R, P, I, Clause, Condition>): Ruleset<R, P, I, string, Condition> {
  return ruleset;
}

/** One casting of the spell that a faller names. */
export interface Casting {
  readonly spell: Spell;
  readonly caster: Creature;
  /** How far the caster falls. Absent if it stands. */
  readonly casterHeight: number | undefined;
  /** It covers somebody other than the caster. */
  readonly isShared: boolean;
  /** How far the creature has fallen when it takes effect. */
  readonly after: number;
  /** That is the moment that was given, or else the usual one. */
  readonly isUsual: boolean;
  /** How far Feather Fall carries the creature. */
  readonly covers: number;
}

/** What a game says of spells in a fall. */
export interface SpellRules {
  /** What it calls Feather Fall. */
  readonly name: string;
  /** How far that spell carries a creature, and how many creatures. */
  reach(casterLevel: number | undefined): { readonly distance: number; readonly targets: number };
  /** How many of those targets a creature counts as, if not one. */
  targetsFor?(creature: Creature): number;
  /** If it runs out, the distance before the casting still counts. */
  readonly onlyPauses?: boolean;
  /** Set in a game that lets a falling creature cast any spell, with a check at `dc` plus the spell's tier. */
  readonly concentration?: { readonly height: number; readonly dc: number } | undefined;
}

/** One of the GM's checks, as this faller meets it. */
export interface PlacedGmCheck extends Omit<GmCheck, 'after'>, Place {
  readonly after: number;
  readonly roller: Creature;
  /** Where it was written, for a message. */
  readonly keys: Keys;
}

/** One creature's fall. */
export interface Fall<R extends Rulings = Rulings, P extends Parameters = Parameters, I extends OwnInputs = object>
  extends Subject<R, P, I> {
  /** From where this creature starts to where it would land. */
  readonly height: number;
  /** What it really does: a creature that is helpless or was forced only falls. */
  readonly intent: Intent;
  readonly surface: Surface;
  /** From the top down; at one distance, handholds come first and the impact last. */
  readonly onTheWay: readonly PlacedThing[];
  readonly legs: readonly Leg[];
  readonly gmChecks: readonly PlacedGmCheck[];
  readonly casting: Casting | undefined;
  /** How far it has fallen when it casts a spell for others, if it does. */
  readonly castsAfter: number | undefined;
  /** The opportunities that its reactions go to. */
  readonly spent: readonly Opportunity[];
}

export type BlowRule<Condition extends string = string, Clause extends string = string> = BlowRuleFor<
  Fall,
  Condition,
  Clause
>;

/** What damage does to one creature. The amounts leave out temporary hit points, which are added for you. */
export interface HealthRules<Condition extends string = string, Clause extends string = string> {
  /** The worst first. `hurt` and `unhurt` are added for you. */
  readonly thresholds: readonly Threshold<Condition, Clause>[];
  /** With this list, even an empty one, each impact is a blow of its own. The first rule that applies counts. */
  readonly blows?: readonly BlowRule<Condition, Clause>[] | undefined;
  readonly tally?: Tally | undefined;
  /** Hit points never go below this. */
  readonly floor?: number | undefined;
  /** The blow rules count damage that temporary hit points absorb. */
  readonly countsAbsorbed?: boolean | undefined;
  /** Non-lethal damage beyond this amount is lethal instead. */
  readonly nonlethalLimit?: { readonly amount: number; readonly clause: Clause } | undefined;
}

export interface HitPoints {
  readonly hp: number;
  readonly maxHp: number;
  /** With the temporary ones, for a ruleset that lists `tempHp` in `uses` and so counts them itself. */
  readonly withTemp: number;
}

const MILD_CONDITIONS = ['unhurt', 'hurt'];

export function conditionsOf({ conditions }: Ruleset): string[] {
  return [...MILD_CONDITIONS, ...conditions];
}
