import {
  CERTAIN,
  type Chain,
  chainOf,
  type Hit,
  mixOf,
  oneOf,
  type PreparedFall,
  type Situation,
} from '../engine/chain.ts';
import type { Creature } from '../engine/creature.ts';
import type { Health } from '../engine/health.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { Chances, ConditionChances } from '../engine/results.ts';
import type { FallerPart } from './parts.ts';

/** The plans of everyone who falls. */
export interface Plans {
  readonly finder: OddsFinder;
  planOf(part: FallerPart): PreparedFall;
  /** Those who land on the same creature before this faller does. */
  landersBefore(part: FallerPart): FallerPart[];
  /** The falling creature who casts for this faller on the way down, and when. */
  casterOf(part: FallerPart): { readonly part: FallerPart; readonly after: number } | undefined;
}

/**
 * One faller needs only one fact about another: whether that one can act when it must. This finds the ways that those
 * facts can turn out, with their chances, so that no joint distribution of damage is needed.
 */
export class Situations {
  private readonly plans: Plans;
  private readonly hits = new Map<FallerPart, Map<string, readonly Hit[]>>();

  constructor(plans: Plans) {
    this.plans = plans;
  }

  /** Absent if nothing that this faller depends on is in doubt. */
  of(part: FallerPart): readonly Situation[] | undefined {
    const below = creatureBelow(part);
    const earlier = below ? this.plans.landersBefore(part) : [];
    const all = this.ofCasters([...earlier, part]).flatMap((situation) =>
      below && earlier.length > 0 ? this.split(situation, below, this.chainBelow(earlier, situation)) : situation,
    );
    return all[0] === CERTAIN ? undefined : all;
  }

  /** The damage of one faller's landing, and the conditions of the creature below after it. */
  oddsBelow(part: FallerPart, prepared: PreparedFall): { damage: Chances; conditions?: ConditionChances } {
    const { finder } = this.plans;
    const hits = finder.hitsBelow(prepared);
    const body = { ...prepared.fall, faller: { ...prepared.fall.faller, health: undefined, helpless: false } };
    const damage = finder.chancesOf({ chain: chainOf([oneOf(() => hits)], body, finder.work) }).total;
    const health = creatureBelow(part)?.health;
    if (!health) return { damage };
    const landers = [...this.plans.landersBefore(part), part];
    const chain = mixOf(this.ofCasters(landers), (situation) => this.chainBelow(landers, situation));
    return { damage, conditions: finder.conditionsFrom(0, { chain, health }) };
  }

  /** Whether those who cast for these fallers, and those who cast for them, are still able to, from the top down. */
  private ofCasters(parts: readonly FallerPart[]): Situation[] {
    const casters = new Map<FallerPart, number>();
    const add = (part: FallerPart): void => {
      const caster = this.plans.casterOf(part);
      if (!caster || casters.has(caster.part)) return;
      casters.set(caster.part, caster.after);
      add(caster.part);
    };
    parts.forEach(add);
    let situations = [CERTAIN];
    for (const [caster] of [...casters].sort(([, a], [, b]) => a - b)) {
      const { stages, fall, health, cap } = this.plans.planOf(caster);
      if (!health?.blows || fall.castsAfter === undefined) continue;
      situations = situations.flatMap((situation) => {
        const chain = chainOf(stages, fall, this.plans.finder.work, { ...situation, endsAtCasting: true });
        return this.split(situation, fall.faller, chain, cap);
      });
    }
    return situations;
  }

  /** The situation with and without this creature put out by the chain. */
  private split(situation: Situation, creature: Creature, chain: Chain, cap?: PreparedFall['cap']): Situation[] {
    const health = creature.health as Health;
    const { helplessRank } = health;
    if (chain.damage === 0 || creature.helpless) return [situation];
    const chances = Object.values(this.plans.finder.conditionsFrom(helplessRank, { chain, health, cap }));
    const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
    const [able, out] = [sum(chances.slice(0, helplessRank)), sum(chances.slice(helplessRank))];
    if (out === 0) return [situation];
    return [able, out].flatMap((chance, index) => {
      const doubts = new Map([...situation.doubts, [creature.id, { canAct: index === 0, chance }]]);
      return chance > 0 ? { chance: situation.chance * chance, doubts } : [];
    });
  }

  /** What these fallers do to the creature that they land on, one after another. */
  private chainBelow(landers: readonly FallerPart[], situation: Situation): Chain {
    const first = landers[0] as FallerPart;
    const below = creatureBelow(first) as Creature;
    const stages = landers.map((part) =>
      oneOf((canAct) => this.hitsOf(part, new Map([...situation.doubts, [below.id, { canAct, chance: 1 }]]))),
    );
    return chainOf(stages, { ...this.plans.planOf(first).fall, faller: below, remark() {} }, this.plans.finder.work);
  }

  private hitsOf(part: FallerPart, doubts: Situation['doubts']): readonly Hit[] {
    const known = this.hits.get(part) ?? new Map<string, readonly Hit[]>();
    const key = [...doubts].flatMap(([id, { canAct }]) => [id, canAct]).join();
    let hits = known.get(key);
    if (!hits) {
      const { finder } = this.plans;
      const { stages, fall, health, cap } = this.plans.planOf(part);
      hits = finder.hitsBelow({ chain: chainOf(stages, fall, finder.work, { chance: 1, doubts }), health, cap });
      this.hits.set(part, known.set(key, hits));
    }
    return hits;
  }
}

/** Absent if it has no hit points. Each landing is a blow of its own, even in a game that counts one fall as one blow. */
function creatureBelow({ landsOn }: FallerPart): Creature | undefined {
  const health = landsOn?.health;
  return health && (health.blows ? landsOn : { ...landsOn, health: { ...health, blows: [] } });
}
