import type { Entries } from '../../input/raw.ts';
import { findFeature } from '../../scene/feature.ts';
import type { Draft, Person } from '../draft.ts';
import type { Match } from '../match.ts';
import { type Grammar, phrase, refusal } from './grammar.ts';

/** What is true of a creature: its numbers, its state and its features. */
export const FACTS: Grammar = {
  patterns: {
    fact: `<hitPoints> | <monk> | <rankedCatFall> | <rope> | <favoured> | <numberFact> | <reactionFact> | <choice>
      | <rageFact> | <lengthFact> | <flagFact> | <textFact> | <materialFact> | <typedDefence> | <feature> | <catFall>`,

    hitPoints: `<hpWord> [: | is | at] <fraction>
      | <fraction> <hpWord> [left | remaining]
      | <number:hp> / <number:maxHp>`,
    fraction: '<number:hp> (/ | of | out of) [his | her | their | my] <number:maxHp>',
    numberFact: `<numberKey> [<bonusWord>] [: | of | is | at] <number>
      | <ownNumber> [left | remaining | <bonusWord>] !<strayNumber>`,
    // In "falls 40 hp 22", the 40 is not taken for hit points.
    strayNumber: `!<game> !<slopeAngle> !(<number> <creatures>) !(<fraction> <hpWord>) !<ownNumber> <number>`,
    twoNumbers: '!<afterVerb> !<fact> <number> <numberKey> !<signed> <number> !/ !of !out',
    // "15 on acrobatics" is a roll, and "+5 on acrobatics" a bonus.
    ownNumber: '(<number> | <signed:number> (to | in | on)) <numberKey>',

    monk: `monk [<level>] [: | of <level>] <number>
      | (<level> <number> | <ordinal:number> <level>) [<creature>] monk
      | monklevel [:] <number>`,
    rankedCatFall: '<catFall> [: | at | ,] <rank> | <catFall> <open> <rank> <close> | <rank> [in | with] <catFall>',
    rope: `<tied> [with | on | at | to | by] [a] <length> [[of] <ropeWord>]
      | <ropeWord> [: | of | is] <length> [long] !<fallNoun>
      | <length> [of] <ropeWord> !<length> !<breaks>`,
    favoured: '(favored | favoured) terrain [:] (<terrain> | <word:terrain>) [,] <numberFact> {<numberFact>}',
    rageFact: '[&(no | not) <denial> [longer]] <rage>',
    reactionFact: '[<casts> [his | her | their | my]] <reaction>',
    lengthFact: '[the fall is] <lengthKey> [:] <length> [of the fall]',
    // "Knocked out of a tree" is a push.
    flagFact: `!((fly speed | can fly | flying) [of] (<length> | <number>))
      (<flagKey> [: <yesOrNo>] | (no | not | without) <flagKey:denied> | <defence> (to | against) <defendedDamage>)
      !of !(the <place>)`,
    defence: '&(resistant | resistance | immune | immunity | vulnerable | vulnerability) <flagKey>',
    typedDefence: '<defence> to <damageType> [damage]',
    textFact: '<textKey> : <word>',
    materialFact: '<materialKey> [:] <material>',
  },
  phrases: [
    phrase(
      'fact',
      {
        'is still at 12 hp': `[each | both | all] [while] [(<be:verb> | <have:verb> !(<with> <rope>)) [got]]
          {already | still | also | both | each | all | now | only} [<with>] [<article> &<feature>] <fact> [each | apiece]`,
        'is small': '<be:verb> <sizeName>',
      },
      (match, line) => {
        if (match.has('fact')) readFact(match.get('fact'), line, (key) => ownersOf(key, match, line));
        else line.give(ownersOf('size', match, line), 'size', match.get('sizeName').value, match);
        if (match.has('flagFact', 'rageFact') && !match.has('verb')) line.topic = 'state';
        // After "is", a height or a surface no longer means that the subject falls.
        if (match.has('verb') && line.subject.stage === 'named') line.turnTo(line.subject.people, 'described');
      },
    ),
    refusal(
      {
        'has a 20 ft rope': '(<drops> | <grabs> | <have>) (a | an) <rope> | <length> <ropeWord> <length>',
        'drops 10 hp': '<auxiliaries> <drops> (<spell> | rage | <number> <hpWord> !<number>)',
      },
      'Say how things stand when the fall starts, as in "on a 20 ft rope" or "at 10 hp".',
    ),
    refusal({ '22 hp 40': '<twoNumbers>' }, 'Which number is the height? Give it its unit, as in "40 ft".'),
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
  flagFact: (form) => ({ [form.value]: !form.has('denied') && form.find('yesOrNo')?.value !== 'no' }),
  typedDefence: (form) => ({ [`${form.value}To`]: form.get('damageType').value }),
  textFact: (form, line) => ({ [form.get('textKey').value]: line.typed(form.get('word')) }),
  materialFact: (form) => ({ [form.get('materialKey').value]: form.get('material').value }),
};

/** Gives the keys of one `fact` to those whom it is said of. A ruleset's own input may be the scene's. */
export function readFact(fact: Match, line: Draft, owners: (key: string) => readonly Person[]): void {
  const form = fact.parts[0] as Match;
  if (/^(feature|catFall)$/.test(form.name)) addFeature(owners('features'), form.value);
  if (form.name === 'rageFact') readRage(form, owners('features'), line);
  for (const [key, value] of Object.entries(FORMS[form.name]?.(form, line) ?? {})) {
    if (key.startsWith('scene.')) line.set(line.scene, key.slice('scene.'.length), value, fact);
    else line.give(owners(key), key, value, fact);
  }
}

/** Rage is a feature, so it does nothing in a game that lacks it. A bare "5e raging 200 ft" is short for "resistant". */
function readRage(form: Match, people: readonly Person[], line: Draft): void {
  const isBare = people[0] === line.unnamed && findFeature('Rage', line.game.description.features);
  line.later.push(() => {
    if (form.has('denial') || (isBare && !line.scene.extra)) line.give(people, 'resistant', !form.has('denial'), form);
    else addFeature(people, 'Rage');
  });
}

function addFeature(people: readonly Person[], name: string): void {
  for (const { keys } of people) keys.features = [...new Set([keys.features ?? [], name].flat())];
}

function numberKeys(form: Match, line: Draft): Entries {
  const [key, number] = [form.get('numberKey').value, form.get('number')];
  if ((key === 'dex' || key === 'con') && (/^[+-]/.test(number.value) || form.has('bonusWord'))) {
    const save = key === 'dex' ? 'reflex' : 'fortitude';
    line.refuse(form, `This looks like a bonus. Give the score, as in "${key} 16", or the save, as in "${save} +3".`);
  }
  // "Fly 60" is a speed, "dex save 15" may be a DC, and "initiative +3" is no count.
  const isBare = /^(fly|climb|swim) [2-9]?\d\d|sav(e|ing).* \d\d/i.test(line.typed(form)) && !form.has('bonusWord');
  if (isBare) line.refuse(form, 'Is this a bonus? If so, give it its sign, as in "reflex +12".');
  if (/^(initiative|hp)$/.test(key) && number.value.startsWith('+')) line.refuse(form, 'Give this with no sign.');
  // A creature that is dying has no hit points left, whatever its sheet says.
  return { [key]: line.number(number), ...(key === 'dying' && line.number(number) > 0 && { hp: 0 }) };
}

const ROLLED_WITH = ['athletics', 'reflex', 'concentration', 'initiative', 'advantage', 'disadvantage'];

/** Whom a fact with no name beside it is about. Where the clause has two who could own it, it is refused. */
function ownersOf(key: string, match: Match, line: Draft): readonly Person[] {
  const { people, stage } = line.subject;
  const isHelpers = ROLLED_WITH.includes(key) && line.things.length + line.checks.length === 0;
  if (line.isOnHelper ? !isHelpers : line.hasOther && (stage !== 'pushed' || ROLLED_WITH.includes(key))) {
    line.refuse(match, 'Who is this said of? Put it in brackets after the name.');
  }
  const mayBeOutcome = /helpless|dead|dying/.test(key) || match.find('with')?.value === 'down to';
  if (stage === 'falling' && line.joiners.has('and') && !line.follows('fact', 'state') && mayBeOutcome) {
    line.refuse(match, 'Is this before the fall or after it? If before, put it first.');
  }
  return people;
}
