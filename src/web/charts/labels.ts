import type { Scene, Thing } from '../../index.ts';
import { capitalized, feet } from '../../text/words.ts';
import { surfaceDetails } from './scenery.tsx';

/** Something in the picture that has words, at a distance from the top. */
export interface Label {
  readonly after: number;
  readonly name: string;
  readonly details: readonly string[];
}

type SceneCheck = NonNullable<Scene['checks']>[number];

const EFFECTS = { stop: 'to stop', half: 'for half damage', unhurt: 'for no damage' };

export function placeName(after: number, name: string): string {
  return after === 0 ? `${name} at the edge` : `${feet(after)} ${name}`;
}

/** Everything in a scene that the picture names, from the top down. */
export function labelsOf(scene: Scene): Label[] {
  const { height, onto = 'earth', onTheWay = [], checks = [] } = scene;
  const labels = [
    ...fallerLabels(scene),
    ...onTheWay.map((thing) => ({
      after: thing.after,
      name: placeName(thing.after, thing.name ?? thing.kind),
      details: thingDetails(thing),
    })),
    ...checks.map((check) => checkLabel(check, height)),
    { after: height, name: `${feet(height)} ${onto}`, details: surfaceDetails(scene) },
  ];
  return labels.sort((a, b) => a.after - b.after);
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
  const { skill = 'a', dc, pass, fail, name, by } = check;
  const effect = typeof pass === 'number' ? `to take off ${feet(pass)}` : pass ? EFFECTS[pass] : `or ${fail}`;
  return {
    after: placeOfCheck(check, height),
    name: `${capitalized(skill)}${dc === undefined ? ' check' : ` DC ${dc}`}`,
    details: [name ?? effect, ...(by ? [`by ${by}`] : [])],
  };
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
    if (rope !== undefined && rope < own) add(height - own + rope, `end of a ${feet(rope)} rope`, name);
  }
  return [...labels.values()];
}
