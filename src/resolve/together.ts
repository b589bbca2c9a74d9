import type { PreparedFall } from '../engine/chain.ts';
import { CERTAIN, type Chain, chainOf, type Hit, mixOf, oneOf, type Situation } from '../engine/chain.ts';
import type { Creature } from '../engine/creature.ts';
import type { Health } from '../engine/health.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareScores, meanScore, type Score } from '../engine/ranking.ts';
import type { Chances, ConditionChances } from '../engine/results.ts';
import type { Fall } from '../engine/ruleset.ts';
import { checksOf } from '../engine/worst-case.ts';
import { refuse } from '../input/errors.ts';
import { capitalized } from '../text/words.ts';
import { NEVER, SharedSpell } from './castings.ts';
import type { CheckedScene } from './checked-scene.ts';
import { fallOf } from './fall.ts';
import type { FallerPart } from './parts.ts';
import { chainIn, prepareFall } from './prepare.ts';
import { reactsOtherwise } from './reactions.ts';

/** What holds whenever the spells are cast. */
interface Fixed {
  readonly scene: CheckedScene;
  readonly parts: readonly FallerPart[];
  readonly height: number;
  readonly finder: OddsFinder;
  unaided?: Map<FallerPart, PreparedFall>;
  readonly floorsFor: FloorsFor | undefined;
  spells?: readonly SharedSpell[];
}

/** For a fall that is no safer than earlier ones: the scores that casting at each moment had in those. */
export type FloorsFor = (usual: PreparedFall) => Map<number, Score> | undefined;

const NO_MOMENTS = new Map<SharedSpell, number>();

/**
 * The falls of everyone from one height. One faller needs only one fact about another: whether that one can act when
 * it must. So each faller's chain is made once for each way that those facts can turn out.
 */
export class Together {
  private readonly fixed: Fixed;
  private moments: ReadonlyMap<SharedSpell, number>;
  private planned: Map<FallerPart, PreparedFall> | undefined;
  private hits: Map<string, readonly Hit[]> | undefined;

  static from(
    scene: CheckedScene,
    height: number,
    finder: OddsFinder,
    parts = scene.fallers,
    floorsFor?: FloorsFor,
  ): Together {
    return new Together({ scene, parts, height, finder, floorsFor }, NO_MOMENTS);
  }

  private constructor(fixed: Fixed, moments: Together['moments']) {
    this.fixed = fixed;
    this.moments = moments;
  }

  fallOf(part: FallerPart): PreparedFall {
    const { scene, parts, height, finder } = this.fixed;
    if (parts.length === 1 && !part.caster) return prepareFall(scene, part, height, finder);
    const prepared = this.plan(part);
    const situations = prepared.fall.castsAfter === undefined ? undefined : this.situationsOf(part);
    if (!situations) return prepared;
    return { ...prepared, situations, chain: chainIn(situations, prepared.stages, prepared.fall, finder) };
  }

  /** Those who land on the same creature before this faller does. Whoever has less far to fall lands first. */
  landersBefore(part: FallerPart): FallerPart[] {
    const { parts } = this.fixed;
    const landers = parts.filter(({ landsOn }) => landsOn && landsOn.id === part.landsOn?.id);
    landers.sort((a, b) => this.heightOf(a) - this.heightOf(b));
    return landers.slice(0, landers.indexOf(part));
  }

  /** The damage of this faller's landing, and the conditions of the creature below once it and those before it have landed. */
  oddsBelow(part: FallerPart): { damage: Chances; conditions?: ConditionChances } {
    const { finder } = this.fixed;
    const prepared = this.fallOf(part);
    const hits = finder.hitsBelow(prepared);
    const body = { ...prepared.fall, faller: { ...prepared.fall.faller, health: undefined, helpless: false } };
    const blow = chainOf([oneOf(() => hits)], body, finder.work);
    const damage = finder.chancesOf({ chain: blow, health: undefined, cap: undefined }).total;
    const health = healthBelow(part);
    if (!health) return { damage };
    const landers = [...this.landersBefore(part), part];
    const chain = mixOf(this.castingCases(landers), (situation) => this.chainBelow(landers, situation));
    return { damage, conditions: finder.conditionsFrom(0, { chain, health, cap: undefined }) };
  }

  private heightOf({ height = Infinity }: FallerPart): number {
    return Math.min(height, this.fixed.height);
  }

  private get spells(): readonly SharedSpell[] {
    const { scene, parts, height } = this.fixed;
    this.fixed.spells ??= SharedSpell.allIn(parts, {
      fallOf: (part) => fallOf(scene, part, height),
      canBeHurt: (part) => this.unaided(part).chain.damage > 0,
    });
    return this.fixed.spells;
  }

  private unaided(part: FallerPart): PreparedFall {
    const { scene, height, finder } = this.fixed;
    let prepared = this.fixed.unaided?.get(part);
    if (prepared) return prepared;
    const notices = new NoticeList(part.notices);
    prepared = prepareFall(scene, part, height, finder, { allies: this.alliesOf(part, notices), notices });
    this.fixed.unaided = (this.fixed.unaided ?? new Map()).set(part, prepared);
    return prepared;
  }

  /** A creature that casts for others chooses its reactions as if all can act, since their falls wait on its own. */
  private plan(part: FallerPart): PreparedFall {
    const { scene, height, finder } = this.fixed;
    const received = this.spells.find((spell) => spell.isNamedBy(part));
    const given = this.spells.find((spell) => spell.casterPart === part && spell.isShared);
    if (!received && !given && !part.landsOn) return this.unaided(part);
    const [after, castsAfter] = [received && this.momentOf(received), given && this.momentOf(given)];
    const known = this.planned?.get(part);
    if (known) return known;

    const notices = new NoticeList(part.notices);
    const allies = this.alliesOf(part, notices);
    let casting = received?.castingFor(part, after as number, this.heightOf(part), notices);
    if (casting && received && received !== given && !this.isCast(received, casting.after)) {
      const text = `${capitalized(casting.caster.label)} spends the reaction on something else, and casts no spell.`;
      notices.add('refused', 'caster', () => text);
      casting = undefined;
    }
    const situations = given ? undefined : this.situationsOf(part);
    const ties = { allies, castsAfter, notices, situations, keepsSpell: after === NEVER };
    let prepared = prepareFall(scene, part, height, finder, { ...ties, casting });
    if (
      casting?.spell.effect === 'featherFall' &&
      casting.caster.id !== part.creature.id &&
      prepared.chain.damage > 0
    ) {
      const declined = prepareFall(scene, part, height, finder, ties);
      declined.notices.add('ignored', 'spell', () => 'The spell would make this fall worse, so it is declined.');
      if (compareScores(finder.scoreOf(declined), finder.scoreOf(prepared)) < 0) prepared = declined;
    }
    this.planned = (this.planned ?? new Map()).set(part, prepared);
    return prepared;
  }

  /** An ally has one try, which goes to the first faller that can use it. */
  private alliesOf(part: FallerPart, notices: NoticeList): readonly Creature[] {
    const { parts } = this.fixed;
    return part.allies.filter(({ id, label }) => {
      const triesFor = (other: FallerPart): boolean =>
        other.allies.some((ally) => ally.id === id) &&
        checksOf(this.unaided(other).chain).some(({ check }) => check.who === label && check.clause !== 'gm-check');
      const first = parts.slice(0, parts.indexOf(part)).find(triesFor)?.creature;
      if (first) notices.add('refused', `help ${label}`, () => `${label} has one try, and it goes to ${first.label}.`);
      return !first;
    });
  }

  private isCast({ casterPart, isShared }: SharedSpell, castsAfter: number): boolean {
    const { scene, height } = this.fixed;
    return !casterPart || !isShared || !reactsOtherwise(fallOf(scene, casterPart, height, { castsAfter }));
  }

  /** The moment that is best for those whom the spell covers, taken together. */
  private momentOf(spell: SharedSpell): number {
    const known = this.moments.get(spell) ?? (spell.moments.length === 1 ? spell.moments[0] : undefined);
    if (known !== undefined) return known;
    const tryAt = (moment: number): { trial: Together; moment: number; score: Score } => {
      const trial = new Together(this.fixed, new Map([...this.moments, [spell, moment]]));
      const scores = spell.targets.map((part) => this.fixed.finder.scoreOf(trial.fallOf(part)));
      return { trial, moment, score: meanScore(scores) };
    };
    const [usual, ...others] = spell.moments;
    let best = tryAt(usual as number);
    const floors = this.fixed.floorsFor?.(best.trial.fallOf(spell.targets[0] as FallerPart));
    const harmless = best.score.map((_, index) => (index === 0 && best.score.length > 2 ? 1 : 0));
    const waiting = others.map((moment) => ({ moment, score: floors?.get(moment) ?? harmless }));
    // Of equally good moments, the one that is listed first wins.
    const order = (a: (typeof waiting)[number], b: typeof a): number =>
      compareScores(a.score, b.score) || spell.moments.indexOf(a.moment) - spell.moments.indexOf(b.moment);
    for (const floor of waiting.sort(order)) {
      if (order(floor, best) > 0) break;
      const tried = tryAt(floor.moment);
      floors?.set(tried.moment, tried.score);
      if (order(tried, best) < 0) best = tried;
    }
    const { moments, planned } = best.trial;
    this.moments = moments;
    this.planned = new Map([...(planned ?? []), ...(this.planned ?? [])]);
    return moments.get(spell) as number;
  }

  /** Absent if nothing that this faller depends on is in doubt. */
  private situationsOf(part: FallerPart): readonly Situation[] | undefined {
    const health = healthBelow(part);
    const earlier = health ? this.landersBefore(part) : [];
    const all = this.castingCases([...earlier, part]).flatMap((situation) => {
      if (!health || earlier.length === 0) return situation;
      return this.split(situation, part.landsOn as Creature, health, this.chainBelow(earlier, situation));
    });
    return all[0] === CERTAIN ? undefined : all;
  }

  /** Every way that it can turn out whether those who cast for these fallers are still able to. */
  private castingCases(parts: readonly FallerPart[]): Situation[] {
    const needed = new Set<SharedSpell>();
    const add = (part: FallerPart): void => {
      const spell = this.spells.find(({ targets, casterPart }) => targets.includes(part) && casterPart !== part);
      if (!spell || needed.has(spell) || this.momentOf(spell) === 0) return;
      this.refuseIfLandingComesFirst(spell);
      if (!spell.casterPart) return;
      needed.add(spell);
      add(spell.casterPart);
    };
    parts.forEach(add);
    const inOrder = [...needed].sort((a, b) => this.momentOf(a) - this.momentOf(b));
    return inOrder.reduce(
      (situations, { casterPart }) => {
        const { stages, fall, health, cap } = this.plan(casterPart as FallerPart);
        if (!health?.blows || fall.castsAfter === undefined) return situations;
        return situations.flatMap((situation) => {
          const chain = chainOf(stages, fall, this.fixed.finder.work, { ...situation, endsAtCasting: true });
          return this.split(situation, fall.faller, health, chain, cap);
        });
      },
      [CERTAIN],
    );
  }

  /** The situation with and without this creature put out by the chain. */
  private split(
    situation: Situation,
    { id }: Creature,
    health: Health,
    chain: Chain,
    cap?: PreparedFall['cap'],
  ): Situation[] {
    const { helplessRank, start } = health;
    if (chain.damage === 0 || start.rank >= helplessRank) return [situation];
    const chances = Object.values(this.fixed.finder.conditionsFrom(helplessRank, { chain, health, cap }));
    const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
    const [able, out] = [sum(chances.slice(0, helplessRank)), sum(chances.slice(helplessRank))];
    if (out === 0) return [situation];
    return [able, out].flatMap((chance, index) => {
      const doubts = new Map([...situation.doubts, [id, { canAct: index === 0, chance }]]);
      return chance > 0 ? { chance: situation.chance * chance, doubts } : [];
    });
  }

  /** What these fallers do to the creature that they land on, one after another. */
  private chainBelow(landers: readonly FallerPart[], situation: Situation): Chain {
    const { finder, parts } = this.fixed;
    const first = landers[0] as FallerPart;
    const below = { ...(first.landsOn as Creature), health: healthBelow(first) };
    const hitsOf = (part: FallerPart, canAct: boolean): readonly Hit[] => {
      const doubts = new Map([...situation.doubts, [below.id, { canAct, chance: 1 }]]);
      const key = [parts.indexOf(part), ...[...doubts].flatMap(([id, doubt]) => [id, doubt.canAct])].join();
      let hits = this.hits?.get(key);
      if (!hits) {
        const prepared = this.plan(part);
        const chain = chainOf(prepared.stages, prepared.fall, finder.work, { chance: 1, doubts });
        hits = finder.hitsBelow({ ...prepared, chain });
        this.hits = (this.hits ?? new Map()).set(key, hits);
      }
      return hits;
    };
    const fall: Fall = { ...this.plan(first).fall, faller: below, remark() {} };
    const stages = landers.map((part) => oneOf((canAct) => hitsOf(part, canAct)));
    return chainOf(stages, fall, finder.work);
  }

  /** Such a landing and such a spell would each wait on the other. */
  private refuseIfLandingComesFirst(spell: SharedSpell): void {
    const { scene, parts, height } = this.fixed;
    const { caster, casterPart, targets } = spell;
    const landsFirst = (part: FallerPart): boolean => fallOf(scene, part, height).height < this.momentOf(spell);
    const isShared = ({ id }: Creature): boolean => parts.filter(({ landsOn }) => landsOn?.id === id).length > 1;
    const touches = (part: FallerPart): boolean =>
      part.landsOn !== undefined && (part === casterPart ? isShared(part.landsOn) : part.landsOn.id === caster.id);
    const early = targets.every(landsFirst) ? undefined : parts.find((part) => touches(part) && landsFirst(part));
    if (!early) return;
    const text = `${early.creature.label} lands on ${early.landsOn?.label} before ${caster.label} casts the spell.`;
    refuse([...early.keys, 'landsOn'], `${text} Resolve that landing first, as a fall of its own.`);
  }
}

/** Each landing is a blow of its own, even in a game that counts one fall as one blow. */
function healthBelow({ landsOn }: FallerPart): Health | undefined {
  const health = landsOn?.health;
  return health && !health.blows ? { ...health, blows: [] } : health;
}
