import { type Check, D20 } from '../../engine/check.ts';
import type { Drop, Leg } from '../../engine/leg.ts';
import type { HealthRules, HitPoints } from '../../engine/ruleset.ts';
import { defineRuleset, type Plan, type Roller } from '../../engine/ruleset.ts';
import type { Outcome, Referee } from '../../engine/stage.ts';
import { D6_PER_10_FT, impactOf } from '../../every-game/damage.ts';
import { stagesAlong } from '../../every-game/legs.ts';
import { explained, scoreOf } from '../../every-game/skill-check.ts';
import { sayRound } from '../common/rounds.ts';
import { CLAUSES, FALLER_INPUTS, PARAMETERS, type PoolFall, type PoolSubject, RULINGS } from './definition.ts';
import { conflicts, landingDice } from './landing.ts';
import { actionPointsLeft, time, wholeSeconds } from './time.ts';

function plan(fall: PoolFall): Plan {
  return {
    stages: [],
    leg: (leg) => stagesAlong(fall, leg, { landing: (referee, drop) => landing(fall, leg, drop, referee) }),
    time: (distance, narrator) => time(fall, distance, narrator),
    aftermath: (result, narrator, isHelpless) => actionPointsLeft(fall, result, narrator, isHelpless),
    timeMarks: () => wholeSeconds(fall.legs),
    heightKey: () => '',
  };
}

/** A jumper repeats a Dexterity check until one fails, and each pass removes a die. */
function landing(fall: PoolFall, leg: Leg, drop: Drop, narrator: Referee): Outcome {
  const dice = landingDice(fall, drop, narrator);
  const impact = impactOf(fall, dice, drop);
  if (fall.intent === 'fall' || leg.top > 0) return { impact };
  if (dice.count === 0) {
    if (dice.flat > 0) fall.remark('ignored', 'jump', () => "A jumper's checks remove dice, and this damage has none.");
    return { impact };
  }
  if (fall.intent === 'dive') narrator.note('jump-scope', () => 'A dive counts as a jump.');
  if (leg.kind === 'impact') narrator.note('jump-scope', () => "A jumper's checks count for the first impact only.");
  const check = { clause: 'jump', skill: 'Dexterity', purpose: 'to remove a die', bonus: 0 };
  const pools = [{ count: dice.count, sides: dice.sides, streak: dexterityCheck(check, scoreOf(fall, 'dex'), fall) }];
  return { impact: { ...impact, pools, flatGoesWithDice: dice.flat !== 0 && fall.curve.shape !== 'table' } };
}

function dexterityCheck(plain: Check, dex: number, { rulings }: PoolSubject): Check {
  const twentyFails = rulings.naturalTwenty === 'fails';
  const under = { ...plain, dc: twentyFails ? Math.min(dex, D20.sides - 1) : dex, under: true };
  const check = explained(
    under,
    'dexterity-check',
    () => `A Dexterity check is a d20 at or under the score of ${dex}.`,
  );
  return dex < D20.sides
    ? check
    : explained(check, 'natural-twenty', () => (twentyFails ? 'A 20 fails at any score.' : 'Even a 20 passes.'));
}

/** The GM's call for Dexterity is this game's own check, which has no DC and no bonus. */
function rollsCheck(check: Check, { creature, skill }: Roller, subject: PoolSubject): Check {
  if (skill !== 'dex') return check;
  if (check.dc !== undefined) {
    subject.remark(
      'ignored',
      'dex-dc',
      () => 'A Dexterity check is rolled at or under the score here, so it takes no DC.',
    );
  }
  return dexterityCheck({ ...check, bonus: 0 }, scoreOf(subject, 'dex', creature), subject);
}

function health(
  { hp }: HitPoints,
  { faller, parameters }: PoolSubject,
): HealthRules<'stunned' | 'unconscious' | 'dead', keyof typeof CLAUSES> {
  const { unconsciousAt, stunnedByOneIn } = parameters;
  const deadAt = faller.unlevelled ? parameters.unlevelledDeadAt : parameters.deadAt;
  const part = stunnedByOneIn === 4 ? 'a quarter' : `1/${stunnedByOneIn}`;
  return {
    thresholds: [
      {
        condition: 'dead',
        lethal: hp - deadAt,
        clause: 'dead',
        reason: `hit points reach ${deadAt}${faller.unlevelled ? ', which kills an unlevelled creature' : ''}`,
      },
      {
        condition: 'unconscious',
        lethal: hp - unconsciousAt,
        clause: 'unconscious',
        reason: `hit points reach ${unconsciousAt}${hp > unconsciousAt ? '. The parent game allows a Wisdom check to stay awake' : ''}`,
      },
      {
        condition: 'stunned',
        lethal: Math.max(1, Math.ceil(hp / stunnedByOneIn)),
        clause: 'stunned',
        reason: `the damage is at least ${part} of the ${hp} hp that the creature had`,
      },
    ],
  };
}

export const dicePool = defineRuleset({
  name: 'dice-pool',
  title: 'A die per 10 ft, sized by the surface, with Dexterity checks for a jump',
  uses: ['intent', 'cause', 'stone', 'soft', 'water', 'slope', 'trees', 'hazards', 'ledge', 'dex', 'halfDistance'],
  inputs: { faller: FALLER_INPUTS },
  intents: ['jump'],
  conditions: ['stunned', 'unconscious', 'dead'],
  helplessFrom: 'unconscious',
  clauses: CLAUSES,
  finePrint: ['part-step', 'soft-and-hazards', 'jump-scope'],
  rulings: RULINGS,
  parameters: PARAMETERS,
  curve: D6_PER_10_FT,
  plan,
  health,
  results: {
    apLeft: (apLeft, { condition }) => (condition && apLeft ? `Acts with ${apLeft} AP.` : undefined),
    round: sayRound,
  },
  rollsCheck,
  skillsWithoutDc: ['dex'],
  conflicts,
});
