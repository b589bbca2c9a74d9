import { type Dice, diceText } from '../dice/pool.ts';
import { signed } from '../text/words.ts';

/** Something on the way, as a roll's id knows it. */
export interface Place {
  /** The same for as long as it is the same thing. */
  readonly key: string;
  /** Such as the second of three handholds, which it stays when it is only moved. */
  readonly position?: string | undefined;
}

/** A roll that a rule calls for. Its *face* is what the dice show in all, and its *total* adds the bonus. */
export interface Check {
  readonly clause: string;
  /** Such as "Reflex". */
  readonly skill: string;
  /** Such as "to catch hold after 40 ft". */
  readonly purpose: string;
  readonly bonus: number;
  /** The number to meet. Without one, the roll is graded and not passed or failed. */
  readonly dc?: number | undefined;
  /** One d20 if not given. */
  readonly dice?: Dice | undefined;
  /** The roll passes at or under `dc`. */
  readonly under?: boolean | undefined;
  /** Who rolls, if not the faller. */
  readonly who?: string | undefined;
  /** It takes no action, so even a helpless creature rolls it. */
  readonly isPassive?: boolean | undefined;
  /** What tells this roll from others under the same clause. Without it, the purpose does. */
  readonly at?: Place | undefined;
  /** One roll serves every faller whose check has this name. */
  readonly sharedAs?: string | undefined;
  /** Added to the highest face and taken from the lowest. */
  readonly swing?: number | undefined;
  /** The dice are rolled twice, and this roll counts. */
  readonly keep?: 'better' | 'worse' | undefined;
  /** Replaces the comparison with `dc`, for games where a natural roll changes the result. */
  readonly passes?: ((total: number, face: number) => boolean) | undefined;
  /** Gives the steps that explain the bonus, before the roll. */
  readonly explain?: ((narrator: Narrator) => void) | undefined;
}

export const D20: Dice = { count: 1, sides: 20 };

/** In how many equally likely ways a check shows each face. Counting in whole ways keeps certainty exact. */
export interface Faces {
  readonly min: number;
  readonly max: number;
  /** From `min` up. */
  readonly ways: readonly number[];
  readonly allWays: number;
}

const knownFaces = new Map<number, Faces>();

export function keepsHigher({ keep, under = false }: Check): boolean {
  return (keep === 'better') !== under;
}

export function facesOf(check: Check): Faces {
  const { count, sides } = check.dice ?? D20;
  const kept = check.keep ? (keepsHigher(check) ? 1 : 2) : 0;
  const key = (count * 1000 + sides) * 3 + kept;
  let faces = knownFaces.get(key);
  if (!faces) {
    let ways = waysToRoll(count, sides);
    if (kept > 0) ways = kept === 1 ? waysToKeepHigher(ways) : waysToKeepHigher(ways).reverse();
    faces = { min: count, max: count * sides, ways, allWays: ways.reduce((sum, each) => sum + each) };
    knownFaces.set(key, faces);
  }
  return faces;
}

function waysToRoll(count: number, sides: number): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const more = new Array<number>(ways.length + sides - 1).fill(0);
    ways.forEach((each, sum) => {
      for (let pips = 0; pips < sides; pips++) more[sum + pips] = (more[sum + pips] as number) + each;
    });
    ways = more;
  }
  return ways;
}

function waysToKeepHigher(once: readonly number[]): number[] {
  let lower = 0;
  return once.map((ways) => {
    const kept = ways * (ways + 2 * lower);
    lower += ways;
    return kept;
  });
}

export function totalOf({ bonus, swing, dice = D20 }: Check, face: number): number {
  if (!swing) return face + bonus;
  return face + bonus + (face === dice.count * dice.sides ? swing : face === dice.count ? -swing : 0);
}

export function passes(check: Check, face: number): boolean {
  const total = totalOf(check, face);
  if (check.passes) return check.passes(total, face);
  return check.under ? total <= (check.dc ?? 0) : total >= (check.dc ?? 0);
}

export function worstFace(check: Check): number {
  return facesOf(check)[check.under ? 'max' : 'min'];
}

/** The chances to pass and to fail. Neither is worked out from the other, which keeps a small one exact. */
export function passAndFailChances(check: Check): [pass: number, fail: number] {
  const { min, ways, allWays } = facesOf(check);
  let passing = 0;
  let failing = 0;
  for (let index = 0; index < ways.length; index++) {
    if (passes(check, min + index)) passing += ways[index] as number;
    else failing += ways[index] as number;
  }
  return [passing / allWays, failing / allWays];
}

export function passChance(check: Check): number {
  return passAndFailChances(check)[0];
}

/** A roll's id says whose it is, under which clause, and at which thing. A faller's own name is no part of it. */
export function nameOfRoll(
  faller: string,
  who: string | undefined,
  kind: string,
  at: Place | undefined,
  purpose: string,
  { count, sides }: Dice,
): RollName {
  const owner = who === undefined ? kind : `${kind}/${who}`;
  const name: RollName = { id: at ? `${owner}:${at.key}` : owner, faller, who: who ?? faller, purpose, count, sides };
  if (at?.position) name.position = `${owner}:${at.position}`;
  return name;
}

export function nameOfCheck(faller: string, check: Check): RollName {
  const { who, clause, purpose, at = { key: purpose }, dice = D20, keep } = check;
  return nameOfRoll(faller, who, clause, at, purpose, keep ? { count: 2 * dice.count, sides: dice.sides } : dice);
}

/** Says who rolls what, against which number. */
export function requestFor(name: RollName, check?: Check): RollRequest {
  const { id, faller, who, purpose, count, sides } = name;
  const request: RollRequest = { id, faller, who, purpose, count, sides, text: '' };
  if (!check) return Object.assign(request, { text: `${who}: ${purpose}, ${diceText(name)}` });
  const { skill, bonus, dc, under = false, keep } = check;
  const dice = count === 1 ? `d${sides}` : diceText(name);
  const opening = `${who}: ${skill}, ${dice}${keep && count > 1 ? `, the ${keep} counts` : ''}`;
  Object.assign(request, { check: skill, bonus }, keep && { keep });
  if (dc === undefined) return Object.assign(request, { text: `${opening}, adds ${signed(bonus)}` });
  const chance = passChance(check);
  const needed = faceNeeded(check, dc);
  return Object.assign(request, { text: `${opening}, ${needText(chance, needed, under)}`, dc, needed, under, chance });
}

/** It is off the dice if no face passes. */
function faceNeeded(check: Check, dc: number): number {
  const { min, max } = facesOf(check);
  for (let step = 0; step <= max - min; step++) {
    const face = check.under ? max - step : min + step;
    if (passes(check, face)) return face;
  }
  return check.under ? min - 1 : Math.max(max + 1, dc - check.bonus);
}

export function needText(chance: number, needed: number | undefined, under: boolean | undefined): string {
  if (chance === 0) return 'cannot succeed';
  return chance === 1 ? 'cannot fail' : `needs ${needed} or ${under ? 'less' : 'more'}`;
}

/** Who rolls which dice, and for what. */
export interface RollName {
  /** The same for the same roll of one faller, whatever else in the scene changes. */
  id: string;
  /** Stands in for the id when a thing on the way that has no `id` of its own is moved. */
  position?: string;
  faller: string;
  who: string;
  purpose: string;
  count: number;
  sides: number;
}

/** A roll that is wanted. */
export interface RollRequest extends RollName {
  /** The request as one line, such as "Mira: Reflex, d20, needs 13 or more". */
  text: string;
  /** The rest is set for checks only. */
  check?: string;
  bonus?: number;
  dc?: number;
  /** The face that passes, with all above it, or all below it if `under`. It is off the die if none can. */
  needed?: number;
  under?: boolean;
  keep?: 'better' | 'worse';
  /** The chance to pass. */
  chance?: number;
}

export interface Narrator<Clause extends string = string> {
  /** Adds a step to the explanation. `say` is called only if somebody will read it. */
  note(clause: Clause, say: () => string): void;
}

export const SILENT: Narrator = { note() {} };
