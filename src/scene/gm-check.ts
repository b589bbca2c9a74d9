import { issueAt, Problem, quote } from '../input/errors.ts';
import { SKILL_NAMES } from '../input/everyday-names.ts';
import {
  type Checked,
  type CollectionField,
  type Fields,
  type Given,
  group,
  list,
  type Reading,
} from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import type { NameOr } from '../input/materials.ts';
import { findName } from '../input/names.ts';
import { choice, length, number, other, text, type Value } from '../input/values.ts';
import { feet } from '../text/words.ts';
import { SIGNED_AMOUNT } from './creature.ts';

export const ID = text({
  label: 'Id',
  help: 'Any text. Kept rolls follow it when the thing is moved.',
  role: 'hidden',
});

export const SKILLS = ['athletics', 'acrobatics', 'reflex', 'fortitude', 'concentration', 'fly', 'dex'] as const;
const ABOUT_SKILL = { label: 'Skill', help: 'The bonus that is rolled, or dex.' };

function skillField(skills: readonly string[]): Value<NameOr<(typeof SKILLS)[number]>, string> {
  const fortitude = [...(SKILL_NAMES.fortitude ?? []), 'con', 'constitution'];
  const field = choice(ABOUT_SKILL, skills, { ...SKILL_NAMES, fortitude });
  const read: typeof field.read = (value, reading) => {
    const skill = field.read(value, reading);
    return skill instanceof Problem ? new Problem(`${skill.message} For another roll, give only its bonus.`) : skill;
  };
  return { ...field, read };
}

const PASS_EFFECTS = ['stop', 'half', 'unhurt'] as const;
const ABOUT_PASS = { label: 'A pass', help: 'What a pass does: stop, half, unhurt, or a length to take off.' };
const NO_PASS = `"pass" is missing. ${ABOUT_PASS.help} Or give "fail", for what a failure brings.`;
const SHORTER = length(ABOUT_PASS, { aboveZero: true });

type PassEffect = (typeof PASS_EFFECTS)[number];

export const CHECK_FIELDS = {
  name: text({ label: 'What for', help: 'What the check is for, such as "to catch the gutter".' }),
  skill: skillField(SKILLS),
  dc: number({ label: 'DC', help: 'The number to meet.' }, { ...SIGNED_AMOUNT, unit: /^dc\s*/i }),
  pass: other<NameOr<PassEffect> | number, PassEffect | number>(ABOUT_PASS, (value, reading) => {
    const effect = typeof value === 'string' ? findName(value, PASS_EFFECTS) : undefined;
    if (effect) return effect;
    if (typeof value === 'number' || (typeof value === 'string' && /\d/.test(value)))
      return SHORTER.read(value, reading) as number | Problem;
    return new Problem(`${quote(value)} is not what a pass does. Write stop, half, unhurt, or a length such as 20 ft.`);
  }),
  fail: text({ label: 'A failure', help: 'What a failure brings, in your own words, such as stunned.' }),
  after: length({ label: 'After', help: 'The distance from the top at which a pass stops the fall.', default: 0 }),
  bonus: number({ label: 'Bonus', help: 'The bonus, in place of the one on the sheet.' }, SIGNED_AMOUNT),
  by: text({ label: 'Rolled by', help: 'Who rolls it, if not the faller.' }),
  dcPer: length({ label: 'DC +1 per', help: 'Each full step of the fall adds 1 to the DC.' }, { aboveZero: true }),
  from: length({ label: 'Only from', help: 'Shorter falls have no such check.' }),
  upTo: length({ label: 'Only up to', help: 'Longer falls have no such check.' }),
  id: ID,
};

export type GmCheckInput = Given<typeof CHECK_FIELDS>;
export type GmCheck = Checked<typeof CHECK_FIELDS>;

/** The list of the GM's own checks. Its skills are the bonuses that a creature can have. */
export function checksField(creature: Fields): CollectionField {
  const skills = [...Object.keys(creature).filter((key) => creature[key]?.role === 'bonus'), 'dex'];
  const fields = { ...CHECK_FIELDS, skill: skillField(skills) };
  return list(
    { label: 'Checks', help: "The GM's own checks." },
    group({ label: 'Check', help: 'One check.' }, fields),
    LIMITS.checks,
  );
}

/** Records a fault under an item of a list, unless that key has one already. */
export function faultIn(item: unknown, keys: readonly string[], message: string, { issues, places }: Reading): void {
  const issue = issueAt([...(places.get(item) ?? []), ...keys], message);
  if (!issues.some(({ path }) => path === issue.path)) issues.push(issue);
}

/** Finds the faults that lie between a check's keys. */
export function checkGmChecks(checks: readonly GmCheck[] | undefined, reading: Reading): void {
  for (const check of checks ?? []) {
    const { pass, fail, from = 0, upTo = Infinity } = check;
    if (pass === undefined && fail === undefined) faultIn(check, ['pass'], NO_PASS, reading);
    if (upTo < from)
      faultIn(check, ['upTo'], `No fall is from ${feet(from)} and up to ${feet(upTo)}. Change one of them.`, reading);
  }
}
