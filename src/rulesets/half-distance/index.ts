import type { Narrator } from '../../engine/check.ts';
import type { Leg } from '../../engine/leg.ts';
import type { HealthRules, HitPoints, SpellRules } from '../../engine/ruleset.ts';
import { type Action, defineRuleset, type Permission, type Plan } from '../../engine/ruleset.ts';
import { noteStage, type OwnDetails, type Stage } from '../../engine/stage.ts';
import { HALF_THE_DISTANCE } from '../../every-game/damage.ts';
import { stagesAlong } from '../../every-game/legs.ts';
import { mayCast, reachByLevel, spellMoment } from '../../every-game/spells.ts';
import { feet } from '../../text/words.ts';
import { diveRefusal } from '../common/dive.ts';
import { grabs } from './allies.ts';
import { aim, catchHold, dive, diveDepth, remarkOnTerrain, rollsCheck } from './checks.ts';
import { CLAUSES, type HalfFall, type HalfSubject, INPUTS, PARAMETERS, RULINGS } from './definition.ts';
import { cautionIfJustOver, landing } from './landing.ts';

function spells({ parameters }: HalfSubject): SpellRules {
  return {
    name: 'Feather Fall',
    reach: (level = Infinity) => reachByLevel(level),
    concentration: { height: parameters.castingHeight, dc: parameters.concentrationDc },
  };
}

/** The order of rolls: grabs; the aim; spells and handholds as they are reached; the dive. */
function plan(fall: HalfFall): Plan {
  const { intent, legs } = fall;
  const last = legs.at(-1) as Leg;
  const refusal =
    intent === 'dive' && last.kind === 'landing'
      ? diveRefusal(fall, last, diveDepth(fall, last), 'an aimed jump')
      : undefined;
  const dives = intent === 'dive' && !refusal;
  if (fall.scene.terrain !== undefined) remarkOnTerrain(fall);

  const stagesFor = (leg: Leg, aimed: number): Stage[] => {
    const land = landing(fall, leg, aimed);
    return stagesAlong(fall, leg, {
      spell: spellMoment(fall, {
        leg: (rest) => stagesFor(rest, 0),
        arrival: (_, after) => landing(fall, leg, aimed, after),
      }),
      catchAt: (hold) => catchHold(fall, leg, hold),
      landing: dives && leg.kind === 'landing' ? dive(fall, land) : land,
    });
  };
  const { maxDamage } = fall.curve;
  return {
    stages: refusal ? [noteStage('dive-refused', refusal), ...grabs(fall)] : grabs(fall),
    leg(leg) {
      cautionIfJustOver(fall, leg);
      if (leg !== last || intent !== 'dive') remarkOnDepth(fall, leg);
      return leg.top === 0 && intent !== 'fall' && !dives
        ? [aim(fall, (aimed) => stagesFor(leg, aimed))]
        : stagesFor(leg, 0);
    },
    cap: maxDamage === undefined ? undefined : { amount: maxDamage, clause: 'whole-fall-cap' },
    time: (distance, narrator) => time(fall, distance, narrator),
    heightKey: () => `${dives}`,
  };
}

function remarkOnDepth(fall: HalfFall, { surface: { depth, material, class: kind } }: Leg): void {
  // On hard ground, every game says that a depth means nothing.
  if (depth === undefined || (kind !== 'water' && kind !== 'soft')) return;
  fall.remark(
    'ignored',
    'depth',
    () => `Depth counts only for a dive, so ${feet(depth)} of ${material} helps as much as any depth would.`,
  );
}

function time({ faller: { initiative } }: HalfFall, distance: number, narrator: Narrator): OwnDetails {
  if (distance === 0) return {};
  narrator.note('turn', () => 'The creature falls as its own turn starts, with only Immediate Actions.');
  if (initiative !== undefined) narrator.note('turn', () => `Initiative ${initiative}.`);
  return {};
}

function permits(action: Action, fall: HalfFall): Permission {
  if (action === 'spell') return mayCast(fall);
  const allowed = action === 'immediate';
  const text = allowed
    ? 'A falling creature keeps its Immediate Actions.'
    : 'A falling creature has Immediate Actions only.';
  return { allowed, clause: 'turn', text };
}

function health({ hp }: HitPoints, { faller, rulings }: HalfSubject): HealthRules<'down', keyof typeof CLAUSES> {
  const byLethal = {
    condition: 'down',
    lethal: hp,
    clause: 'condition',
    reason: 'lethal damage reaches the hit points. What follows is up to the GM',
  } as const;
  if (rulings.nonlethal === 'tally') return { thresholds: [byLethal] };
  const reason = 'lethal and non-lethal damage together reach the hit points';
  return {
    thresholds: [byLethal, { condition: 'down', total: hp - faller.nonlethalTaken, clause: 'nonlethal', reason }],
  };
}

export const halfDistance = defineRuleset({
  name: 'half-distance',
  title: 'Half the distance as damage, with catches, aimed jumps, dives, grabs and spells',
  // biome-ignore format: grouped by topic
  uses: [
    'intent', 'cause', 'soft', 'water', 'depth', 'handhold', 'dcShift', 'climbDc', 'obstacle', 'ledge',
    'athletics', 'acrobatics', 'reflex', 'concentration', 'nonlethalTaken', 'allies', 'spell', 'halfDistance',
  ],
  inputs: INPUTS,
  intents: ['jump', 'dive'],
  conditions: ['down'],
  clauses: CLAUSES,
  finePrint: ['increment', 'limits-use', 'dive-scope', 'dive-depth', 'catch-rounding'],
  rulings: RULINGS,
  parameters: PARAMETERS,
  curve: { ...HALF_THE_DISTANCE, round: 'up', maxDamage: 750 },
  plan,
  health,
  results: { underwater: (_, { underwater }) => (underwater ? `Ends ${feet(underwater)} underwater.` : undefined) },
  catches: 'free',
  spells,
  rollsCheck,
  permits,
  conflicts: ({ parameters }) => {
    const message = 'Soft ground cannot be harmless from higher than softHelpsUpTo. Change one of them.';
    return parameters.softHarmlessUpTo > parameters.softHelpsUpTo ? [['parameters.softHarmlessUpTo', message]] : [];
  },
});
