import type { Check } from '../engine/check.ts';
import type { Creature } from '../engine/creature.ts';
import type { Subject } from '../engine/ruleset.ts';
import { AVERAGE_SCORE, modifierOf } from '../scene/creature.ts';
import { capitalized, signed } from '../text/words.ts';

/** One way to make a check. */
export interface SkillOption {
  /** The key of a bonus, or `dex`. Without one, the roll has no bonus but `bonus`. */
  readonly skill?: string | undefined;
  readonly dc?: number | undefined;
  /** The skill's name in this game, if it differs. */
  readonly called?: string | undefined;
  /** In place of the one on the sheet. */
  readonly bonus?: number | undefined;
}

export interface Occasion extends Pick<Check, 'clause' | 'purpose' | 'at' | 'sharedAs' | 'isPassive'> {
  /** The faller, unless somebody else rolls. */
  readonly roller?: Creature | undefined;
  /** The skill that the user asked for. */
  readonly named?: string | undefined;
}

const SCORE_NAMES = { dex: 'Dexterity', con: 'Constitution' };

function givenOn(creature: Creature, skill: string | undefined): number | undefined {
  return skill === undefined ? undefined : (creature as unknown as Record<string, number | undefined>)[skill];
}

/** A score, or the average with a notice. */
export function scoreOf(
  { remark, faller }: Subject,
  key: keyof typeof SCORE_NAMES,
  creature = faller,
  bearsOn?: string[],
): number {
  if (creature[key] === undefined) {
    const whose = creature.label === faller.label ? '' : ` for ${creature.label}`;
    remark(
      'assumed',
      key + whose,
      () => `No ${SCORE_NAMES[key]} score was given${whose}, so it is ${AVERAGE_SCORE}.`,
      bearsOn,
    );
  }
  return creature[key] ?? AVERAGE_SCORE;
}

/** The check with the best chance among those allowed, unless the user named one, rolled as the game rolls it. */
export function skillCheck(
  subject: Subject,
  options: readonly [SkillOption, ...SkillOption[]],
  occasion: Occasion,
): Check {
  const { ruleset, faller, remark } = subject;
  const { roller = faller, named, clause, purpose, at, sharedAs, isPassive } = occasion;
  const who = roller.id === faller.id ? undefined : roller.label;
  const weighed = options.map(({ skill, dc, called, bonus: outright }) => {
    const score = skill === undefined ? undefined : ruleset.modifiers?.[skill];
    const given = outright ?? (skill === 'dex' ? modifierOf(scoreOf(subject, 'dex', roller)) : givenOn(roller, skill));
    const bonus = given ?? (score ? modifierOf(roller[score] ?? AVERAGE_SCORE) : 0);
    const name =
      called ??
      ruleset.skillNames?.[skill ?? ''] ??
      (skill === 'dex' ? SCORE_NAMES.dex : capitalized(skill ?? 'a plain roll'));
    // biome-ignore format: it has every key, since copying an object and adding a key is many times slower
    const plain: Check = {
      clause, purpose, at, sharedAs, isPassive, who, skill: name, bonus, dc,
      dice: undefined, under: undefined, swing: undefined, keep: undefined, passes: undefined, explain: undefined,
    };
    const check = ruleset.rollsCheck?.(plain, { creature: roller, skill }, subject) ?? plain;
    // The half point breaks a tie in favour of a bonus that was given.
    const merit =
      named !== undefined && skill === named ? Infinity : check.bonus - (dc ?? 0) + (given === undefined ? 0 : 0.5);
    return { check, merit, skill, score, bonus, isGiven: given !== undefined || skill === undefined };
  });
  const best = weighed.reduce((a, b) => (b.merit > a.merit ? b : a));
  const { check, skill, score } = best;
  if (!best.isGiven && (!roller.helpless || isPassive)) {
    const say = (): string => {
      const source =
        score && roller[score] !== undefined ? `, the modifier of ${SCORE_NAMES[score]} ${roller[score]}` : '';
      return `No ${check.skill} bonus was given${who ? ` for ${who}` : ''}, so it is ${signed(best.bonus)}${source}.`;
    };
    remark('assumed', `${skill} ${who ?? ''}`, say, [clause]);
  }
  const other = weighed.find((option) => option !== best);
  if (!other?.isGiven || skill === named) return check;
  return explained(
    check,
    'better-check',
    () => `${termsOf(check)} is used, as ${termsOf(other.check)} has no better chance.`,
  );
}

function termsOf({ skill, bonus, dc }: Check): string {
  return `${skill} ${signed(bonus)}${dc === undefined ? '' : ` at DC ${dc}`}`;
}

/** The check with one more step before its roll. */
export function explained(check: Check, clause: string, say: () => string): Check {
  return {
    ...check,
    explain(narrator) {
      check.explain?.(narrator);
      narrator.note(clause, say);
    },
  };
}
