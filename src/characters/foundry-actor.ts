import { printable } from '../input/errors.ts';
import { nameKey } from '../input/names.ts';
import { modifierOf } from '../scene/creature.ts';
import { evaluate } from './arithmetic.ts';
import { type Change, changedList, changedNumber, changesTo, systemOf } from './foundry-effects.ts';
import { at, listAt, numberAt, sum, textAt } from './json.ts';

interface ClassItem {
  readonly identifier: string;
  readonly levels: number;
  readonly system: unknown;
}

/** The values of a dnd5e actor, with its effects applied and its formulas worked out. Paths start under `system`. */
export class Actor {
  readonly system: unknown;
  readonly items: readonly unknown[];
  readonly classes: readonly ClassItem[];
  readonly changes: readonly Change[];
  readonly isNpc: boolean;
  readonly level: number;
  /** Sentences about what was left out. */
  readonly notes: string[] = [];
  private readonly flags: unknown;
  private readonly numbers = new Map<string, number>();

  constructor(data: unknown) {
    this.system = systemOf(data);
    this.flags = at(data, 'flags.dnd5e');
    this.items = listAt(data, 'items');
    this.changes = changesTo(data);
    this.isNpc = at(data, 'type') === 'npc';
    this.classes = this.itemsOfType('class').map((item) => ({
      identifier: nameKey(textAt(systemOf(item), 'identifier') || textAt(item, 'name')),
      levels: numberAt(systemOf(item), 'levels'),
      system: systemOf(item),
    }));
    this.level = sum(this.classes.map(({ levels }) => levels));
  }

  get proficiency(): number {
    const rank = Math.max(this.isNpc ? numberAt(this.system, 'details.cr', 0) : 0, this.level, 1);
    return this.changed('attributes.prof', () => 2 + Math.floor((rank - 1) / 4));
  }

  has(path: string): boolean {
    return textAt(this.system, path) !== '';
  }

  number(path: string, ifMissing = Number.NaN): number {
    return this.changed(path, () => (this.has(path) ? this.evaluate(textAt(this.system, path)) : ifMissing));
  }

  bonus(path: string): number {
    return this.number(path, 0);
  }

  modifier(ability: string): number {
    return modifierOf(this.number(`abilities.${ability}.value`));
  }

  /** A character's speeds are those of its species, unless it has its own. */
  speed(kind: string): number {
    const [species] = this.itemsOfType('race');
    return this.number(`attributes.movement.${kind}`, numberAt(systemOf(species), `movement.${kind}`, 0));
  }

  classLevel(identifier: string): number {
    return sum(this.classes.filter((item) => item.identifier === nameKey(identifier)).map(({ levels }) => levels));
  }

  flag(name: string): boolean {
    const value = this.changesOf(`flags.dnd5e.${name}`).at(-1)?.value ?? textAt(this.flags, name);
    return !['', 'false', '0'].includes(value);
  }

  list(path: string): readonly unknown[] {
    return this.changesOf(path).reduce(changedList, listAt(this.system, path));
  }

  private itemsOfType(type: string): unknown[] {
    return this.items.filter((item) => at(item, 'type') === type);
  }

  private changesOf(path: string): Change[] {
    return this.changes.filter(({ key, isOn }) => isOn && key === path);
  }

  private changed(path: string, stored: () => number): number {
    if (!this.numbers.has(path)) {
      // A formula that leads back to itself finds NaN.
      this.numbers.set(path, Number.NaN);
      const apply = (value: number, change: Change): number =>
        changedNumber(value, change.mode, this.evaluate(change.value));
      this.numbers.set(path, this.changesOf(path).reduce(apply, stored()));
    }
    return this.numbers.get(path) as number;
  }

  private evaluate(formula: string): number {
    return evaluate(formula, (term) => {
      if (term.startsWith('@')) return this.reference(term.slice(1));
      this.notes.push(`A bonus of ${printable(term)} is not counted, as it is rolled anew each time.`);
      return 0;
    });
  }

  private reference(path: string): number {
    if (path === 'prof' || path === 'attributes.prof') return this.proficiency;
    if (path === 'details.level') return this.level;
    const [, kind, name = ''] =
      /^(abilities)\.(str|dex|con|int|wis|cha)\.mod$/.exec(path) ??
      /^(classes)\.([\w-]+)\.levels$/.exec(path) ??
      /^attributes\.(movement)\.(walk|fly|swim|climb)$/.exec(path) ??
      [];
    if (kind === 'abilities') return this.modifier(name);
    if (kind === 'classes') return this.classLevel(name);
    return kind === 'movement' ? this.speed(name) : numberAt(this.system, path);
  }
}
