import { remarkOnHelplessness } from '../engine/chain.ts';
import type { Creature } from '../engine/creature.ts';
import type { PlacedThing } from '../engine/leg.ts';
import type { Casting, Fall, PlacedGmCheck } from '../engine/ruleset.ts';
import { noteStage, type Stage } from '../engine/stage.ts';
import { legsOf, surfaceOf } from '../every-game/legs.ts';
import { snap } from '../input/length.ts';
import type { Intent } from '../scene/creature.ts';
import { feet } from '../text/words.ts';
import type { CheckedScene } from './checked-scene.ts';
import type { FallerPart } from './parts.ts';

/** What the other fallers leave to one creature, and what they need of it. */
export interface Ties extends Partial<Pick<Fall, 'castsAfter'>> {
  readonly allies?: readonly Creature[] | undefined;
  readonly casting?: Casting | undefined;
}

export const NOT_REACHED = 'At heights too short to reach them, things on the way, checks and spells are left out.';

const CAUSES = { slip: 'a slip', pushed: 'a push', collision: 'a collision', equipment: 'failed equipment' };
const NONE: readonly never[] = [];

/** The fall as this creature meets it, before any reaction is chosen. */
export function fallOf(
  { scene, rules, things }: CheckedScene,
  part: FallerPart,
  sceneHeight: number,
  { allies = part.allies, casting, castsAfter }: Ties = {},
  remark: Fall['remark'] = () => {},
): Fall {
  const { ruleset, rulings, parameters, curve, materials } = rules;
  const { creature, handholds, gmChecks } = part;
  const ownHeight = Math.min(part.height ?? sceneHeight, sceneHeight);
  const above = snap(sceneHeight - ownHeight);

  let onTheWay = things;
  let stop: PlacedThing | undefined;
  if (things.length > 0) {
    onTheWay = thingsMet(things, handholds, above, sceneHeight);
    stop = onTheWay.find((thing) => thing.kind === 'ledge' && thing.stops);
    if (stop) onTheWay = onTheWay.slice(0, onTheWay.indexOf(stop));
  }
  const isBeyond = ({ after }: { after: number }): boolean => after > 0 && after >= sceneHeight;
  if (things.some(isBeyond) || gmChecks.some(isBeyond)) remark('ignored', 'not reached', () => NOT_REACHED);
  const missing = handholds?.find((at) => !things.some(({ kind, after }) => kind === 'handhold' && after === at));
  if (missing !== undefined)
    remark('ignored', 'handholds', () => `There is no handhold after ${feet(missing)} to try.`);
  const height = stop?.after ?? ownHeight;
  const surface = surfaceOf(stop?.kind === 'ledge' ? stop : scene, materials);
  const { rope } = creature;
  if (rope !== undefined && rope >= height)
    remark('ignored', 'rope', () => `A rope of ${feet(rope)} is too long to hold before the landing.`);

  // biome-ignore format: grouped by topic
  const fall = {
    ruleset, rulings, parameters, curve, materials, scene, remark,
    faller: fallerOf(part, allies),
    intent: part.intent ?? scene.intent,
    height, surface, onTheWay,
    legs: legsOf(rules, height, surface, onTheWay, stop, rope),
    gmChecks: gmChecks.length === 0 ? NONE : gmChecksMet(gmChecks, above, height),
    casting, castsAfter, spent: NONE,
  };
  if (fall.intent !== 'fall' && ruleset.uses.includes('intent')) fall.intent = realIntent(fall);
  return fall;
}

/** A ruleset reads the sheet and the part from one object. */
function fallerOf(part: FallerPart, allies: readonly Creature[]): Creature {
  const { creature, height, intent, reaction, landsOn, cast } = part;
  const isAsBuilt = height === creature.height && intent === creature.intent && reaction === creature.reaction;
  if (isAsBuilt && cast && !creature.allies && !creature.landsOn) return creature;
  return { ...creature, height, intent, reaction, allies, landsOn, spell: cast ? creature.spell : undefined };
}

/** Things keep their place above the ground, so a creature that starts lower meets them sooner or not at all. */
function thingsMet(
  things: readonly PlacedThing[],
  handholds: readonly number[] | undefined,
  above: number,
  sceneHeight: number,
): readonly PlacedThing[] {
  const met = things.filter(({ kind, after }) =>
    kind === 'handhold'
      ? after >= above && after < sceneHeight && (handholds?.includes(after) ?? true)
      : (after > above || after === 0) && after < sceneHeight,
  );
  return above === 0 ? met : met.map((thing) => ({ ...thing, after: Math.max(0, snap(thing.after - above)) }));
}

/** A check at 0 is made where each creature starts. One further down keeps its place above the ground. */
function gmChecksMet(gmChecks: readonly PlacedGmCheck[], above: number, height: number): PlacedGmCheck[] {
  return gmChecks.flatMap((gmCheck) => {
    const after = gmCheck.after === 0 ? 0 : snap(gmCheck.after - above);
    if (height < (gmCheck.from ?? 0) || height > (gmCheck.upTo ?? Infinity)) return [];
    if (after < 0 || (after > 0 && after >= height)) return [];
    return after === gmCheck.after ? gmCheck : { ...gmCheck, after };
  });
}

function forcedText({ faller, scene, ruleset }: Fall): string | undefined {
  const intent = faller.intent ?? scene.intent;
  if (intent === 'fall' || !scene.cause || !ruleset.uses.includes('intent')) return undefined;
  return `A ${intent} must be deliberate, but ${CAUSES[scene.cause]} forced this fall. It is a plain fall.`;
}

function realIntent(fall: Fall): Intent {
  const forced = forcedText(fall);
  if (forced) fall.remark('refused', 'forced', () => forced);
  else if (fall.faller.helpless) remarkOnHelplessness(fall);
  return forced || fall.faller.helpless ? 'fall' : fall.intent;
}

export function forcedStages(fall: Fall): Stage[] {
  const forced = forcedText(fall);
  return forced ? [noteStage('forced', () => forced)] : [];
}
