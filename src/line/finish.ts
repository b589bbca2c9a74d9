import type { Entries } from '../input/raw.ts';
import { feet } from '../text/words.ts';
import type { Draft, Height, Person } from './draft.ts';
import { intend } from './grammar/verbs.ts';

/** A line that has been read whole. People stand where a scene has creatures or their names. */
export interface Fall {
  /** The scene's own keys. */
  readonly scene: Entries;
  readonly fallers: readonly Person[];
  /** Those who have a part in the fall, and do not fall. */
  readonly helpers: readonly Person[];
}

interface Ties {
  readonly allies?: readonly Person[];
  readonly landsOn?: Person;
  readonly spell?: Entries & { by?: Person };
}

/** A faller's keys, parted into those that name other people and its own. */
export function tiesOf({ keys }: Person): Ties & { own: Entries } {
  const { allies, landsOn, spell, ...own } = keys as Ties;
  return { allies, landsOn, spell, own };
}

/** Settles what only the whole line can tell: who falls, from how high, and whether everyone named has a part. */
export function finish(line: Draft, needsHeight: boolean): Fall {
  const fallers = settleFallers(line);
  const height = settleHeights(fallers, line);
  const end = { start: line.text.length, end: line.text.length };
  if (height === undefined && needsHeight) line.refuse(end, 'How far is the fall? Add a height, as in "40 ft".');
  if (line.bareLength && line.conversions.size > 0) {
    line.refuse(line.bareLength, 'The line has lengths in other units than feet, so give this one its unit too.');
  }
  for (const work of line.later) work(height, fallers);
  if (fallers[0] !== line.unnamed) shareUnnamed(line);
  settleIntents(fallers, line);
  const rope = line.sources.find(({ key }) => key === 'rope');
  if (rope && line.scene.cause === 'equipment')
    line.refuse(rope.span, 'Is this the rope that fails? If so, leave it out.');
  const { depth, onto } = line.scene;
  if (depth !== undefined && !['water', 'soft'].includes(line.rules.materials[onto as string] ?? '')) {
    line.refuse(
      line.sourceOf('depth', depth) ?? end,
      'Only water and soft ground have a depth, as in "into 10 ft of water".',
    );
  }
  const scene = {
    ...(height !== undefined && { height }),
    ...line.scene,
    ...(line.things.length > 0 && { onTheWay: line.things }),
    ...(line.checks.length > 0 && { checks: line.checks }),
  };
  return { scene, fallers, helpers: line.people.filter(({ parts }) => parts.has('helps') && !parts.has('falls')) };
}

function settleFallers(line: Draft): Person[] {
  // With no verb of falling, as in "40 ft, Odo is raging", those who have no other part are the ones who fall.
  if (line.fallers.length === 0) {
    for (const { parts, isNewName } of line.people)
      if (parts.has('helped') || (parts.size === 0 && !isNewName)) parts.add('falls');
  }
  for (const { name = 'this creature', parts, keys, span, isNewName } of line.people) {
    if (parts.has('falls')) continue;
    if (parts.size === 0 && isNewName)
      line.refuse(span, 'This word is not known. If it is a name, add a verb such as "falls".');
    if (parts.size === 0 || parts.has('helped')) line.refuse(span, `Does ${name} fall? If so, add "falls".`);
    if (!parts.has('helps') && Object.keys(keys).some((key) => key !== 'initiative' && key !== 'count')) {
      line.refuse(span, `What is said of ${name} would not count, since ${name} neither falls nor helps.`);
    }
  }
  return line.fallers.length > 0 ? line.fallers : [line.unnamed];
}

/** The greatest height is the scene's. Those who start lower have their own. */
function settleHeights(fallers: readonly Person[], line: Draft): number | undefined {
  const { heights } = line;
  if (heights.length === 0) return undefined;
  const whose = ({ people }: Height): readonly Person[] => (people.length > 0 ? people : fallers);
  heights.forEach((later, index) => {
    const people = whose(later);
    if (!people.some((person) => fallers.includes(person))) line.refuse(later.span, 'Who falls from this height?');
    for (const earlier of heights.slice(0, index)) {
      // "Falls 40 ft off a 40 ft wall" says one thing twice, and "everyone falls 80 ft, Sly 20 ft" makes an exception.
      const isRepeat = earlier.feet === later.feet && earlier.isOfPlace !== later.isOfPlace;
      const isException =
        earlier.people.length > people.length && people.every((person) => earlier.people.includes(person));
      if (isRepeat || isException || !people.some((person) => whose(earlier).includes(person))) continue;
      const advice = 'Keep one, or say what this length is, as in "ledge at 20 ft".';
      line.refuse(later.span, `The fall has a height already, of ${feet(earlier.feet)}. ${advice}`);
    }
    line.sources.push({ key: 'height', value: later.feet, span: later.span });
  });
  const own = fallers.map((person) => heights.findLast((height) => whose(height).includes(person))?.feet);
  const top = Math.max(...own.map((height) => height ?? 0));
  const areSeveral = heights.some((height) => height.feet !== top);
  fallers.forEach(({ keys, span }, index) => {
    if (own[index] === undefined && areSeveral)
      line.refuse(span, 'From which of the heights? Give one beside this name.');
    if ((own[index] ?? top) < top) keys.height = own[index];
  });
  return top;
}

/** What was said before any name goes to the first who are named, as in "Raging, Brann jumps". */
function shareUnnamed(line: Draft): void {
  const { keys, intent, span } = line.unnamed;
  const first = line.subjects.find((people) => people[0] !== line.unnamed) ?? line.fallers;
  const idle = first.find(({ parts }) => !parts.has('falls'));
  for (const [key, value] of Object.entries(keys)) {
    const source = line.sourceOf(key, value) ?? span;
    if (idle) line.refuse(source, 'Who is this said of? Put it in brackets after the name.');
    line.give(first, key, value, source);
  }
  if (intent && idle) line.refuse(idle.span, `Who ${intent}s? Put the name first.`);
  if (intent) intend(first, intent, (first[0] as Person).span, line);
}

function settleIntents(fallers: readonly Person[], line: Draft): void {
  // A cause is the whole scene's, and would take the jump from one who was never forced.
  const willing = fallers.find(({ intent, parts }) => intent && !parts.has('forced'));
  if (willing && line.scene.cause !== undefined && fallers.length > 1) {
    line.refuse(willing.span, 'A cause counts for everyone in a fall, so give the one who jumps a line of their own.');
  }
  const intent = fallers[0]?.intent;
  if (fallers.some((person) => person.intent !== intent)) {
    for (const person of fallers) if (person.intent) person.keys.intent = person.intent;
  } else if (intent) {
    line.scene.intent = intent;
  }
}
