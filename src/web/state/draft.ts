import { type Input, type Keys, LIMITS, sceneInputs } from '../../index.ts';
import { isEmpty, isGroup } from '../../input/raw.ts';

/** Facts as they are typed, under their keys in a scene. The library checks the values. */
export type Draft = Readonly<Record<string, unknown>>;

/** Sets the value at `keys`; `undefined` removes it. */
export type Change = (keys: Keys, value: unknown) => void;

export const ALL_INPUTS = sceneInputs();

export function withValue<Holder>(holder: Holder, [key, ...deeper]: Keys, value: unknown): Holder {
  if (key === undefined) return value as Holder;
  const inner = withValue((holder as Draft | undefined)?.[key], deeper, value);
  if (typeof key === 'number') {
    return ((holder ?? []) as unknown[]).toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as Holder;
  }
  const entries = Object.entries({ ...holder, [key]: inner });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined)) as Holder;
}

/** The same facts as a tidy file has them: "14" is a number, and nothing is empty. */
export function tidy<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(tidy) as Value;
  if (typeof value === 'string' && /^(0|-?[1-9]\d{0,8})$/.test(value)) return Number(value) as Value;
  if (!isGroup(value)) return value;
  const isStated = (item: unknown): boolean => !isEmpty(item) && !(Array.isArray(item) && item.length === 0);
  const entries = Object.entries(value).filter(([, item]) => isStated(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, tidy(item)])) as Value;
}

/** The facts whose keys pass. */
export function pick(facts: Draft, passes: (key: string) => boolean): Draft {
  return Object.fromEntries(Object.entries(facts).filter(([key]) => passes(key)));
}

/** The scene with each thing on the way and each check changed. These are what a roll can belong to. */
export function withEachPlace(scene: Draft, change: (place: Draft) => Draft): Draft {
  let changed = scene;
  for (const key of ['onTheWay', 'checks']) {
    const places = (scene[key] ?? []) as Draft[];
    const next = places.map(change);
    if (next.some((place, index) => place !== places[index])) changed = withValue(changed, [key], next);
  }
  return changed;
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object';
}

function isListOf(value: unknown, fitsItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length <= LIMITS.things && value.every(fitsItem);
}

/** Whether a form of these inputs can show the value. Links and saved data may hold anything. */
export function fits(value: unknown, inputs: readonly Input[] = [], isInner = false): value is Draft {
  if (!isGroup(value)) return false;
  return Object.entries(value).every(([key, item]) => {
    const input = inputs.find((candidate) => candidate.key === key);
    const fitsItem = (each: unknown): boolean => fits(each, input?.inputs, true);
    if (input?.kind === 'group') return fitsItem(item);
    if (input?.kind === 'list') return isListOf(item, fitsItem);
    if (input?.kind === 'named') return isGroup(item) && isListOf(Object.values(item), fitsItem);
    if (input) return isPlain(item) || (input.kind === 'other' && isListOf(item, isPlain));
    // The library takes more keys than a form lists, such as an ally's whole sheet. They go when their group does.
    return isInner;
  });
}

export function fitsRulings(rulings: unknown): rulings is Draft {
  return isGroup(rulings) && isListOf(Object.values(rulings), isPlain);
}

export function fitsScene(scene: unknown): scene is Draft {
  if (!isGroup(scene)) return false;
  const { rules: _, rulings = {}, onTheWay = [], checks = [], fallers = [], bystanders = [], ...facts } = scene;
  return (
    fits(facts, ALL_INPUTS.scene) &&
    fitsRulings(rulings) &&
    isListOf(onTheWay, fitsThing) &&
    isListOf(checks, (check) => fits(check, ALL_INPUTS.check, true)) &&
    [fallers, bystanders].every((creatures) => isListOf(creatures, (each) => fits(each, ALL_INPUTS.faller)))
  );
}

function fitsThing(thing: unknown): boolean {
  if (!isGroup(thing)) return false;
  const { kind, ...facts } = thing;
  return (
    typeof kind === 'string' && Object.hasOwn(ALL_INPUTS.things, kind) && fits(facts, ALL_INPUTS.things[kind], true)
  );
}
