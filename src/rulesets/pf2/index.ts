import type { Impact } from '../../engine/impact.ts';
import type { Leg, Opportunity } from '../../engine/leg.ts';
import { defineRuleset, type HealthRules, type HitPoints, type Plan, type Subject } from '../../engine/ruleset.ts';
import type { Stage } from '../../engine/stage.ts';
import { HALF_THE_DISTANCE } from '../../every-game/damage.ts';
import { stagesAlong } from '../../every-game/legs.ts';
import { spellMoment } from '../../every-game/spells.ts';
import {
  CAN_FLY,
  downAtZero,
  evenIfAbsorbed,
  HAZARDS_ARE_LEFT,
  instantDeath,
  MODIFIERS,
  NPC,
  proneIfHurt,
  sayProne,
} from '../common/open-games.ts';
import { sayRound } from '../common/rounds.ts';
import { rollsCheck } from './checks.ts';
import { CLAUSES, DEAD_AT_DYING, FALLER_INPUTS, PARAMETERS, type Pf2Fall, ROUNDS, RULINGS } from './definition.ts';
import { FEATURES } from './features.ts';
import { cushions, landing } from './landing.ts';
import { arrestFall, grabEdge, reactions } from './reactions.ts';

/** Whether it is a harmful accident, and nothing that could save the creature was given. */
function isPlain({ faller, intent, height, parameters, scene, casting, gmChecks }: Pf2Fall): boolean {
  const hasHelp =
    scene.given.onTheWay?.length || gmChecks.length > 0 || casting || faller.canFly || faller.rope !== undefined;
  const isSafe = height <= parameters.harmlessUpTo || faller.featureRows.some(({ unhurt }) => unhurt);
  return intent === 'fall' && !isSafe && !faller.helpless && !hasHelp;
}

function plan(fall: Pf2Fall): Plan {
  const { intent, surface, spent } = fall;
  if (intent === 'jump') fall.remark('ignored', 'jump', () => 'A jump down is the same as a fall here.');
  if (intent === 'dive' && !cushions(surface)) {
    fall.remark(
      'refused',
      'dive',
      () => `A dive needs water or soft ground, not ${surface.material}. It is a plain fall.`,
    );
  }
  const spending = (isHere: (each: Opportunity) => unknown, make: () => Stage): Stage | undefined => {
    const spends = spent.find(isHere);
    const stage = spends && make();
    return stage && ((referee) => ({ spends, ...stage(referee) }));
  };
  const leg = (part: Leg): Stage[] =>
    stagesAlong(fall, part, {
      spell,
      catchAt: (hold) =>
        spending(
          ({ at }) => at === hold,
          () => grabEdge(fall, part, hold),
        ),
      beforeImpact: spending(
        ({ at }) => at && 'bottom' in at && at.bottom === part.bottom,
        () => arrestFall(fall, part),
      ),
      landing: landing(fall, part.kind === 'landing'),
    });
  const spell = spellMoment(fall, { leg });
  return {
    stages: [],
    leg,
    time(distance, narrator, isFreeFall) {
      if (isPlain(fall))
        narrator.note('catch', () => 'If an edge is in reach, it can try to Grab an Edge: add a handhold at 0 ft.');
      return ROUNDS.time(distance, narrator, isFreeFall);
    },
    timeMarks: () => ROUNDS.marks(fall.height),
    aftermath: proneIfHurt(fall),
    heightKey: () => `${fall.faller.canFly && ROUNDS.at(fall.height)}`,
  };
}

function health({ hp, maxHp }: HitPoints, subject: Subject): HealthRules<'down' | 'dead', keyof typeof CLAUSES> {
  const { faller, remark } = subject;
  const thresholds = downAtZero(hp, faller);
  if (faller.npc) return { floor: 0, thresholds, blows: [] };
  if (hp === 0 && faller.dying === undefined)
    remark('assumed', 'dying', () => 'No dying value was given, so at 0 hp it is 1.');
  if (hp > 0 && faller.dying)
    remark(
      'ignored',
      'dying',
      () => 'A creature that has hit points is not dying, so its dying value is left out.',
      [],
    );
  const start = hp > 0 ? 0 : (faller.dying ?? 1);
  const step = ({ isCritical }: Impact): number => (isCritical ? 2 : 1);
  // A stable creature at 0 hp starts dying anew with its first damage.
  const toStartDying = start > 0 ? 0 : Math.max(1, hp);
  return evenIfAbsorbed(hp, faller, {
    floor: 0,
    thresholds,
    blows: [
      ...instantDeath(subject, maxHp, {
        damage: 2 * maxHp,
        reason: `one blow is at least twice the maximum of ${maxHp} hp`,
      }),
      {
        earlier: toStartDying,
        withEarlier: 1,
        adds: step,
        clause: 'dying',
        reason: 'each further blow adds 1, or 2 if it comes of a critical failure',
      },
      {
        withEarlier: Math.max(1, hp),
        adds: (impact) => step(impact) + faller.wounded,
        clause: 'dying',
        reason: 'dropping to 0 hp gives 1, or 2 by a critical failure, plus the wounded value',
      },
    ],
    tally: { key: 'dying', start, limit: DEAD_AT_DYING, say: (count) => `dying ${count}` },
  });
}

export const pf2 = defineRuleset({
  name: 'pf2',
  title: 'Second edition, 2023 remaster: half the distance, with Grab an Edge and Cat Fall',
  // biome-ignore format: grouped by topic
  uses: [
    'intent', 'cause', 'soft', 'water', 'depth', 'ledge', 'handhold', 'dcShift', 'climbDc',
    'dex', 'acrobatics', 'reflex', 'spell', 'landsOn', 'halfDistance',
  ],
  inputs: { faller: { ...FALLER_INPUTS, canFly: CAN_FLY, npc: NPC } },
  leftToTable: {
    hazards: HAZARDS_ARE_LEFT,
    advantage: 'Rolling twice is a fortune effect in this game, which is left to the table.',
    disadvantage: 'Rolling twice for the worse is a misfortune effect in this game, which is left to the table.',
  },
  intents: ['dive'],
  conditions: ['down', 'dead'],
  helplessFrom: 'down',
  clauses: CLAUSES,
  finePrint: ['short-fall-distance', 'cap-order'],
  rulings: RULINGS,
  parameters: PARAMETERS,
  curve: { ...HALF_THE_DISTANCE, round: 'down', maxDamage: 750 },
  damageType: 'bludgeoning',
  features: FEATURES,
  plan,
  health,
  results: { prone: sayProne, round: sayRound },
  reactionNames: {
    featherFall: 'with the spell (Gentle Landing)',
    arrestFall: 'to Arrest a Fall',
    grabEdge: 'to Grab an Edge',
  },
  reactions,
  roundEnds: (distance) => ROUNDS.ends(distance),
  spells: () => ({ name: 'Gentle Landing', reach: () => ({ distance: 600, targets: 1 }), onlyPauses: true }),
  rollsCheck,
  modifiers: MODIFIERS,
});
