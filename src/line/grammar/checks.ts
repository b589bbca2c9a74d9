import type { Entries } from '../../input/raw.ts';
import { listed } from '../../text/words.ts';
import { type Draft, type Person, SOMEONE } from '../draft.ts';
import type { Match } from '../match.ts';
import { partsOf } from './extra.ts';
import { type Grammar, phrase } from './grammar.ts';
import { turnToHelpers } from './help.ts';
import { place } from './way.ts';
import { objectsOf } from './who.ts';

export const SKILLS = ['reflex', 'athletics', 'acrobatics', 'dex', 'fortitude', 'fly', 'concentration'];
const SAVES: Readonly<Record<string, string>> = { dex: 'reflex', con: 'fortitude' };

/** The game master's own checks, such as "DC 12 reflex for half", and the game's when they are said in that way. */
export const CHECKS: Grammar = {
  patterns: {
    roller: '[with | <auxiliaries> [<rolls>]] [a | an]',
    skill: '<numberKey> [<checkWord> | <saveWord>] | <checkWord> | <saveWord>',
    roll: '!(dc <signed>) <dc> [[,] <skill>] | <skill> [[, | at | vs | against] [a] !(dc <signed>) <dc> | <open> <dc> <close>]',
    outcome: `<pass> | <shortens> | <catches> | to dive | or [be | <pronoun> <be> | fall] [knocked] <condition>
      | or [<pronoun>] (fall | falls) [off | in] | or &(<one> <falls>)`,
    shortens: `to (take | knock) <length:shorter> off | to ignore [the first] <length:shorter>
      | to (reduce | shorten) (it | the fall) by <length:shorter>`,
    catches: 'to (<grabs> | hold) [onto | on to | hold of] (<objects:caught> | <hold>)',
    checkDetails: '[[,] <position>] [[,] only from <length:from> [up]] [[,] only up to <length:upTo>]',
  },
  phrases: [
    phrase(
      'check',
      {
        'needs a DC 12 reflex save for half': '<roller> <roll> [, | :] <outcome> <checkDetails>',
        'belays, DC 12 athletics': '<auxiliaries> <belays> [, | with] [a | an] <roll>',
      },
      readCheck,
    ),
  ],
};

function readCheck(match: Match, line: Draft): void {
  const roll = match.get('roll');
  const dc = roll.find('dc')?.get('number');
  const check: Entries = {};
  if (roll.has('numberKey')) line.set(check, 'skill', skillOf(roll, dc !== undefined, line), roll);
  if (dc) line.set(check, 'dc', line.number(dc), dc);
  for (const key of ['from', 'upTo']) if (match.has(key)) line.set(check, key, line.feet(match.get(key)), match);
  const isCatch = match.has('catches') || match.find('pass')?.value === 'stop';
  if (isCatch && line.follows('help', 'thing')) line.refuse(match, 'Is this the try that was just named? Say it once.');
  const isPlain = !match.has('from', 'upTo');
  const helper = helperOf(match, line);
  if (isPlain && !helper && match.has('hold') && readOwnCatch(match, check, line)) return;
  readOutcome(match, check, line);
  // Straight after further damage, a save is against that damage.
  const isOfExtra = line.follows('extra') && /half|unhurt/.test(String(check.pass)) && check.skill !== 'acrobatics';
  if (isOfExtra) {
    const parts = partsOf(line.scene.extra);
    Object.assign(parts.at(-1) as Entries, { check });
    line.scene.extra = parts.length > 1 ? parts : parts[0];
  } else line.checks.push(helper ? Object.assign(check, { by: helper.id ?? SOMEONE }) : check);
  line.later.push((height, fallers) => {
    if (isPlain && !helper && !isOfExtra && readOwnDive(check, height, fallers, line)) return;
    if (!dc && !line.game.description.skillsWithoutDc.includes(String(check.skill))) {
      line.refuse(match, 'Give the DC, as in "DC 12 reflex for half".');
    }
  });
}

function skillOf(roll: Match, hasDc: boolean, line: Draft): string {
  const skill = roll.get('skill');
  const key = skill.get('numberKey').value;
  // A Dexterity save with no DC can only be a game's own Dexterity check.
  if (!hasDc && /^dex/i.test(line.typed(skill))) return 'dex';
  const name = skill.has('saveWord') ? (SAVES[key] ?? key) : key;
  return SKILLS.includes(name) ? name : line.refuse(skill, `A check is ${listed(SKILLS, 'or')}.`);
}

function readOutcome(match: Match, check: Entries, line: Draft): void {
  const outcome = match.find('outcome');
  if (match.has('condition')) check.fail = match.get('condition').value;
  else if (match.has('shorter')) check.pass = line.feet(match.get('shorter'));
  else check.pass = match.find('pass')?.value ?? (outcome && /dive$/i.test(line.typed(outcome)) ? 'unhurt' : 'stop');
  if (match.has('thingName', 'edge', 'caught')) check.name = line.typed(outcome as Match);
  const position = match.find('position');
  if (position && check.pass !== 'stop') line.refuse(position, 'Only a check that stops the fall has a place.');
  if (position) place(position, check, line);
}

/** Where the game rolls that skill for a catch, the words mean a handhold, whose DC is moved to the one that is said. */
function readOwnCatch(match: Match, { skill, dc }: Entries, line: Draft): boolean {
  const hold: Entries = { kind: 'handhold' };
  const dcOf = (each: string): number | undefined => line.game.ownDc({ onTheWay: [{ ...hold, after: 0 }] }, each);
  const rolled = ['athletics', 'reflex', 'acrobatics'].find((each) => each === (skill ?? each) && dcOf(each));
  // With no skill and no place, the words are only a DC to stay up.
  if (!rolled || (!skill && !match.has('position'))) return false;
  const usual = dcOf(rolled) as number;
  if (match.has('thing')) hold.name = line.typed(match.get('thing')).toLowerCase();
  place(match.find('position'), hold, line);
  if (dc !== undefined && dc !== usual) line.set(hold, 'dcShift', Number(dc) - usual, match);
  line.things.push(hold);
  line.notes.add(`the catch has DC ${dc ?? usual}`);
  if (line.game.uses('catchWith')) line.later.push((_, fallers) => line.give(fallers, 'catchWith', rolled, match));
  return true;
}

/** A diver rolls once. The game's check stands, unless another DC is said: then the one that is said takes its place. */
function readOwnDive(check: Entries, height: number | undefined, fallers: readonly Person[], line: Draft): boolean {
  const { skill = 'athletics', dc, pass } = check;
  if (pass !== 'unhurt' || skill !== 'athletics' || fallers.some(({ keys }) => keys.intent !== 'dive')) return false;
  const usual = line.game.ownDc({ ...(height && { height }), intent: 'dive', onto: 'water' }, skill);
  if (usual === undefined) return false;
  if (dc === undefined || dc === usual) line.checks.splice(line.checks.indexOf(check), 1);
  else for (const { keys } of fallers) delete keys.intent;
  return true;
}

/** A check is rolled by every faller, or for them all by one who does not fall. That one is returned. */
function helperOf(match: Match, line: Draft): Person | undefined {
  const { people, stage } = line.subject;
  const hasVerb = match.has('rolls', 'belays') && !line.joiners.has(',') && stage !== 'pushed';
  const rollers = (stage === 'named' || hasVerb ? people : []).filter((person) => person !== line.unnamed);
  const targets = objectsOf(match.find('caught'), line);
  const [roller, another] = rollers;
  const isForOthers = line.saysFall || line.fallers.length > 0 || match.has('caught', 'belays');
  const helper = isForOthers && !roller?.parts.has('falls') ? roller : undefined;
  if (helper) turnToHelpers(rollers, targets, line);
  else if (match.has('caught', 'belays')) line.refuse(match, 'Who rolls it? Put a name before it.');
  line.later.push((_, fallers) => {
    const areAll = (some: readonly Person[]): boolean =>
      some.length === 0 || fallers.every((each) => some.includes(each));
    if (helper ? fallers.includes(helper) || another || !areAll(targets) : !areAll(rollers)) {
      line.refuse(match, 'A check counts for everyone who falls. Give the others a line of their own.');
    }
  });
  return helper;
}
