import type { Entries } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import type { PartyCreature } from '../party/roster.ts';
import { withSheetFeatures } from '../party/scene-for.ts';
import { type Draft, type Person, pointerTo } from './draft.ts';
import type { Span } from './error.ts';

/** Settles what only the whole line can tell, and gives what the line said in the shape of a scene. */
export function finish(line: Draft, needsHeight: boolean, who: readonly PartyCreature[]): Entries {
  const fallers = settleFallers(line);
  const height = settleHeights(fallers, line);
  const refuse = (key: string, message: string): never =>
    line.refuse(line.sources.find((each) => each.key === key)?.span, message);
  if (height === undefined && needsHeight && !(line.question && (line.saysFall || line.people.length > 0)))
    refuse('', 'How far is the fall? Add a height, as in "40 ft".');
  if (height !== undefined && line.question === 'safeHeight') refuse('height', 'The line asks for the height.');
  if (line.bareLength && line.hasOtherUnits) line.refuse(line.bareLength, 'Give this length its unit too.');
  for (const work of line.later) work(height, fallers);
  const [unowned] = fallers[0] === line.unnamed ? [] : Object.keys(line.unnamed.keys);
  if (unowned) refuse(unowned, 'Who is this said of? Put the name first.');
  const { cause, depth, onto } = line.scene;
  if (cause === 'equipment' && fallers.some(({ keys }) => keys.rope)) refuse('rope', 'Is this the rope that fails?');
  if (depth !== undefined && !/water|soft/.test(line.game.description.materials[onto as string] ?? '')) {
    refuse('depth', 'Only water and soft ground have a depth, as in "into 10 ft of water".');
  }
  const isDive = fallers.some(({ keys }) => keys.intent === 'dive' && !keys.landsOn);
  if (isDive && needsHeight && !onto && !line.scene.hazards) refuse('intent', 'Into what? Add "into water".');
  // A cause is the whole scene's, and would take the jump from one who was never forced.
  if (cause && fallers.length > 1 && fallers.some(({ keys, parts }) => keys.intent && !parts.has('forced'))) {
    refuse('intent', 'A cause counts for everyone in a fall, so give the one who jumps a line of their own.');
  }
  const intent = fallers.every(({ keys }) => keys.intent === fallers[0]?.keys.intent)
    ? fallers[0]?.keys.intent
    : undefined;
  const speakers = who.filter((member) => !line.people.some((person) => person.member === member));
  const creatures = fallers.flatMap((person) => {
    // Hit points with no name are a stranger's.
    const isTheirs = person.isSpeaker && person.keys.hp === undefined && speakers.length > 0;
    const keys = withValues(person.keys, intent ? { intent: undefined } : {});
    const members = isTheirs ? speakers : [person.member];
    return members.map((member) => ({ ...pointerTo(member ?? person), ...withSheetFeatures(keys, member?.faller) }));
  });
  const helpers = line.helpers.filter(({ keys, member }) => !member || Object.keys(keys).length > 0);
  return withValues(withValues({}, { height, ...line.scene }), {
    intent,
    onTheWay: unlessEmpty(line.things),
    checks: unlessEmpty(line.checks),
    fallers: creatures.length > 1 || unlessEmpty(creatures[0] ?? {}) ? creatures : undefined,
    bystanders: unlessEmpty(
      helpers.map((one) => ({ ...pointerTo(one, true), ...withSheetFeatures(one.keys, one.member?.faller) })),
    ),
  });
}

export function unlessEmpty<Items extends object>(items: Items): Items | undefined {
  return Object.keys(items).length > 0 ? items : undefined;
}

function settleFallers(line: Draft): Person[] {
  // With no verb of falling, as in "40 ft, Odo is raging", those who have no other part are the ones who fall.
  for (const { parts, isNewName } of line.fallers.length === 0 ? line.people : []) {
    if (parts.has('helped') || (parts.size === 0 && !isNewName)) parts.add('falls');
  }
  for (const { name = 'this creature', parts, keys, span } of line.people) {
    const isIdle = parts.size === 0 || parts.has('helped') || (!parts.has('helps') && unlessEmpty(keys));
    if (isIdle && !parts.has('falls')) line.refuse(span, `Does ${name} fall? If so, add "falls".`);
  }
  return line.fallers.length > 0 ? line.fallers : [line.unnamed];
}

/** The greatest height is the scene's. Those who start lower keep their own. */
function settleHeights(fallers: readonly Person[], line: Draft): number | undefined {
  const shared = line.scene.height;
  if (shared !== undefined) line.give(fallers, 'height', shared, line.sourceOf('height', shared) as Span);
  const heights = new Set(fallers.flatMap(({ keys }) => (keys.height as number | undefined) ?? []));
  const top = Math.max(...heights);
  for (const { keys, span } of fallers) {
    if (keys.height === undefined && heights.size > 1) line.refuse(span, 'From which of the heights?');
    if (keys.height === top) delete keys.height;
  }
  return heights.size > 0 ? top : undefined;
}
