import type { Faller, GivenDie, RollResult, Scene } from '../../index.ts';
import { describeRules, parseScene, roll } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { nameKey } from '../../input/names.ts';

const THIRD_EDITION = ['srd-3.5', 'pf1'];
const FIFTH_EDITION = ['srd-5.1', 'srd-5.2'];

/** Keys that had no say in the rolls of version 0.1.0, with the games in which they now have. */
const ONCE_IGNORED: Readonly<Record<string, readonly string[]>> = {
  dex: [...THIRD_EDITION, ...FIFTH_EDITION, 'pf2'],
  shorterBy: ['dice-pool', 'half-distance'],
  climbDc: ['half-distance'],
  allies: THIRD_EDITION,
  canFly: THIRD_EDITION,
  landsOn: FIFTH_EDITION,
};

/** Feather Fall never ran out. In third edition it does not at this level, and elsewhere not within this distance. */
const ENDLESS = { casterLevel: 100, feet: 6000 };
const FEATHER_FALL_FEET = 600;
const FIRST_ROUND_FEET = 500;

/**
 * Replays the dice of a format 1 link, and refuses if they might now go to other rolls than in version 0.1.0. It
 * finds that out by replaying them on the scene as that version read it too. `isWhole`: no roll was still awaited.
 */
export function replayFirstFormat(given: unknown, dice: readonly GivenDie[], isWhole: boolean): RollResult {
  const scene = parseScene(given);
  const game = String((scene.rules as { extends?: string } | undefined)?.extends ?? scene.rules ?? 'dice-pool');
  const fallers = scene.fallers?.length ? scene.fallers : [{}];
  const asItWas = {
    ...scene,
    onTheWay: scene.onTheWay?.map((thing) => withoutIgnored(thing, game)),
    fallers: fallers.map((faller) => asFirstRead(faller, scene, game)),
  };
  const [now, then] = [roll(scene, { dice }), roll(asItWas, { dice })];
  const isSame = rollsOf(now) === rollsOf(then) && !(isWhole && now.next);
  const isInDoubt = now.fallers.some((_, index) => cannotBeRetraced(scene, index, game, now));
  return isSame && !isInDoubt ? now : refuse([], 'These dice may have been rolled for other checks.');
}

function rollsOf({ fallers, next }: RollResult): string {
  const asked = [...fallers.map(({ rolls }) => rolls), next ? [next] : []];
  return JSON.stringify(asked.map((rolls) => rolls.map(({ id, count, sides }) => [id, count, sides])));
}

function withoutIgnored<Facts extends object>(facts: Facts, game: string): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([key]) => !ONCE_IGNORED[key]?.includes(game))) as Facts;
}

/** Hit points counted for nothing: the unconscious acted, and no blow called for a save. Reactions had a fixed order. */
function asFirstRead({ hp: _hp, maxHp: _maxHp, ...given }: Faller, { onTheWay = [] }: Scene, game: string): Faller {
  const faller = withoutIgnored(given, game);
  const { spell, canFly, reaction } = faller;
  const floats = spell?.effect === 'featherFall';
  const drifting = floats ? { spell: { ...spell, after: spell.after ?? 0, casterLevel: ENDLESS.casterLevel } } : {};
  if (THIRD_EDITION.includes(game)) return { ...faller, ...drifting };
  if (FIFTH_EDITION.includes(game)) return { ...faller, reaction: reaction ?? (floats ? 'featherFall' : undefined) };
  if (game !== 'pf2') return faller;
  const holds = onTheWay.flatMap(({ kind, after }) => (kind === 'handhold' ? after : []));
  const can = { featherFall: floats, arrestFall: canFly, grabEdge: holds.length > 0, none: true };
  const open = Object.entries(can).flatMap(([name, isOpen]) => (isOpen ? name : []));
  return {
    ...faller,
    reaction: open.includes(reaction as string) ? reaction : (open[0] as string),
    handholds: holds.length > 0 ? [Math.min(...holds)] : undefined,
  };
}

/** The corrections that no key of a scene can turn off. */
function cannotBeRetraced(scene: Scene, index: number, game: string, now: RollResult): boolean {
  const { height, onTheWay = [], fallers = [] } = scene;
  const faller = fallers[index] ?? {};
  const { spell, allies = [], landsOn, canFly, acrobatics, athletics = 0 } = faller;
  const intent = faller.intent ?? scene.intent ?? 'fall';
  const { materials } = describeRules(scene.rules ?? game);
  const ledges = onTheWay.filter((thing) => thing.kind === 'ledge');
  const waters = [scene, ...ledges].filter(({ onto = 'earth' }) => materials[onto] === 'water');
  const isAmong = (others: readonly { name?: string | undefined }[], name: string | undefined): boolean =>
    name !== undefined && others.some((other) => nameKey(other.name ?? '') === nameKey(name));

  if (game === 'half-distance') {
    // An ally could be falling too, or try for everyone.
    const busy = [...fallers, ...fallers.slice(0, index).flatMap((earlier) => earlier.allies ?? [])];
    return (intent === 'fall' || scene.cause !== undefined) && allies.some(({ name }) => isAmong(busy, name));
  }
  // A spell that runs out is now cast late, which changes nothing if the way is clear.
  const isCastLate = spell?.after === undefined && onTheWay.length === 0;
  const reach = THIRD_EDITION.includes(game) ? ENDLESS.feet : FEATHER_FALL_FEET;
  const runsOut = spell?.effect === 'featherFall' && height - (spell.after ?? 0) > reach && !isCastLate;
  if (runsOut && game !== 'dice-pool') return true;
  if (game === 'srd-3.5') {
    // Nobody tumbled into deep water, and anybody could dive with Tumble at +0.
    const divesWorse = intent === 'dive' && acrobatics === undefined && athletics < 0;
    const asked = [...(now.fallers[index]?.rolls ?? []), ...(now.next ? [now.next] : [])];
    return waters.length > 0 && (divesWorse || asked.some(({ id }) => id.startsWith('tumble')));
  }
  // A reaction went to the landing where it saved the most on average, and in pf2 to the first chance of each round.
  if (game === 'srd-5.2') return waters.length > 1;
  if (game !== 'pf2') return false;
  const chances = onTheWay.filter(({ kind }) => kind === 'handhold').length + (canFly ? 1 : 0);
  const hasChoice = (canFly && ledges.length > 0) || (height > FIRST_ROUND_FEET && chances > 1);
  return hasChoice || isAmong(fallers, landsOn?.name);
}
