import type { GivenDie } from '../engine/results.ts';
import type { OpenSceneInput } from '../resolve/checked-scene.ts';
import type { RulesInput } from '../resolve/rules.ts';

export interface LineOptions {
  /** A party file's data. */
  readonly party?: unknown;
  /** The rules in force. They win over the party's, and a game that the line names wins over them. */
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
  /** False if something else may give the height. A question never needs one. */
  readonly needsHeight?: boolean | undefined;
  /** The ids of the members who fall if the line names no faller, or says "I". */
  readonly who?: readonly string[] | undefined;
}

export interface LineReading {
  /** With the party's rules and rulings, and each member's numbers. Lengths are in feet. */
  readonly scene: OpenSceneInput;
  /** What the line was taken to mean, in sentences. */
  readonly understood: string;
  /** Only what the line itself said, in the shape of a scene. */
  readonly given: OpenSceneInput;
  /** The members of the party that the line names. */
  readonly members: { readonly falling: string[]; readonly helping: string[] };
  /** Present if the line asks, and does not declare a fall. */
  readonly question?: 'odds' | 'advise' | 'safeHeight';
  /** Rolls that the line says were made, as `roll` takes them. */
  readonly dice?: readonly GivenDie[];
  /** Present if the line gave lengths in metres. */
  readonly metres?: true;
}

/** A likely reading of a line that is not sure. */
export interface LineOffer extends LineReading {
  /** A plain line that has this reading. */
  readonly line: string;
  /** The stretches of the line, as it was typed, that this reading leaves out. */
  readonly unused: readonly string[];
}
