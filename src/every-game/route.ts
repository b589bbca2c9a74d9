import type { Impact } from '../engine/impact.ts';
import type { Leg } from '../engine/leg.ts';
import type { Fall, Plan } from '../engine/ruleset.ts';
import { noteStage, type Outcome, type Stage } from '../engine/stage.ts';
import { snap } from '../input/length.ts';
import { clauseOf } from '../scene/feature.ts';
import { feet } from '../text/words.ts';
import { defended, fallersDefences } from './defences.ts';
import { stopStage } from './gm-checks.ts';
import { type Landing, nounOf, stagesAlong } from './legs.ts';

/** A plan's stages in order, with the rules that hold under every ruleset worked in. */
export function stagesOf(fall: Fall, plan: Plan): Stage[] {
  const stages: Stage[] = [];
  const stop = fall.legs.at(-1)?.end;
  if (fall.faller.height !== undefined && fall.faller.height < fall.scene.height) {
    stages.push(
      noteStage(
        'own-height',
        () => `It starts ${feet(fall.faller.height ?? 0)} above the ground, and meets only what is below that.`,
      ),
    );
  }
  for (const gmCheck of fall.gmChecks)
    if (gmCheck.pass === 'stop' && gmCheck.after === 0) stages.push(stopStage(fall, gmCheck));
  if (plan.leg || !needsLegs(fall)) stages.push(...plan.stages);
  if (plan.leg) for (const leg of fall.legs) stages.push(...plan.leg(leg));
  else if (needsLegs(fall))
    for (const leg of fall.legs) stages.push(...stagesAlong(fall, leg, { landing: asLanding(fall, leg) }));
  if (stop) stages.push(() => ({ event: `The ${nounOf(stop) ?? 'ledge'} stops the fall.` }));
  const defences = fallersDefences(fall);
  return defences.length === 0 ? stages : stages.map((stage) => defended(stage, fall, defences));
}

/** The plan for a creature that drifts down, whatever the game. */
export function floatingPlan({ legs, faller, casting, gmChecks, onTheWay, remark }: Fall): Plan {
  if (faller.allies?.length || casting || gmChecks.length > 0 || onTheWay.some(({ kind }) => kind === 'handhold')) {
    remark('ignored', 'floats', () => 'A creature that floats needs no help, spell, check or handhold.');
  }
  const stage: Stage = (referee) => {
    const feature = faller.featureRows.find(({ floats }) => floats);
    if (feature) referee.note(clauseOf(feature), () => `With ${feature.name}, the creature floats.`);
    referee.note('floats', () => 'A creature that floats takes no damage from any height, and makes no check.');
    return { ends: true, event: 'Floats down.', details: { ending: 'floated', endedAfter: legs.at(-1)?.bottom } };
  };
  return { stages: [stage], heightKey: () => '' };
}

/** Whether some rule must come between the top and the bottom of a plan that is all of one piece. */
function needsLegs({ gmChecks, legs, faller, ruleset }: Fall): boolean {
  return (
    gmChecks.some(({ pass, after }) => pass !== 'stop' || after > 0) ||
    legs.some(({ kind, surface }) => kind === 'rope' || surface.extra) ||
    faller.featureRows.length > 0 ||
    (faller.shorterBy > 0 && !ruleset.uses.includes('shorterBy'))
  );
}

/** Such a plan as the rule for one leg: it is made anew for that leg alone, and its stages are run as one. */
function asLanding(fall: Fall, leg: Leg): Landing {
  return (referee, { distance, surface, where, at }) => {
    const passed = leg.passes.map((thing) => ({ ...thing, after: snap(thing.after - leg.top) }));
    const intent = leg.top === 0 ? fall.intent : 'fall';
    const plan = fall.ruleset.plan({
      ...fall,
      height: distance,
      surface,
      intent,
      onTheWay: passed.filter(({ after }) => after < distance),
    });
    const impacts: Impact[] = [];
    let joined: Outcome = {};
    const ends = (stages: readonly Stage[]): boolean =>
      stages.some((stage) => {
        const { impact, next = [], ends: isOver, details, event } = stage(referee);
        if (impact) impacts.push({ ...impact, where: impact.where ?? where, at: impact.where ? impact.at : at });
        const events = [joined.event, event].filter(Boolean).join(' ');
        joined = { details: { ...joined.details, ...details }, event: events || undefined };
        return ends(next) || isOver;
      });
    const hasEnded = ends(plan.stages) && (joined.details?.ending ?? 'landed') !== 'landed';
    const impact = impacts.pop();
    return { ...joined, impact, ends: hasEnded, next: impacts.map((earlier) => () => ({ impact: earlier })) };
  };
}
