import { type Input, type Keys, LIMITS, sceneInputs } from '../../index.ts';
import { isEmpty, isGroup } from '../../input/raw.ts';

/** Facts as they are typed, under their keys in a scene. The library checks the values. */
export type Facts = Readonly<Record<string, unknown>>;

/** Sets the value at `keys`; `undefined` removes it. */
export type Change = (keys: Keys, value: unknown) => void;

export const ALL_INPUTS = sceneInputs();

export function withValue<Holder>(holder: Holder, [key, ...deeper]: Keys, value: unknown): Holder {
  if (key === undefined) return value as Holder;
  const inner = withValue((holder as Facts | undefined)?.[key], deeper, value);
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
export function pick(facts: Facts, passes: (key: string) => boolean): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([key]) => passes(key)));
}

export function omit(facts: Facts, ...keys: readonly string[]): Facts {
  return pick(facts, (key) => !keys.includes(key));
}

/** Whether two values would be written alike, whatever the order of their keys. */
export function agree(one: unknown, other: unknown): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    isGroup(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(tidy(one), inOrder) === JSON.stringify(tidy(other), inOrder);
}

export function mapEach<Value, Result>(
  values: Readonly<Record<string, Value>>,
  change: (value: Value) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));
}

/** A creature that a faller or a scene points to: `{ id }` or `{ name }`, with whatever is said beside it. */
export type Other = Facts & { readonly id?: string | undefined; readonly name?: string | undefined };

/**
 * A faller or a scene with each ally, creature below, caster and roller of a check changed. One that is changed to
 * `undefined` is left out, and so is its spell. A `by` is text, so it is offered as both an id and a name.
 */
export function withOthers(facts: Facts, change: (other: Other) => Other | undefined): Facts {
  const { allies, landsOn, spell, checks } = facts as Partial<
    Record<'allies' | 'checks', Facts[]> & Record<'landsOn' | 'spell', Facts>
  >;
  const withBy = (owner: Facts): Facts | undefined => {
    const other = owner.by === undefined ? {} : change({ id: String(owner.by), name: String(owner.by) });
    return other && withValue(owner, ['by'], other.id ?? other.name);
  };
  const changed: Facts = {
    ...facts,
    allies: allies?.flatMap((ally) => change(ally) ?? []),
    landsOn: landsOn && change(landsOn),
    spell: spell && withBy(spell),
    checks: checks?.map((check) => withBy(check) ?? omit(check, 'by')),
  };
  return pick(changed, (key) => changed[key] !== undefined);
}

/** The scene with each thing on the way and each check changed. These are what a roll can belong to. */
export function withEachPlace(scene: Facts, change: (place: Facts) => Facts): Facts {
  const lists = pick(scene, (key) => key === 'onTheWay' || key === 'checks') as Record<string, Facts[]>;
  return { ...scene, ...mapEach(lists, (places) => places.map(change)) };
}

const isListOf = (value: unknown, fitsItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length <= LIMITS.things && value.every(fitsItem);

/** Whether a form of these inputs can show the value. Links and saved data may hold anything. */
export function fits(value: unknown, inputs: readonly Input[] = []): value is Facts {
  if (!isGroup(value)) return false;
  return Object.entries(value).every(([key, item]) => {
    const input = inputs.find((candidate) => candidate.key === key);
    const fitsItem = (each: unknown): boolean => fits(each, input?.inputs);
    if (input?.kind === 'group') return fitsItem(item);
    if (input?.kind === 'list') return isListOf(item, fitsItem);
    if (input?.kind === 'named') return isGroup(item) && isListOf(Object.values(item), fitsItem);
    // A key that no form shows is left for the library to judge.
    return typeof item !== 'object' || (input ? input.kind === 'other' : key !== 'id');
  });
}

export function fitsScene(scene: unknown): scene is Facts {
  if (!fits(scene, ALL_INPUTS.scene)) return false;
  const { rulings = {}, onTheWay = [], checks = [], fallers = [], bystanders = [] } = scene;
  const fitsThing = (thing: unknown): boolean =>
    Object.entries(ALL_INPUTS.things).some(([kind, inputs]) => fits(thing, inputs) && thing.kind === kind);
  return (
    fits(rulings) &&
    isListOf(onTheWay, fitsThing) &&
    isListOf(checks, (check) => fits(check, ALL_INPUTS.check)) &&
    [fallers, bystanders].every((list) => isListOf(list, (each) => fits(each, ALL_INPUTS.faller)))
  );
}
