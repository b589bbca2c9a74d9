import { printable } from '../input/errors.ts';
import { nameKey } from '../input/names.ts';
import { modifierOf } from '../scene/creature.ts';
import { evaluate } from './arithmetic.ts';
import { changedList, changedNumber, changesBy, type EffectChange, effectsOn, systemOf } from './foundry-effects.ts';
import { at, listAt, numberAt, sum, textAt } from './json.ts';

interface ClassItem {
  readonly identifier: string;
  readonly levels: number;
  readonly system: unknown;
}

/** The paths that version 6.0 moved. An old effect may still name the old path, so the two count as one. */
const MOVED = [
  [/^bonuses\.abilities\.(\w+)$/, 'rolls.ability.$1.bonus'],
  [/^(abilities\.\w+)\.bonuses\.(\w+)$/, '$1.$2.roll.bonus'],
  [/^(skills\.\w+)\.bonuses\.check$/, '$1.roll.bonus'],
  [/\bmovement\.(walk|fly|swim|climb)$/, 'movement.speeds.$1'],
] as const;

function movedPath(path: string): string {
  return MOVED.reduce((moved, [from, to]) => moved.replace(from, to), path);
}

function storedText(system: unknown, path: string): string {
  return textAt(system, movedPath(path)) || textAt(system, path);
}

/** The values of a dnd5e actor, with its effects applied and its formulas worked out. Paths start under `system`. */
export class Actor {
  readonly system: unknown;
  readonly items: readonly unknown[];
  readonly classes: readonly ClassItem[];
  readonly activeEffects: readonly unknown[];
  readonly switchedOff: readonly EffectChange[];
  readonly isNpc: boolean;
  readonly level: number;
  /** Sentences about what was left out. */
  readonly notes: string[] = [];
  private readonly changes: readonly EffectChange[];
  private readonly flags: unknown;
  private readonly numbers = new Map<string, number>();

  constructor(data: unknown) {
    this.system = systemOf(data);
    this.flags = at(data, 'flags.dnd5e');
    this.items = listAt(data, 'items');
    const effects = effectsOn(data);
    this.activeEffects = effects.filter((effect) => at(effect, 'disabled') !== true);
    this.switchedOff = changesBy(effects.filter((effect) => at(effect, 'disabled') === true));
    this.changes = changesBy(this.activeEffects);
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

  /** Conditions such as `prone`, less those that the actor is immune to. */
  get statuses(): unknown[] {
    const statuses = this.activeEffects.flatMap((effect) => [
      ...listAt(effect, 'statuses'),
      at(effect, 'flags.core.statusId'),
    ]);
    const immunities = this.list('traits.ci.value');
    return statuses.filter((status) => !immunities.includes(status));
  }

  has(path: string): boolean {
    return storedText(this.system, path) !== '';
  }

  number(path: string, ifMissing = Number.NaN): number {
    return this.changed(path, () => (this.has(path) ? this.evaluate(storedText(this.system, path)) : ifMissing));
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
    const path = `attributes.movement.${kind}`;
    const formula = storedText(this.system, path) || storedText(systemOf(species), `movement.${kind}`);
    return this.changed(path, () => this.evaluate(formula));
  }

  classLevel(identifier: string): number {
    return sum(this.classes.filter((item) => item.identifier === nameKey(identifier)).map(({ levels }) => levels));
  }

  flag(name: string): boolean {
    const value = this.changesOf(`flags.dnd5e.${name}`).at(-1)?.value ?? textAt(this.flags, name);
    return !['', 'false', '0'].includes(value);
  }

  text(path: string): string {
    return this.changesOf(path).at(-1)?.value ?? textAt(this.system, path);
  }

  list(path: string): readonly unknown[] {
    return this.changesOf(path).reduce(changedList, listAt(this.system, path));
  }

  private itemsOfType(type: string): unknown[] {
    return this.items.filter((item) => at(item, 'type') === type);
  }

  private changesOf(path: string): EffectChange[] {
    const paths = [path, movedPath(path)];
    const changes = this.changes.filter(({ key }) => paths.includes(key));
    // From version 6.0, a change may also give advantage, or bound the die.
    const isPlain = ({ hasCondition, mode }: EffectChange): boolean => !hasCondition && !/^dnd5e\.(?!bonus)/.test(mode);
    for (const { effect } of changes.filter((change) => !isPlain(change)))
      this.notes.push(`${printable(effect)} is not counted, as it holds only at times or changes how a die is rolled.`);
    return changes.filter(isPlain);
  }

  private changed(path: string, stored: () => number): number {
    if (!this.numbers.has(path)) {
      // A formula that leads back to itself finds NaN.
      this.numbers.set(path, Number.NaN);
      const apply = (value: number, change: EffectChange): number =>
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
    if (path === 'attributes.movement.speed') return this.speed('walk');
    const [, kind, name = ''] =
      /^(abilities)\.(str|dex|con|int|wis|cha)\.mod$/.exec(path) ??
      /^(classes)\.([\w-]+)\.levels$/.exec(path) ??
      /^attributes\.(movement)\.(?:speeds\.)?(walk|fly|swim|climb)$/.exec(path) ??
      [];
    if (kind === 'abilities') return this.modifier(name);
    if (kind === 'classes') return this.classLevel(name);
    return kind === 'movement' ? this.speed(name) : numberAt(this.system, path);
  }
}
