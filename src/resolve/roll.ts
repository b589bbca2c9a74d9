import { drawSeed } from '../dice/seeded-dice.ts';
import { type DiceSource, GivenSource, KeptSource, SeededSource } from '../engine/dice-source.ts';
import { play } from '../engine/play.ts';
import type { PartySoFar } from '../engine/referee.ts';
import type { GivenDie, KeptRoll, RollResult } from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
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
  const { falls, notices } = isParsed(input) ? prepareOnce(scene) : prepareScene(scene);
  const seed = givenSeed ?? drawSeed();
  const given = dice && new GivenSource(dice);
  const result: RollResult = {
    status: 'done',
    rules: scene.rules.ruleset.name,
    // A parsed scene keeps its notices, and a result is the caller's to change.
    notices: notices.map((notice) => ({ ...notice })),
    fallers: [],
    dice: [],
  };
  if (!given) result.seed = seed;
  const party: PartySoFar = {};
  for (let index = 0; index < falls.length; index++) {
    const { prepared, facts } = falls[index] as PreparedScene['falls'][number];
    const source: DiceSource = given ?? new SeededSource(seed, index);
    const kept = keep && new KeptSource(keep[index] ?? [], source, scene.things);
    const { roll: faller, waiting } = play(prepared, facts, kept ?? source, party);
    if (kept) faller.unused = kept.unused;
    result.fallers.push(faller);
    for (const { faces, total } of faller.rolls) {
      if (faces) for (const face of faces) result.dice.push(face);
      else result.dice.push({ total });
    }
    if (waiting)
      return { ...result, status: 'waiting', next: waiting.request, dice: [...result.dice, ...waiting.faces] };
  }
  given?.refuseLeftovers();
  return result;
}

/** Reading the options in full would take longer than the roll. */
function isOnlySeed(options: RollOptions): boolean {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) return false;
  for (const key in options) if (key !== 'seed' || !Number.isSafeInteger(options.seed)) return false;
  return true;
}
