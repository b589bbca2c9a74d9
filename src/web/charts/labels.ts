import type { Scene, Thing } from '../../index.ts';
import { feet } from '../../text/words.ts';
import { wordsFor } from '../form/binding.ts';
import { surfaceDetails } from './scenery.tsx';

/** Something in the picture that has words, at a distance from the top. */
interface Label {
  readonly after: number;
  readonly name: string;
  readonly details: readonly string[];
}

type SceneCheck = NonNullable<Scene['checks']>[number];

const EFFECTS: Readonly<Record<string, string>> = { stop: 'to stop', half: 'for half damage', unhurt: 'for no damage' };

export function placeName(after: number, name: string): string {
  return after === 0 ? `${name} at the edge` : `${feet(after)} ${name}`;
}

/** Everything in a scene that the picture names, from the top down. */
export function labelsOf(scene: Scene): Label[] {
  const { height, onto = 'earth', onTheWay = [], checks = [] } = scene;
  const labels = [
    ...fallerLabels(scene),
    ...onTheWay.map((thing) => {
      const [after, name] = [placeOfThing(thing, height), thing.name ?? thing.kind];
      return { after, name: after === thing.after ? placeName(after, name) : name, details: thingDetails(thing) };
    }),
    ...checks.map((check) => checkLabel(check, height)),
    { after: height, name: `${feet(height)} ${onto}`, details: surfaceDetails(scene) },
  ];
  return labels.sort((a, b) => a.after - b.after);
}

/** An obstacle that only softens the landing needs no distance, and is then just above the ground. */
export function placeOfThing(thing: Thing, height: number): number {
  return thing.kind === 'obstacle' && !thing.after ? 0.92 * height : thing.after;
}

/** A check that stops the fall is rolled at its place, and any other at the landing. */
export function placeOfCheck({ pass, after = 0 }: SceneCheck, height: number): number {
  return pass === 'stop' ? after : height;
}

function thingDetails(thing: Thing): string[] {
  if (thing.kind === 'handhold') return [];
  if (thing.kind === 'obstacle') return [thing.effect === 'soften' ? 'softens the landing' : 'staggers the fall'];
  return [...(thing.onto ? [thing.onto] : []), ...surfaceDetails(thing), ...(thing.stops ? ['stops the fall'] : [])];
}

function checkLabel(check: SceneCheck, height: number): Label {
  const { by, from = 0, upTo = Infinity } = check;
  const [name = '', ...details] = checkWords(check);
  if (by) details.push(`by ${by}`);
  if (height < from || height > upTo) details.push('not at this height');
  return { after: placeOfCheck(check, height), name, details };
}

/** What is rolled, then what for, what a pass does and what a failure brings. The check may be as it was typed. */
export function checkWords({ skill, dc, name, pass, fail }: Partial<Record<keyof SceneCheck, unknown>>): string[] {
  const title = skill ? wordsFor(String(skill)) : 'Check';
  const effect = pass && (EFFECTS[String(pass)] ?? `to take off ${typeof pass === 'number' ? feet(pass) : pass}`);
  const words = [dc === undefined ? title : `${title} DC ${dc}`, name, effect, fail && `or ${fail}`];
  return words.filter(Boolean).map(String);
}

/** Where those start who start lower, and where ropes end. Fallers who share a place share its label. */
function fallerLabels({ height, fallers = [] }: Scene): Label[] {
  const labels = new Map<string, Label>();
  const add = (after: number, name: string, who: string | undefined): void => {
    const key = `${after} ${name}`;
    labels.set(key, { after, name, details: [...(labels.get(key)?.details ?? []), ...(who ? [who] : [])] });
  };
  for (const { name, height: own = height, rope } of fallers) {
    if (own < height) add(height - own, `starts ${feet(own)} up`, name);
    if (rope === undefined) continue;
    if (rope < own) add(height - own + rope, `end of a ${feet(rope)} rope`, name);
    else add(height, `${feet(rope)} rope, too long`, name);
  }
  return [...labels.values()];
}
