import type { PlacedGmCheck } from '../engine/fall.ts';
import type { Rules } from '../engine/ruleset.ts';
import { issueAt } from '../input/errors.ts';
import type { Reading } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey } from '../input/names.ts';
import type { Creature, Faller, Spell } from '../scene/creature.ts';
import type { GmCheck } from '../scene/scene.ts';
import { capitalized } from '../text/words.ts';
import type { Changeable, CheckedFaller } from './fallers.ts';

/** Finds the creatures that fallers name, among the fallers and the bystanders. */
export class Helpers {
  private readonly fallers: readonly CheckedFaller[];
  private readonly falling = new Map<string, CheckedFaller>();
  private readonly standing = new Map<string, Faller>();
  /** For each ally that has used its one try, the faller that got it. */
  private readonly tried = new Map<string, string>();
  private readonly complete: (given: Faller, label: string) => Creature;

  constructor(fallers: readonly CheckedFaller[], bystanders: readonly Faller[], complete: Helpers['complete']) {
    this.fallers = fallers;
    this.complete = complete;
    for (const each of fallers.toReversed()) if (each.faller.name) this.falling.set(nameKey(each.faller.name), each);
    for (const given of bystanders.toReversed()) if (given.name) this.standing.set(nameKey(given.name), given);
    for (const each of fallers) if (each.faller.id) this.falling.set(nameKey(each.faller.id), each);
    for (const given of bystanders) if (given.id) this.standing.set(nameKey(given.id), given);
  }

  /** Replaces a faller's allies, and the creature below it, by those who can take part. */
  link({ faller, notices }: CheckedFaller, { ruleset }: Rules): void {
    const refuse = (topic: string, text: string): [] => {
      notices.add('refused', topic, () => text);
      return [];
    };
    const { allies = [], landsOn } = faller.given;
    const linked: Changeable<Creature> = faller;
    linked.allies = allies.flatMap((given, index) => {
      const ally = this.find(given, allies.length > 1 ? `Ally ${index + 1}` : 'The ally');
      const { label } = ally;
      const key = given.name && nameKey(given.name);
      if (!ruleset.uses.includes('allies')) return [];
      if (key && this.falling.has(key)) return refuse(`ally ${label}`, `${label} is falling too, and grabs nobody.`);
      if (ally.helpless) return refuse(`ally ${label}`, `${label} is helpless, and cannot help.`);
      if (key && this.tried.has(key))
        return refuse(`ally ${label}`, `${label} has one try, and it goes to ${this.tried.get(key)}.`);
      if (key) this.tried.set(key, faller.label);
      return [ally];
    });
    linked.landsOn = landsOn && ruleset.uses.includes('landsOn') ? this.find(landsOn, 'the creature below') : undefined;
    if (linked.landsOn?.name && this.falling.has(nameKey(linked.landsOn.name))) {
      refuse('landsOn', `${linked.landsOn.label} is falling too, so nobody lands on that creature.`);
      linked.landsOn = undefined;
    }
  }

  /** Everyone who names one caster for one effect shares one casting. */
  shareCastings(): void {
    const castings = new Map<Creature, Map<string, CheckedFaller[]>>();
    const casters = new Map<string, Creature>();
    for (const each of this.fallers) {
      const { spell, cast } = each.faller;
      if (!spell || !cast) continue;
      const key = spell.by && nameKey(spell.by);
      const caster = key ? (casters.get(key) ?? this.named(spell.by as string)) : each.faller;
      if (key) casters.set(key, caster);
      const byEffect = castings.get(caster) ?? new Map<string, CheckedFaller[]>();
      castings.set(caster, byEffect.set(spell.effect, [...(byEffect.get(spell.effect) ?? []), each]));
    }
    for (const [caster, byEffect] of castings) for (const targets of byEffect.values()) this.cast(caster, targets);
  }

  addGmChecks(checks: readonly GmCheck[], { places, issues }: Reading): void {
    if (checks.filter(({ pass }) => pass !== 'stop').length > LIMITS.landingChecks) {
      issues.push(issueAt(['checks'], `The checks on the landing are past the limit of ${LIMITS.landingChecks}.`));
    }
    const rollers = checks.map(({ by }) => (by === undefined ? undefined : this.named(by)));
    for (const each of this.fallers) {
      each.gmChecks = checks.flatMap((check, index): PlacedGmCheck[] => {
        const { id, skill, pass, after = 0 } = check;
        const roller = rollers[index] ?? each.faller;
        if (after > 0 && pass !== 'stop') {
          each.notices.add(
            'ignored',
            'check-after',
            () => 'Only a check that stops the fall has a distance. Others are rolled at the landing.',
          );
        }
        if (roller.helpless && roller !== each.faller) {
          each.notices.add(
            'refused',
            `by ${roller.label}`,
            () => `${roller.label} is helpless, and cannot roll the check.`,
          );
          return [];
        }
        const twins = checks.slice(0, index).filter((other) => other.skill === skill && other.pass === pass).length;
        const keys = places.get(check) ?? ['rules', 'checks'];
        return [
          {
            ...check,
            after: pass === 'stop' ? after : 0,
            roller,
            keys,
            key: id ?? `${skill ?? ''} ${pass} ${twins + 1}`,
          },
        ];
      });
    }
  }

  private cast(caster: Creature, targets: readonly CheckedFaller[]): void {
    const falling = this.fallers.find(({ faller }) => faller === caster);
    const isOwn = targets.length === 1 && targets[0] === falling;
    const spells = targets.map(({ faller }) => faller.spell as Spell);
    const onSheet = caster.spell?.effect === spells[0]?.effect ? caster.spell : undefined;
    // What one casting has in common is taken from whoever gives it.
    const common = Object.fromEntries(
      (['casterLevel', 'tier', 'immediate'] as const).map((key) => [
        key,
        [...spells, onSheet].find((spell) => spell?.[key] !== undefined)?.[key],
      ]),
    );
    targets.forEach((each, earlierTargets) => {
      if (caster.helpless && each !== falling) {
        each.notices.add(
          'refused',
          'caster',
          () => `${capitalized(caster.label)} is helpless, and cannot cast the spell.`,
        );
      } else {
        each.casting = {
          spell: { ...(spells[earlierTargets] as Spell), ...common },
          caster,
          isOwn,
          casterFalls: falling !== undefined,
          earlierTargets,
        };
      }
    });
    if (falling && !isOwn && !caster.helpless && spells[0]?.effect === 'featherFall') falling.hasReacted = true;
  }

  private named(name: string): Creature {
    return this.falling.get(nameKey(name))?.faller ?? this.find({ name }, name);
  }

  /** Keys given beside the name win over the member's own. */
  private find(given: Faller, standIn: string): Creature {
    const key = nameKey(given.id ?? given.name ?? '');
    const member = key ? (this.falling.get(key)?.faller.given ?? this.standing.get(key)) : undefined;
    const joined = member ? { ...member, ...given, name: member.name } : given;
    return this.complete(joined, joined.name ?? standIn);
  }
}
