import { at, listAt, numberAt, textAt } from './json.ts';

/** In the order of their numbers in an export, which is also the order in which they apply. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** One change that an effect makes to an actor. */
export interface EffectChange {
  /** The name of the effect. */
  readonly effect: string;
  /** A path under the actor's `system`, or one that starts with `flags`. */
  readonly key: string;
  readonly mode: string;
  readonly value: string;
  readonly priority: number;
  /** From version 6.0, a change may hold only at times, such as while its bearer is bloodied. */
  readonly hasCondition: boolean;
}

/** Before Foundry 10, what is now `system` was `data`. */
export function systemOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

export function effectName(effect: unknown): string {
  return textAt(effect, 'name') || textAt(effect, 'label');
}

/** Whether the item is equipped and, where it has to be, attuned. Older files have 1 for "needed" and 2 for "done". */
export function isInUse(item: unknown): boolean {
  const system = systemOf(item);
  const needsAttuning = ['required', '1'].includes(textAt(system, 'attunement')) && at(system, 'attuned') !== true;
  return at(system, 'equipped') !== false && !needsAttuning;
}

/** The actor's own effects, and those that the items in use pass on to it. */
export function effectsOn(actor: unknown): unknown[] {
  const own = new Set(listAt(actor, 'effects'));
  // Older versions also copy an item's effect to the actor. It counts once, and the copy is the one that is switched.
  const copies = new Map(
    [...own].map((copy) => [`${textAt(copy, 'origin').split('.').at(-1)} ${effectName(copy)}`, copy]),
  );
  const passedOn = listAt(actor, 'items').flatMap((item) => {
    // A rider waits on the item until an enchantment puts it on another.
    const riders = new Set(listAt(item, 'flags.dnd5e.riders.effect'));
    return listAt(item, 'effects').flatMap((effect) => {
      if (at(effect, 'transfer') !== true || riders.has(at(effect, '_id'))) return [];
      const copy = copies.get(`${textAt(item, '_id')} ${effectName(effect)}`);
      own.delete(copy);
      return isInUse(item) ? [copy ?? effect] : [];
    });
  });
  // An enchantment changes an item, not its bearer.
  return [...own, ...passedOn].filter((effect) => at(effect, 'type') !== 'enchantment');
}

/** Every change that effects make, in the order in which they apply. */
export function changesBy(effects: readonly unknown[]): EffectChange[] {
  const changes = effects.flatMap((effect) =>
    // From Foundry 14, changes are under `system`, and name their mode in `type`.
    listAt(effect, at(effect, 'system.changes') ? 'system.changes' : 'changes').map((change): EffectChange => {
      const mode = textAt(change, 'type') || (MODES[numberAt(change, 'mode')] ?? '');
      return {
        effect: effectName(effect),
        key: textAt(change, 'key').replace(/^(?:system|data)\./, ''),
        mode,
        value: textAt(change, 'value').trim(),
        priority: numberAt(change, 'priority', 10 * MODES.indexOf(mode === 'subtract' ? 'add' : mode)),
        hasCondition: /\w/.test(
          JSON.stringify([at(effect, 'system.conditions') ?? '', at(change, 'conditions') ?? '']),
        ),
      };
    }),
  );
  return changes.sort((first, second) => first.priority - second.priority);
}

const OPERATIONS = new Map<string, (value: number, amount: number) => number>([
  ['add', (value, amount) => value + amount],
  ['dnd5e.bonus', (value, amount) => value + amount],
  ['subtract', (value, amount) => value - amount],
  ['multiply', (value, amount) => value * amount],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, amount) => amount],
]);

/** A mode that only an add-on understands gives NaN. */
export function changedNumber(value: number, mode: string, amount: number): number {
  return OPERATIONS.get(mode)?.(value, amount) ?? Number.NaN;
}

export function changedList(list: readonly unknown[], { mode, value }: EffectChange): readonly unknown[] {
  if (mode === 'override') return value.match(/\w+/g) ?? [];
  const isRemoved = mode === 'subtract' || value.startsWith('-');
  const entry = value.replace(/^-/, '');
  const others = list.filter((other) => other !== entry);
  return isRemoved ? others : [...others, entry];
}
