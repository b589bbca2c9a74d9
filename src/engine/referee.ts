import { type Dice, diceText } from '../dice/pool.ts';
import { LIMITS } from '../input/limits.ts';
import { capitalized, counted, signed } from '../text/words.ts';
import type { PreparedFall } from './chain.ts';
import type { Narrator, RollName } from './check.ts';
import { type Check, keepsHigher, nameOfCheck, nameOfRoll, passes, totalOf, worstFace } from './check.ts';
import type { Creature } from './creature.ts';
import { type DiceSource, MAX_FACES_SHOWN } from './dice-source.ts';
import type { Impact, Pool } from './impact.ts';
import type { Rolled, Step } from './results.ts';
import { isFinePrint } from './ruleset.ts';
import type { Referee } from './stage.ts';

/** What the fallers of one roll have in common. */
export interface SharedPlay<Landing extends { readonly isOut: boolean } = { readonly isOut: boolean }> {
  /** Every roll so far, in order. */
  readonly rolls: Rolled[];
  /** Those that serve several fallers. */
  sharedRolls?: Map<string, Rolled>;
  /** Plays a falling caster's own fall until it is to cast. */
  canCast(caster: Creature): boolean;
  /** The latest landing on this creature. */
  landingOn(below: Creature): Landing | undefined;
}

const DAMAGE_WORDS = { damage: 'damage', nonlethal: 'non-lethal damage', extra: 'extra damage' };

/** Answers a rule with real or seeded dice, and writes down each roll. */
export class DiceReferee implements Referee {
  readonly steps: Step[] = [];
  readonly rolls: Rolled[] = [];
  readonly failed: Check[] = [];
  /** For the line that is read aloud, in order: sentences, and failed checks that no sentence tells of. */
  readonly events: (string | Check)[] = [];
  /** Notes what is no cause of the damage. */
  readonly aside: Narrator = { note: (clause, say) => this.write(clause, say()) };
  /** How many questions it has answered. */
  asked = 0;
  isOut: boolean;
  private hasSaidOut = false;
  private readonly prepared: PreparedFall;
  private readonly source: DiceSource;
  private readonly others: SharedPlay;

  constructor(prepared: PreparedFall, source: DiceSource, others: SharedPlay) {
    this.prepared = prepared;
    this.source = source;
    this.others = others;
    this.isOut = prepared.fall.faller.helpless;
  }

  write(clause: string, text: string, tells?: Step['tells']): void {
    const basis = this.prepared.basisOf(clause);
    this.steps.push(tells ? { clause, basis, text, tells } : { clause, basis, text });
  }

  /** Copies them, since the originals are used again. */
  repeat(steps: readonly Step[]): void {
    for (const step of steps) this.steps.push({ ...step });
  }

  note(clause: string, say: () => string): void {
    this.write(clause, say(), isFinePrint(clause, this.prepared.fall.ruleset) ? undefined : 'cause');
  }

  canAct(caster?: Creature): boolean {
    this.asked++;
    // A caster whom no blow can put out in time need not roll first.
    if (caster)
      return !this.prepared.situations.some(({ doubts }) => doubts.has(caster.id)) || this.others.canCast(caster);
    if (this.isOut && !this.hasSaidOut) {
      const { helpless } = this.prepared.fall.faller;
      const why = helpless ? 'The creature is helpless' : 'The last blow put the creature out';
      this.write('helpless', `${why}, so it does nothing to save itself.`, helpless ? undefined : 'cause');
      this.hasSaidOut = true;
    }
    return !this.isOut;
  }

  canDodge(below: Creature): boolean {
    this.asked++;
    return !below.helpless && !this.others.landingOn(below)?.isOut;
  }

  passes(check: Check): boolean {
    return (check.who !== undefined || check.isPassive || this.canAct()) && this.saves(check);
  }

  /** The same, even for a creature that cannot act. */
  saves(check: Check): boolean {
    return this.judged(check, (_total, face) => (passes(check, face) ? 'Pass.' : 'Fail.'), String) === 'Pass.';
  }

  grade<Grade extends string | number>(
    check: Check,
    judge: (total: number, face: number) => Grade,
    say: (grade: Grade) => string,
  ): Grade {
    if (check.who !== undefined || this.canAct()) return this.judged(check, judge, say);
    return judge(totalOf(check, worstFace(check)), worstFace(check));
  }

  /** The pool once its streak of checks is over. The whole streak is one step. */
  thin(pool: Pool): Pool {
    const check = pool.streak;
    if (!check || pool.count === 0 || !this.canAct()) return pool;
    check.explain?.(this.aside);
    const passed: number[] = [];
    let failed: number | undefined;
    try {
      while (failed === undefined && passed.length < pool.count) {
        const [face] = this.rollCheck(check);
        if (passes(check, face)) passed.push(face);
        else failed = face;
      }
    } finally {
      // Also when the dice run out, so that a waiting result shows the streak so far.
      if (passed.length > 0 || failed !== undefined)
        this.write(check.clause, streakText(pool, check, passed, failed), 'check');
    }
    this.events.push(passed.length > 0 ? `Passes ${counted(passed.length, 'check')}.` : 'Fails the first check.');
    return { count: pool.count - passed.length, sides: pool.sides, nonlethal: pool.nonlethal };
  }

  rollDamage(dice: Dice, kind: keyof typeof DAMAGE_WORDS, { where, at }: Impact): number {
    if (dice.count === 0 || dice.sides === 1) return dice.count;
    const purpose = where ? `${DAMAGE_WORDS[kind]} ${where}` : DAMAGE_WORDS[kind];
    const place = at ?? (where ? { key: where } : undefined);
    const { faces, total } = this.roll(
      nameOfRoll(this.prepared.fall.faller.label, undefined, kind, place, purpose, dice),
    );
    const shown = faces && faces.length > 1 && faces.length <= MAX_FACES_SHOWN ? `${sumText(faces)} = ` : '';
    this.write(kind === 'extra' ? kind : 'damage', `Rolled ${diceText(dice)} for ${purpose}: ${shown}${total}.`);
    return total;
  }

  private judged<Grade>(
    check: Check,
    judge: (total: number, face: number) => Grade,
    say: (grade: Grade) => string,
  ): Grade {
    this.asked++;
    check.explain?.(this.aside);
    const [face, tries] = this.rollCheck(check);
    const total = totalOf(check, face);
    const grade = judge(total, face);
    if (check.dc !== undefined && !passes(check, face)) this.failed.push(check);
    const roller = check.who ? `${capitalized(check.who)}: ` : '';
    const target = check.dc === undefined ? '' : check.under ? `, ${check.dc} or less` : `, DC ${check.dc}`;
    const kept = tries[0] !== tries.at(-1) ? ` (the ${check.keep} of ${tries.join(' and ')})` : '';
    const swing = total - face - check.bonus;
    const natural = swing === 0 ? '' : ` ${signed(swing)} for the natural ${face}`;
    const sum = total === face && swing === 0 ? '' : ` ${signed(check.bonus)}${natural} = ${total}`;
    this.write(
      check.clause,
      `${roller}${check.skill} ${check.purpose}${target}: rolled ${face}${kept}${sum}. ${say(grade)}`,
      'check',
    );
    return grade;
  }

  private roll(name: RollName, check?: Check): Rolled {
    const roll = this.source.roll(name, check);
    this.rolls.push(roll);
    this.others.rolls.push(roll);
    return roll;
  }

  /** `tries` has two faces if one of them is kept. */
  private rollCheck(check: Check): [face: number, tries: number[]] {
    const { sharedAs } = check;
    let roll = sharedAs === undefined ? undefined : this.others.sharedRolls?.get(sharedAs);
    if (!roll) {
      roll = this.roll(nameOfCheck(this.prepared.fall.faller.label, check), check);
      if (sharedAs !== undefined) this.others.sharedRolls = (this.others.sharedRolls ?? new Map()).set(sharedAs, roll);
    }
    if (!check.keep) return [roll.total, [roll.total]];
    const first = (roll.faces ?? []).slice(0, roll.count / 2).reduce((sum, face) => sum + face, 0);
    const tries = [first, roll.total - first];
    return [keepsHigher(check) ? Math.max(...tries) : Math.min(...tries), tries];
  }
}

/** Joining ready-made pieces is several times as quick as `join`, which took a sixth of a roll. */
const PLUS_FACE = Array.from({ length: LIMITS.sides + 1 }, (_, face) => ` + ${face}`);

function sumText(faces: readonly number[]): string {
  let text = `${faces[0]}`;
  for (let index = 1; index < faces.length; index++) text += PLUS_FACE[faces[index] as number] ?? ` + ${faces[index]}`;
  return text;
}

const MAX_PASSES_LISTED = 8;

function streakText(pool: Pool, check: Check, passed: readonly number[], failed: number | undefined): string {
  const target = check.under ? `${check.dc} or less` : `DC ${check.dc}`;
  const opening = `${check.skill} checks, ${target}:`;
  if (passed.length === 0) return `${opening} the first fails (${failed}), so no die is removed.`;
  const faces = passed.length <= MAX_PASSES_LISTED ? ` (${passed.join(', ')})` : '';
  const failure = failed === undefined ? '' : `, then a failure (${failed})`;
  const count = pool.count - passed.length;
  const left = count === 0 ? 'none' : diceText({ count, sides: pool.sides });
  return `${opening} ${counted(passed.length, 'pass', 'passes')}${faces}${failure}. Each pass removes a die, leaving ${left}.`;
}
