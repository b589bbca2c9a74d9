import type { Fall, PlacedGmCheck, PlacedThing } from '../engine/fall.ts';
import type { Health } from '../engine/health.ts';
import { noteStage, type Stage } from '../engine/stage.ts';
import { legsOf, surfaceOf } from '../every-game/legs.ts';
import type { NoticeList } from '../explain/notices.ts';
import { snap } from '../input/length.ts';
import type { Creature, Intent } from '../scene/creature.ts';
import { feet } from '../text/words.ts';
import type { CheckedScene } from './checked-scene.ts';
import type { CheckedFaller } from './fallers.ts';

const CAUSES = { slip: 'a slip', pushed: 'a push', collision: 'a collision', equipment: 'failed equipment' };
const NOT_REACHED = 'At heights too short to reach them, things on the way, checks and spells are left out.';
const NONE: readonly never[] = [];

/** The fall as this creature meets it, before any reaction is chosen. */
export function fallOf(
  { scene, rules, things }: CheckedScene,
  checked: CheckedFaller,
  sceneHeight: number,
  { add: remark }: NoticeList,
): Fall {
  const { ruleset, rulings, parameters, curve, materials } = rules;
  const { faller } = checked;
  const ownHeight = faller.height ?? sceneHeight;
  const above = snap(sceneHeight - ownHeight);
  const notReached = (): void => remark('ignored', 'not reached', () => NOT_REACHED);

  let onTheWay = things;
  let stop: PlacedThing | undefined;
  if (things.length > 0) {
    if ((things.at(-1) as PlacedThing).after >= sceneHeight) notReached();
    onTheWay = thingsMet(things, faller, above, sceneHeight);
    stop = onTheWay.find((thing) => thing.kind === 'ledge' && thing.stops);
    if (stop) onTheWay = onTheWay.slice(0, onTheWay.indexOf(stop));
  }
  const missing = faller.handholds?.find(
    (after) => !things.some((thing) => thing.kind === 'handhold' && thing.after === after),
  );
  if (missing !== undefined)
    remark('ignored', 'handholds', () => `There is no handhold after ${feet(missing)} to try.`);
  const height = stop?.after ?? ownHeight;
  const surface = surfaceOf(stop?.kind === 'ledge' ? stop : scene, materials);
  const { rope } = faller;
  if (rope !== undefined && rope >= height)
    remark('ignored', 'rope', () => `A rope of ${feet(rope)} is too long to hold before the landing.`);

  let { casting } = checked;
  if (casting && faller.castAfter !== undefined)
    casting = { ...casting, spell: { ...casting.spell, after: faller.castAfter } };
  if ((casting?.spell.after ?? 0) > ownHeight) {
    casting = undefined;
    notReached();
  }
  if (checked.gmChecks.some(({ after }) => after > 0 && after >= sceneHeight)) notReached();

  const fall = {
    ruleset,
    rulings,
    parameters,
    curve,
    materials,
    scene,
    faller:
      faller.spell && (!casting || faller.helpless || casting.spell.after !== faller.spell.after)
        ? withSpellOf(faller, casting)
        : faller,
    remark,
    height,
    intent: faller.intent ?? scene.intent,
    surface,
    onTheWay,
    legs: legsOf(rules, height, surface, onTheWay, stop, rope),
    gmChecks: checked.gmChecks.length === 0 ? NONE : gmChecksMet(checked.gmChecks, above, height),
    casting,
    spent: NONE,
  };
  if (fall.intent !== 'fall' && ruleset.uses.includes('intent')) fall.intent = realIntent(fall, checked.health);
  return fall;
}

/** For a ruleset that reads the spell from the faller, where one that is not cast must be absent. */
function withSpellOf(faller: Creature, casting: Fall['casting']): Creature {
  return { ...faller, spell: faller.helpless && casting?.isOwn ? undefined : casting?.spell };
}

/** Things keep their place above the ground, so a creature that starts lower meets them sooner or not at all. */
function thingsMet(
  things: readonly PlacedThing[],
  { handholds }: Creature,
  above: number,
  sceneHeight: number,
): readonly PlacedThing[] {
  const met = things.filter(({ kind, after }) =>
    kind === 'handhold'
      ? after >= above && after < sceneHeight && (handholds?.includes(after) ?? true)
      : after > above && after < sceneHeight,
  );
  return above === 0 ? met : met.map((thing) => ({ ...thing, after: snap(thing.after - above) }));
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

function realIntent(fall: Fall, health: Health | undefined): Intent {
  const forced = forcedText(fall);
  if (forced) fall.remark('refused', 'forced', () => forced);
  else if (fall.faller.helpless) remarkOnHelplessness(fall, health);
  return forced || fall.faller.helpless ? 'fall' : fall.intent;
}

export function forcedStages(fall: Fall): Stage[] {
  const forced = forcedText(fall);
  return forced ? [noteStage('forced', () => forced)] : [];
}

export function whyHelpless({ dead, given }: Creature, health: Health | undefined): string {
  if (dead) return 'dead';
  return given.helpless || !health ? 'helpless' : `${health.conditions[health.start.rank]} at ${health.hp} hp`;
}

export function remarkOnHelplessness({ faller, remark }: Fall, health: Health | undefined): void {
  remark(
    'refused',
    'helpless',
    () =>
      `A creature that is ${whyHelpless(faller, health)} does nothing to save itself: no jump, check, spell or reaction.`,
  );
}
