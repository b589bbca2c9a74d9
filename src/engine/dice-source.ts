import { diceText } from '../dice/pool.ts';
import { SeededDice } from '../dice/seeded-dice.ts';
import { refuse } from '../input/errors.ts';
import { counted } from '../text/words.ts';
import type { RollName, RollRequest } from './check.ts';
import { type Check, facesOf, type Place, requestFor, totalOf } from './check.ts';
import type { GivenDie, KeptRoll, Rolled } from './results.ts';

export interface DiceSource {
  /** Throws `Waiting` if it has no dice for the roll. */
  roll(name: RollName, check?: Check): Rolled;
}

export class Waiting {
  readonly request: RollRequest;
  /** The faces already given for a roll that still lacks some. */
  readonly faces: readonly number[];

  constructor(request: RollRequest, faces: readonly number[]) {
    this.request = request;
    this.faces = faces;
  }
}

/** Nobody reads more faces than this, and listing them would take longer than rolling them. */
export const MAX_FACES_SHOWN = 20;

function rolled(
  { id, position, faller, who, purpose, count, sides }: RollName,
  total: number,
  faces?: number[],
): Rolled {
  const roll: Rolled = { id, faller, who, purpose, count, sides, total };
  if (faces) roll.faces = faces;
  if (position) roll.position = position;
  return roll;
}

export class SeededSource implements DiceSource {
  private readonly dice: SeededDice;

  constructor(seed: number, stream: number) {
    this.dice = new SeededDice(seed, stream);
  }

  roll(name: RollName): Rolled {
    const faces = name.count <= MAX_FACES_SHOWN ? [] : undefined;
    return rolled(name, this.dice.roll(name.count, name.sides, faces), faces);
  }
}

/** Dice that were rolled at the table, in the order in which they are asked for. */
export class GivenSource implements DiceSource {
  private readonly dice: readonly GivenDie[];
  private used = 0;

  constructor(dice: readonly GivenDie[]) {
    this.dice = dice;
  }

  roll(name: RollName, check?: Check): Rolled {
    const faces: number[] = [];
    let sum = 0;
    while (faces.length < name.count) {
      const die = this.dice[this.used];
      const rest = faces.length === 0 ? name : { ...name, count: name.count - faces.length };
      if (die === undefined) throw new Waiting(requestFor(rest, check), faces);
      if (typeof die === 'number') {
        if (die < 1 || die > name.sides)
          this.reject(name, `${die} is not a face of a d${name.sides}. Give 1 to ${name.sides}`);
        faces.push(die);
        sum += die;
        this.used++;
      } else if (check) {
        if (faces.length > 0)
          this.reject(name, "A total cannot follow some of a check's dice. Give all the faces, or only the total");
        const made = facesFor(this.faceFor(die.total, name, check), name, check);
        this.used++;
        return rolled(
          name,
          made.reduce((a, b) => a + b),
          made,
        );
      } else {
        const max = rest.count * rest.sides;
        if (die.total < rest.count || die.total > max) {
          this.reject(name, `${die.total} is not a total of ${diceText(rest)}. Give ${rest.count} to ${max}`);
        }
        this.used++;
        return rolled(name, sum + die.total);
      }
    }
    return rolled(name, sum, faces);
  }

  refuseLeftovers(): void {
    const left = this.dice.length - this.used;
    if (left === 0) return;
    const extra = counted(left, 'die is', 'dice are');
    refuse(
      ['dice', this.used],
      `${extra} left over: the fall needs only ${this.used} of the ${this.dice.length} given.`,
    );
  }

  private faceFor(total: number, name: RollName, check: Check): number {
    const { min, max } = facesOf(check);
    for (let face = min; face <= max; face++) if (totalOf(check, face) === total) return face;
    const [lowest, highest] = [totalOf(check, min), totalOf(check, max)];
    const possible = check.swing
      ? `${lowest}, ${totalOf(check, min + 1)} to ${totalOf(check, max - 1)}, or ${highest}`
      : `${lowest} to ${highest}`;
    return this.reject(name, `${total} is not a total of this ${check.skill} roll, bonus included. Give ${possible}`);
  }

  private reject({ who, purpose }: RollName, message: string): never {
    return refuse(['dice', this.used], `${message} (${who}, ${purpose}).`);
  }
}

/** Dice that show this face, so that a check which was given as a total can be replayed with another bonus. */
function facesFor(face: number, { count }: RollName, { keep }: Check): number[] {
  const dice = keep ? count / 2 : count;
  return Array.from({ length: count }, (_, index) => Math.floor((face + (index % dice)) / dice));
}

/** One faller's earlier rolls. Each is used once, where it still applies, before any new die. */
export class KeptSource implements DiceSource {
  readonly unused: KeptRoll[];
  private readonly fresh: DiceSource;
  private readonly things: readonly Place[];

  constructor(rolls: readonly KeptRoll[], fresh: DiceSource, things: readonly Place[]) {
    this.unused = [...rolls];
    this.fresh = fresh;
    this.things = things;
  }

  roll(name: RollName, check?: Check): Rolled {
    const fits = (kept: KeptRoll): boolean =>
      kept.count === name.count && kept.sides === name.sides && (kept.faces !== undefined || !check);
    const wasMoved = ({ id, position }: KeptRoll): boolean =>
      position === name.position && !this.things.some(({ key }) => id.endsWith(`:${key}`));
    let index = this.unused.findIndex((kept) => kept.id === name.id && fits(kept));
    if (index < 0 && name.position) index = this.unused.findIndex((kept) => fits(kept) && wasMoved(kept));
    const [kept] = index < 0 ? [] : this.unused.splice(index, 1);
    return kept ? rolled(name, kept.total, kept.faces?.slice()) : this.fresh.roll(name, check);
  }
}
