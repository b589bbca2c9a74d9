import type { Entries } from '../../input/raw.ts';
import type { Draft, Person } from '../draft.ts';
import type { Match } from '../match.ts';
import type { Grammar } from './grammar.ts';
import { describeSubject } from './subject.ts';

/** What is true of a creature: its numbers, its state and its features. */
export const FACTS: Grammar = {
  patterns: {
    fact: `<hitPoints> | <fullHealth> | <monk> | <rankedCatFall> | <rope> | <favoured> | <numberFact> | <reactionFact>
      | <choice> | <lengthFact> | <flagFact> | <textFact> | <materialFact> | <noHandholds> | <noCast>`,

    hitPoints: `<hpWord> [: | is | at] <fraction>
      | <fraction> <hpWord> [left | remaining]
      | <number:hp> <hpWord> [left] (of | out of) <number:maxHp>
      | <number:hp> / <number:maxHp>`,
    fraction: '<number:hp> (/ | of | out of) [his | her | their | my] <number:maxHp>',
    numberFact: `<numberKey> [<bonusWord>] [: | of | is | at] <number>
      | <ownNumber> [left | remaining | <bonusWord>] !<strayNumber>`,
    // In "falls 40 hp 22", the 40 is not taken for hit points.
    strayNumber: `!<game> !<slopeAngle> !(<number> <creatures>) !(<fraction> <hpWord>) !<ownNumber> <number>`,
    // "15 on acrobatics" is a roll, and "+5 on acrobatics" a bonus.
    ownNumber: '(<number> | <signed:number> (to | in | on)) <numberKey>',

    monk: `monk [<level>] [: | of <level>] <number>
      | (<level> <number> | <ordinal:number> <level>) [<creature>] monk
      | monklevel [:] <number>`,
    rankedCatFall: '<catFall> [: | at | ,] <rank> | <catFall> <open> <rank> <close> | <rank> [in | with] <catFall>',
    rope: `<tied> [with | on | at | to | by] [a] <length> [[of] <ropeWord>]
      | <ropeWord> [: | of | is] <length> [long]
      | <length> [of] <ropeWord> !<length> !<breaks>`,
    favoured: '(favored | favoured) terrain [:] (<terrain> | <word:terrain>) [,] <numberFact> {<numberFact>}',
    reactionFact: '[<casts> [his | her | their | my]] <reaction>',
    lengthFact: '[the fall is] <lengthKey> [:] <length> [of the fall]',
    // "Knocked out of a tree" is a push.
    flagFact: `(<flagKey> [: <yesOrNo>] | (no | not | without) <flagKey:denied>) [(to | against) <defendedDamage>]
      !of !(the <place>)
      | <flagKey> on [the] (<checkWord> | <saveWord> | checks)
      | &(fly speed | flying speed | can fly) <flagKey> [of] (<length> | !<ownNumber> <number>)`,
    textFact: '<textKey> : <word>',
    materialFact: '<materialKey> [:] <material>',
  },
  phrases: [
    {
      forms: {
        'is still at 12 hp': `[each | both | all] [<while>] [(<be:verb> | <have:verb>) [got]]
          {already | still | also | both | each | all | now | only} [<with>] <fact> [each | apiece]`,
      },
      topic: 'fact',
      read(match, line) {
        readFact(match.get('fact'), line, (key) => ownersOf(key, match, line));
        if (match.has('verb')) describeSubject(line);
      },
    },
  ],
  refusals: [
    {
      forms: {
        'drops a 20 ft rope': '<auxiliaries> (<drops> | <grabs>) (a | an) <fact>',
        'drops feather fall': '<auxiliaries> <drops> (<spell> | rage)',
        'drops 10 hp': '<auxiliaries> <drops> <number> <hpWord> !<number>',
      },
      reason: 'Say how things stand when the fall starts, as in "on a 20 ft rope" or "at 10 hp".',
    },
    {
      forms: {
        'has cat fall': '[<have> | with] <catFall>',
      },
      reason: 'Give the rank: trained, expert, master or legendary.',
    },
    {
      forms: {
        '22 hp 40': '!<afterVerb> !<fact> <number> <numberKey> !<signed> <number> !/ !of !out',
      },
      reason: 'Which number is the height? Give it its unit, as in "40 ft".',
    },
  ],
};

/** The keys that each form of `fact` gives. */
const FORMS: Readonly<Record<string, (form: Match, line: Draft) => Entries>> = {
  hitPoints: (form, line) => ({ hp: line.number(form.get('hp')), maxHp: line.number(form.get('maxHp')) }),
  numberFact: numberKeys,
  monk: (form, line) => ({ monkLevel: line.number(form.get('number')) }),
  rankedCatFall: (form) => ({ catFall: form.get('rank').value }),
  rope: (form, line) => ({ rope: line.feet(form.get('length')) }),
  favoured(form, line) {
    const bonuses = Object.assign({}, ...form.all('numberFact').map((bonus) => numberKeys(bonus, line)));
    return { favoredTerrain: { [form.get('terrain').value]: bonuses } };
  },
  reactionFact: (form) => ({ reaction: form.get('reaction').value }),
  choice: ({ value }) => Object.fromEntries([value.split(/=(.*)/, 2)]),
  lengthFact: (form, line) => ({ [form.get('lengthKey').value]: line.feet(form.get('length')) }),
  flagFact: flagKeys,
  textFact: (form, line) => ({ [form.get('textKey').value]: line.typed(form.get('word')) }),
  materialFact: (form) => ({ [form.get('materialKey').value]: form.get('material').value }),
  noHandholds: () => ({ handholds: 'none' }),
  noCast: () => ({ cast: false }),
};

/** Gives the keys of one `fact` to those whom it is said of. A ruleset's own input may be the scene's. */
export function readFact(fact: Match, line: Draft, owners: (key: string) => readonly Person[]): void {
  const form = fact.parts[0] as Match;
  if (form.name === 'fullHealth') {
    for (const { keys, member } of owners('hp'))
      if (member?.health.maxHp) line.set(keys, 'hp', member.health.maxHp, fact);
  }
  for (const [key, value] of Object.entries(FORMS[form.name]?.(form, line) ?? {})) {
    if (key.startsWith('scene.')) line.set(line.scene, key.slice('scene.'.length), value, fact);
    else line.give(owners(key), key, value, fact);
  }
}

function numberKeys(form: Match, line: Draft): Entries {
  const [key, number] = [form.get('numberKey').value, form.get('number')];
  if ((key === 'dex' || key === 'con') && (/^[+-]/.test(number.value) || form.has('bonusWord'))) {
    const save = key === 'dex' ? 'reflex' : 'fortitude';
    line.refuse(form, `This looks like a bonus. Give the score, as in "${key} 16", or the save, as in "${save} +3".`);
  }
  if (/^(fly|climb|swim) /i.test(line.typed(form)) && /^[2-9]\d|^\d{3}/.test(number.value)) {
    line.refuse(form, 'This looks like a speed. If it is a bonus, give it its sign.');
  }
  if (/sav(e|ing)/i.test(line.typed(form)) && /^\d\d/.test(number.value) && !form.has('bonusWord')) {
    line.refuse(form, 'Is this a bonus or a DC? Write it as in "reflex +12" or "DC 12 reflex for half".');
  }
  if (key === 'initiative' && number.value.startsWith('+'))
    line.refuse(form, 'Give the count of the turn, not the bonus.');
  if (key === 'hp' && number.value.startsWith('+'))
    line.refuse(form, 'Give the hit points as they stand, with no sign.');
  return { [key]: line.number(number) };
}

function flagKeys(form: Match, line: Draft): Entries {
  const flag = form.find('flagKey') ?? form.get('denied');
  if (form.has('defendedDamage') && !DEFENCES.includes(flag.value)) {
    line.refuse(form, 'Only "resistant", "vulnerable" and "immune" go with a kind of damage.');
  }
  return { [flag.value]: flag.name === 'flagKey' && form.find('yesOrNo')?.value !== 'no' };
}

const DEFENCES = ['resistant', 'vulnerable', 'immune', 'resistance', 'weakness'];
const ONLY_FOR_FALLERS = [
  'rope',
  'monkLevel',
  'catFall',
  'floats',
  'shorterBy',
  'canFly',
  'fly',
  'reaction',
  'acrobatics',
];
const ROLLED_WITH: Readonly<Record<string, readonly string[]>> = {
  grabbing: ['athletics', 'reflex', 'initiative', 'catchWith', 'advantage', 'disadvantage'],
  casting: ['concentration', 'initiative'],
};

/** Whom a fact with no name beside it is about. Where the clause has two who could own it, it is refused. */
function ownersOf(key: string, match: Match, line: Draft): readonly Person[] {
  const { subject, other, fallers } = line;
  const ask = (): never => line.refuse(match, 'Who is this said of? Put it in brackets after the name.');
  if (line.isOnHelper) {
    if (ONLY_FOR_FALLERS.includes(key) || DEFENCES.includes(key)) {
      return fallers.length > 1 ? ask() : [fallers[0] ?? other?.people[0] ?? line.unnamed];
    }
    const fallerMayRoll = line.joiners.has(',') && line.things.length + line.checks.length > 0;
    return ROLLED_WITH[subject.stage]?.includes(key) && !fallerMayRoll ? subject.people : ask();
  }
  if (other?.role === 'landedOn' && !ONLY_FOR_FALLERS.includes(key)) {
    return key === 'reflex' && line.previous === 'landedOn' && !other.people[0]?.member ? other.people : ask();
  }
  // "Brann shoves Odo with advantage" and "Brann knocks Odo flying"
  if (other?.role === 'pusher' && line.continues('verb') && /athletics|advantage|canFly/.test(key)) ask();
  const mayBeOutcome = /helpless|dead|dying/.test(key) || match.find('with')?.value === 'down to';
  if (subject.stage === 'falling' && line.joiners.has('and') && line.previous !== 'fact' && mayBeOutcome) {
    line.refuse(match, 'Is this before the fall or after it? If before, put it first.');
  }
  return subject.people;
}
