import type { Narrator } from '../engine/check.ts';
import type { Creature } from '../engine/creature.ts';
import type { Impact } from '../engine/impact.ts';
import type { Drop, Leg, PlacedThing, Surface } from '../engine/leg.ts';
import type { Fall, Rules } from '../engine/ruleset.ts';
import type { Outcome, Referee, Stage } from '../engine/stage.ts';
import { snap } from '../input/length.ts';
import type { Materials } from '../input/materials.ts';
import { partsOf } from '../scene/extra.ts';
import { isImpact, type SurfaceFacts, type Thing } from '../scene/scene.ts';
import { capitalized, feet } from '../text/words.ts';
import { shortenedByFeatures, withFeatures } from './features.ts';
import { stopStage, withExtra, withLandingChecks } from './gm-checks.ts';

export type Handhold = PlacedThing<'handhold'>;

/** A game's rule for hitting a surface. */
export type Landing = (referee: Referee, drop: Drop) => Outcome;

/** Something that happens once the creature has fallen `after` feet, in whichever leg that is. */
export interface Moment {
  readonly after: number;
  stage(leg: Leg): Stage;
}

/** A game's rules for one leg. */
export interface LegRules {
  readonly landing: Landing;
  readonly catchAt?: ((hold: Handhold) => Stage | undefined) | undefined;
  readonly spell?: Moment | undefined;
  /** A last chance to avoid the impact. */
  readonly beforeImpact?: Stage | undefined;
}

export function surfaceOf(
  { onto = 'earth', slope = 0, trees = false, hazards = false, depth, extra }: SurfaceFacts,
  materials: Materials,
): Surface {
  return {
    material: onto,
    class: materials[onto] ?? 'firm',
    slope,
    trees,
    hazards,
    depth,
    extra: extra ? partsOf(extra) : undefined,
  };
}

/** What the user calls a thing, without its article. */
export function nounOf({ name }: Thing): string | undefined {
  return name?.replace(/^(the|an?) /i, '');
}

export function placeOf(thing: Thing): string {
  const { kind, after } = thing;
  const noun = nounOf(thing);
  return after === 0
    ? `the ${noun ?? (kind === 'handhold' ? 'edge' : kind)}`
    : `the ${noun ?? kind} after ${feet(after)}`;
}

function legTo(
  top: number,
  bottom: number,
  surface: Surface,
  passes: readonly PlacedThing[],
  end: PlacedThing | undefined,
  kind: Leg['kind'],
): Leg {
  const distance = snap(bottom - top);
  return {
    top,
    bottom,
    distance,
    fallen: distance,
    surface,
    passes,
    end,
    kind,
    where: end && `at ${placeOf(end)}`,
    at: end,
  };
}

/** Splits a fall at each impact that the ruleset has a rule for. `stop` is the ledge that it ends on, if any. */
export function legsOf(
  { ruleset, materials }: Rules,
  height: number,
  surface: Surface,
  things: readonly PlacedThing[],
  stop: PlacedThing | undefined,
  rope = Infinity,
): Leg[] {
  const legs: Leg[] = [];
  let top = 0;
  let passes: PlacedThing[] = [];
  for (const thing of things) {
    if (thing.after >= rope) break;
    if (isImpact(thing) && ruleset.uses.includes(thing.kind)) {
      legs.push(
        legTo(top, thing.after, surfaceOf(thing.kind === 'ledge' ? thing : {}, materials), passes, thing, 'impact'),
      );
      top = thing.after;
      passes = [];
    } else passes.push(thing);
  }
  legs.push(
    rope < height
      ? legTo(top, rope, surface, passes, undefined, 'rope')
      : legTo(top, height, surface, passes, stop, 'landing'),
  );
  return legs;
}

/** The rest of a fall for a creature that drifts from `start` to `end`. `before` is the distance that still counts. */
export function legsAfterDrift({ legs, surface }: Fall, start: number, end: number, before: number): Leg[] {
  const driftsPast = legs.flatMap(({ passes }) => passes).filter(({ after }) => after >= start && after <= end);
  const [next, ...rest] = legs.filter(({ bottom }) => bottom > end) as [Leg, ...Leg[]];
  const distance = snap(next.bottom - end + before);
  const passes = next.passes.filter(({ after }) => after > end);
  return [
    legTo(start, end, surface, driftsPast, undefined, 'drift'),
    { ...next, top: end, distance, fallen: distance, passes },
    ...rest,
  ];
}

/** How far the creature has fallen freely since its last impact. */
export function fallenIn({ kind, fallen, bottom }: Leg, after: number): number {
  return kind === 'drift' ? 0 : snap(fallen - bottom + after);
}

export function caughtAt(hold: Handhold, impact?: Impact): Outcome {
  return {
    impact,
    ends: true,
    event: `Catches ${placeOf(hold)}.`,
    details: { ending: 'caught', endedAfter: hold.after },
  };
}

export function grabbedBy({ label }: Creature): Outcome {
  const event = `${capitalized(label)} grabs hold, so there is no fall.`;
  return { ends: true, event, details: { ending: 'grabbed', endedAfter: 0 } };
}

export function isWithin({ top, bottom, kind }: Leg, after: number): boolean {
  return kind !== 'drift' && after <= bottom && (after > top || top === 0);
}

/**
 * One leg's stages in order, with the rules that hold in every game: the GM's checks, a rope, a shortened fall and
 * extra damage. At one distance a GM's check comes first, then a spell, a handhold and the impact.
 */
export function stagesAlong(fall: Fall, leg: Leg, { landing, catchAt, spell, beforeImpact }: LegRules): Stage[] {
  const met: { after: number; stage: Stage }[] = [];
  for (const gmCheck of fall.gmChecks) {
    if (gmCheck.pass === 'stop' && gmCheck.after > leg.top && gmCheck.after <= leg.bottom)
      met.push({ after: gmCheck.after, stage: stopStage(fall, gmCheck) });
  }
  const { castsAfter: after = 0 } = fall;
  if (after > leg.top && after <= leg.bottom) met.push({ after, stage: (referee) => ({ casts: referee.canAct() }) });
  if (spell && isWithin(leg, spell.after)) met.push({ after: spell.after, stage: spell.stage(leg) });
  for (const thing of leg.passes) {
    const stage = thing.kind === 'handhold' && catchAt?.(thing);
    if (stage) met.push({ after: thing.after, stage });
  }
  const stages = (met.length > 1 ? met.sort((a, b) => a.after - b.after) : met).map(({ stage }) => stage);
  if (leg.kind === 'drift') return stages;
  if (leg.kind === 'rope') return [...stages, (referee) => ropeHolds(referee, leg.bottom)];
  if (beforeImpact) stages.push(beforeImpact);
  stages.push((referee) => {
    noteLeg(leg, referee);
    return hit(fall, referee, leg, leg.kind === 'landing', landing);
  });
  return stages;
}

function ropeHolds(narrator: Narrator, after: number): Outcome {
  narrator.note('rope', () => `The rope ends the fall after ${feet(after)}, with no damage from the stop.`);
  return {
    ends: true,
    event: `The rope holds${after > 0 ? ` after ${feet(after)}` : ''}.`,
    details: { ending: 'stopped', endedAfter: after },
  };
}

/** Resolves a drop by the game's rule for a landing. */
export function hit(fall: Fall, referee: Referee, drop: Drop, isLast: boolean, landing: Landing): Outcome {
  const { fallen, surface, where, at } = drop;
  const land = (shortened: number): Outcome =>
    withFeatures(fall, referee, shortened, (distance) =>
      landing(referee, distance === drop.distance ? drop : { distance, fallen, surface, where, at }),
    );
  const shortened = shortenedByFeatures(fall, referee, drop.distance);
  const outcome =
    isLast && fall.gmChecks.length > 0 ? withLandingChecks(fall, referee, shortened, land) : land(shortened);
  const hitsSurface = fallen > 0 && (outcome.details?.ending ?? 'landed') === 'landed';
  return surface.extra && hitsSurface ? withExtra(fall, referee, drop, outcome) : outcome;
}

/** Says which part of a broken fall the next steps are about. */
function noteLeg({ top, end, kind, distance, surface }: Leg, narrator: Narrator): void {
  if (!end && top === 0) return;
  narrator.note('ledge', () => {
    const drop = `${feet(distance)}${end?.kind === 'obstacle' ? '' : `, onto ${surface.material}`}`;
    if (!end) return `The last drop is ${drop}.`;
    if (kind === 'landing') return `The fall ends on ${placeOf(end)}: a drop of ${drop}.`;
    return `It hits ${placeOf(end)} and falls on: a drop of ${drop}.`;
  });
}
