import type { Entries } from '../../input/raw.ts';
import { listed } from '../../text/words.ts';
import type { Draft, Person } from '../draft.ts';
import type { Match } from '../match.ts';
import { turnToHelpers } from './grabs.ts';
import type { Grammar } from './grammar.ts';
import { place } from './way.ts';
import { objectsOf } from './who.ts';

const SKILLS = ['reflex', 'athletics', 'acrobatics', 'dex', 'fortitude', 'fly', 'concentration'];
const SAVES: Readonly<Record<string, string>> = { dex: 'reflex', con: 'fortitude' };

/** The game master's own checks, such as "DC 12 reflex for half". */
export const CHECKS: Grammar = {
  patterns: {
    roller: `[with | (give | allow) <objectPronoun> | <auxiliaries> [<rolls>] | <auxiliaries> <belays> [,] [with]]
      [a | an]`,
    skill: '<numberKey> [<checkWord> | <saveWord>] | <checkWord> | <saveWord>',
    bonus: '[at | with] <signed:number> | <open> <number> <close> | bonus [of | :] <number>',
    risingDc: '<dc> [[,] <signed:rise> (per | for every | every | for each) <length:dcPer> [fallen]]',
    roll: `<risingDc> [[,] <skill>] [<bonus>]
      | <skill> [<bonus>] [[, | at | vs | versus | against | of] [a] <risingDc> [<bonus>]]
      | <skill> <open> <risingDc> <close>`,
    onPass: 'on [a] (success | pass | save)',
    outcome: `<pass> | <shortens> | <catches>
      | or [<pronoun>] (fall | falls) [off | in]
      | or &(<one> <falls>)`,
    shortens: `to (take | knock | shave | cut) <length:shorter> off [the fall]
      | to (ignore | take off) [the first] <length:shorter>
      | to (reduce | shorten) (it | the fall) by <length:shorter>
      | for <length:shorter> (less | off)`,
    catches: `to (<grabs> | hold) [onto | on to | hold of]
      (<objects:caught> | <thingName> | [<article>] <edge> | <article> (wall | cliff | rocks) | on | something)`,
    checkDetails: '[[,] <position>] [[,] only from <length:from> [up]] [[,] [rolled] by <objects:by>]',
  },
  phrases: [
    {
      forms: {
        'needs a DC 12 reflex save for half': '<roller> <roll> [, | :] [<onPass>] <outcome> [<onPass>] <checkDetails>',
        'reflex negates, DC 15': '<roller> <skill:roll> <outcome> (<open> <dc> <close> | [, | at] <dc>) <checkDetails>',
        'takes half on a DC 14 dex save': '<roller> <pass> (on | with) [a | an] [successful] <roll> <checkDetails>',
        'belays, DC 12 athletics': '<auxiliaries> <belays> [, | with] [a | an] (<roll> | <open> <roll> <close>)',
      },
      topic: 'check',
      read: readCheck,
    },
  ],
  refusals: [
    {
      forms: {
        'a DC 15 athletics check': '<roller> (<risingDc> <skill> | <skill> [,] <risingDc>)',
        'a reflex save': '<roller> <numberKey> (<checkWord> | <saveWord>)',
      },
      reason: 'Say what a pass does: "for half", "for no damage" or "to stop the fall".',
    },
  ],
};

function readCheck(match: Match, line: Draft): void {
  const roll = match.get('roll');
  const dc = match.find('dc')?.get('number');
  const check: Entries = {};
  if (roll.has('numberKey')) line.set(check, 'skill', skillOf(roll, dc !== undefined, line), roll);
  if (dc) {
    if (/^[+-]/.test(dc.value)) line.refuse(dc, 'A DC has no sign.');
    line.set(check, 'dc', line.number(dc), dc);
  } else if (check.skill !== 'dex' || !line.rules.hasDexterityCheck) {
    line.refuse(match, 'Give the DC, as in "DC 12 reflex for half".');
  }
  for (const bonus of roll.all('bonus')) line.set(check, 'bonus', line.number(bonus.get('number')), bonus);
  if (roll.has('rise')) {
    if (roll.get('rise').value !== '+1') line.refuse(roll.get('rise'), 'A DC rises only by 1 for each step.');
    line.set(check, 'dcPer', line.feet(roll.get('dcPer')), roll);
  }
  if (match.has('from')) line.set(check, 'from', line.feet(match.get('from')), match);
  readOutcome(match, check, line);
  readRoller(match, check, line);
  line.checks.push(check);
}

function skillOf(roll: Match, hasDc: boolean, line: Draft): string {
  const skill = roll.find('skill') ?? roll;
  const key = skill.get('numberKey').value;
  // A Dexterity save with no DC can only be a game's own Dexterity check.
  if (!hasDc && /^dex/i.test(line.typed(skill))) return 'dex';
  const name = skill.has('saveWord') ? (SAVES[key] ?? key) : key;
  return SKILLS.includes(name) ? name : line.refuse(skill, `A check is ${listed(SKILLS, 'or')}.`);
}

function readOutcome(match: Match, check: Entries, line: Draft): void {
  check.pass = match.has('shorter') ? line.feet(match.get('shorter')) : (match.find('pass')?.value ?? 'stop');
  if (match.has('thingName', 'edge', 'caught')) check.name = line.typed(match.get('outcome'));
  const position = match.find('position');
  if (position && check.pass !== 'stop')
    line.refuse(position, 'Only a check that stops the fall has a place on the way.');
  if (position) place(position, check, line);
  else if (check.pass === 'stop' && (line.previous === 'grab' || line.previous === 'thing')) {
    line.refuse(
      match,
      'Is this the try that was just named? Say it once, as in "DC 15 athletics to catch a root at 20 ft".',
    );
  }
}

/** A check is rolled by every faller, or for them all by one who does not fall. */
function readRoller(match: Match, check: Entries, line: Draft): void {
  const { people, stage } = line.subject;
  const hasVerb = match.has('rolls', 'belays') && !line.joiners.has(',') && stage !== 'pushed' && stage !== 'unsure';
  const named = match.has('by') ? objectsOf(match.get('by'), line) : stage === 'named' || hasVerb ? people : [];
  const rollers = named.filter((person) => person !== line.unnamed);
  const targets = objectsOf(match.find('caught'), line);
  const [roller, another] = rollers;
  const othersFall = line.saysFall || line.fallers.length > 0;
  const helper =
    !roller?.parts.has('falls') && (othersFall || match.has('caught', 'belays', 'by')) ? roller : undefined;
  if (helper) turnToHelpers(rollers, targets, 'grabbing', line);
  else if (match.has('caught', 'belays')) line.refuse(match, 'Who rolls it? Put a name before it.');
  line.later.push((_, fallers) => {
    const areAll = (some: readonly Person[]): boolean =>
      some.length === 0 || fallers.every((each) => some.includes(each));
    if (helper ? fallers.includes(helper) || another || !areAll(targets) : !areAll(rollers)) {
      line.refuse(match, 'A check counts for everyone who falls. Give the others a line of their own.');
    }
    if (helper) check.by = helper;
  });
}
