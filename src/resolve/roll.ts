import { drawSeed } from '../dice/seeded-dice.ts';
import type { Creature } from '../engine/creature.ts';
import { type DiceSource, GivenSource, KeptSource, SeededSource, Waiting } from '../engine/dice-source.ts';
import { Playthrough } from '../engine/play.ts';
import type { SharedPlay } from '../engine/referee.ts';
import type { GivenDie, KeptRoll, Rolled, RollResult } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import type { WoundRecord } from '../engine/wounds.ts';
import { summarize } from '../explain/summary.ts';
import { refuse } from '../input/errors.ts';
import { readAll } from '../input/read.ts';
import { number, other } from '../input/values.ts';
import { type CheckedScene, checkScene, isParsed, type Scene, type SceneInput } from './checked-scene.ts';
import { checkDice, checkKept } from './given-dice.ts';
import { type PreparedScene, prepareScene } from './prepared-scene.ts';

export interface RollOptions {
  /** The same seed gives the same rolls. With neither `seed` nor `dice`, one is drawn and returned. */
  readonly seed?: number | undefined;
  /** Real dice, in the order in which they are asked for. */
  readonly dice?: readonly GivenDie[] | undefined;
  /** Each faller's `rolls` from an earlier result. Those that still apply are used before `seed` or `dice`. */
  readonly keep?: readonly (readonly KeptRoll[])[] | undefined;
}

const OPTION_FIELDS = {
  seed: number(
    { label: 'Seed', help: 'Fixes the rolls.' },
    { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER },
  ),
  dice: other({ label: 'Dice', help: 'Real dice.' }, checkDice),
  keep: other({ label: 'Keep', help: 'Earlier rolls.' }, checkKept),
};

const preparedScenes = new WeakMap<CheckedScene, PreparedScene>();

/** A parsed scene is prepared once, and remembers the steps that need no dice. */
function prepareOnce(scene: CheckedScene): PreparedScene {
  let known = preparedScenes.get(scene);
  if (!known) {
    known = prepareScene(scene);
    for (const { prepared } of known.falls) prepared.known = new Map();
    preparedScenes.set(scene, known);
  }
  return known;
}

/** Resolves a fall, with seeded dice or real ones. */
export function roll<Own extends OwnInputs = object>(
  input: SceneInput<Own> | Scene,
  options: RollOptions = {},
): RollResult {
  const scene = checkScene(input);
  const { dice, keep, seed: givenSeed } = isOnlySeed(options) ? options : readAll(OPTION_FIELDS, options);
  if (dice && givenSeed !== undefined) refuse(['seed'], 'Both seed and dice are given. Give one of them.');
  const prepared = isParsed(input) ? prepareOnce(scene) : prepareScene(scene);
  const seed = givenSeed ?? drawSeed();
  const given = dice && new GivenSource(dice);
  const play = new Play(prepared, (index) => {
    const source = given ?? new SeededSource(seed, index);
    return keep ? new KeptSource(keep[index] ?? [], source, scene.things) : source;
  });
  const waiting = play.run();
  const result: RollResult = {
    status: 'done',
    rules: scene.rules.ruleset.name,
    // A parsed scene keeps its notices, and a result is the caller's to change.
    notices: prepared.notices.map((notice) => ({ ...notice })),
    fallers: play.fallers.map((faller) => faller.roll),
    dice: [],
  };
  if (!given) result.seed = seed;
  for (const { faces, total } of play.rolls) {
    if (faces) for (const face of faces) result.dice.push(face);
    else result.dice.push({ total });
  }
  if (waiting) return { ...result, status: 'waiting', next: waiting.request, dice: [...result.dice, ...waiting.faces] };
  given?.refuseLeftovers();
  return result;
}

/** Plays the fallers as they are listed, except where one must wait for what happens to another higher up. */
class Play implements SharedPlay<WoundRecord> {
  readonly rolls: Rolled[] = [];
  /** Up to the last one that has begun. */
  readonly fallers: Playthrough[] = [];
  private landings: Map<string, WoundRecord> | undefined;
  private readonly scene: PreparedScene;
  private readonly sourceFor: (index: number) => DiceSource;

  constructor(scene: PreparedScene, sourceFor: Play['sourceFor']) {
    this.scene = scene;
    this.sourceFor = sourceFor;
  }

  /** Returns what is wanted next, if the dice run out. */
  run(): Waiting | undefined {
    const { falls, together } = this.scene;
    try {
      for (let index = 0; index < falls.length; index++) {
        const { part } = falls[index] as PreparedScene['falls'][number];
        if (part.landsOn) for (const { creature } of together.landersBefore(part)) this.finish(this.placeOf(creature));
        this.finish(index);
      }
      return undefined;
    } catch (thrown) {
      if (!(thrown instanceof Waiting)) throw thrown;
      const summary = `Waiting for a roll. ${thrown.request.text}.`;
      for (const { roll, wounds } of this.fallers) if (!roll.done) Object.assign(roll, wounds.damage, { summary });
      return thrown;
    }
  }

  canCast(caster: Creature): boolean {
    return this.begin(this.placeOf(caster)).canCast();
  }

  landingOn({ id }: Creature): WoundRecord | undefined {
    return this.landings?.get(id);
  }

  private placeOf({ id }: Creature): number {
    return this.scene.falls.findIndex(({ part }) => part.creature.id === id);
  }

  private begin(index: number): Playthrough {
    while (this.fallers.length <= index) {
      const { prepared, facts } = this.scene.falls[this.fallers.length] as PreparedScene['falls'][number];
      const source = this.sourceFor(this.fallers.length);
      const faller = new Playthrough(prepared, facts, source, this);
      if (source instanceof KeptSource) faller.roll.unused = source.unused;
      this.fallers.push(faller);
    }
    return this.fallers[index] as Playthrough;
  }

  private finish(index: number): void {
    const faller = this.begin(index);
    if (faller.roll.done) return;
    faller.finish();
    faller.roll.summary = summarize(faller);
    if (faller.below) this.landings = (this.landings ?? new Map()).set(faller.below.creature.id, faller.below);
  }
}

/** Reading the options in full would take longer than the roll. */
function isOnlySeed(options: RollOptions): boolean {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) return false;
  for (const key in options) if (key !== 'seed' || !Number.isSafeInteger(options.seed)) return false;
  return true;
}
