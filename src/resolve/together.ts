import type { PreparedFall } from '../engine/chain.ts';
import type { Creature } from '../engine/creature.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareRatings, meanRating } from '../engine/ranking.ts';
import { checksOf } from '../engine/worst-case.ts';
import { refuse } from '../input/errors.ts';
import { capitalized } from '../text/words.ts';
import { NamedSpell, NEVER } from './castings.ts';
import type { CheckedScene } from './checked-scene.ts';
import { fallOf } from './fall.ts';
import { bestMoment, type Floors } from './moments.ts';
import type { FallerPart } from './parts.ts';
import { chainIn, prepareFall } from './prepare.ts';
import { reactsOtherwise } from './reactions.ts';
import { type Plans, Situations } from './situations.ts';

/** Who falls from where. The rest is worked out once, since it holds whenever the spells are cast. */
interface Setting {
  readonly scene: CheckedScene;
  readonly parts: readonly FallerPart[];
  readonly height: number;
  readonly finder: OddsFinder;
  readonly floorsFor?: ((usual: PreparedFall) => Floors | undefined) | undefined;
  unaided?: Map<FallerPart, PreparedFall>;
  spells?: readonly NamedSpell[];
}

/** The falls of everyone from one height, with the help that they share. Each is prepared when it is first needed. */
export class Together implements Plans {
  readonly finder: OddsFinder;
  private readonly setting: Setting;
  private moments: ReadonlyMap<NamedSpell, number> | undefined;
  private planned: Map<FallerPart, PreparedFall> | undefined;
  private knownSituations: Situations | undefined;

  constructor(setting: Setting, moments?: Together['moments']) {
    this.setting = setting;
    this.finder = setting.finder;
    this.moments = moments;
  }

  get situations(): Situations {
    this.knownSituations ??= new Situations(this);
    return this.knownSituations;
  }

  fallOf(part: FallerPart): PreparedFall {
    const { scene, parts, height, finder } = this.setting;
    if (parts.length === 1 && !part.caster) return prepareFall(scene, part, height, finder);
    const prepared = this.planOf(part);
    const situations = prepared.fall.castsAfter === undefined ? undefined : this.situations.of(part);
    if (!situations) return prepared;
    return { ...prepared, situations, chain: chainIn(situations, prepared.stages, prepared.fall, finder) };
  }

  /** A creature that casts for others chooses its reactions as if all can act, since their falls wait on its own. */
  planOf(part: FallerPart): PreparedFall {
    const { scene, height, finder } = this.setting;
    const received = this.spells.find((spell) => spell.isNamedBy(part));
    const given = this.spells.find((spell) => spell.casterPart === part && spell.isShared);
    if (!received && !given && !part.landsOn) return this.unaided(part);
    const [after, castsAfter] = [received && this.momentOf(received), given && this.momentOf(given)];
    const known = this.planned?.get(part);
    if (known) return known;

    const notices = new NoticeList(part.notices);
    const allies = this.alliesOf(part, notices);
    let casting = received?.castingFor(part, after as number, this.heightOf(part), notices);
    const caster = received !== given && received?.isShared && received.casterPart;
    if (casting && caster && reactsOtherwise(fallOf(scene, caster, height, { castsAfter: after }))) {
      const text = `${capitalized(casting.caster.label)} spends the reaction on something else, and casts no spell.`;
      notices.add('refused', 'caster', () => text);
      casting = undefined;
    }
    const situations = given ? undefined : this.situations.of(part);
    const ties = { allies, castsAfter, notices, situations, keepsSpell: after === NEVER, casting };
    let prepared = prepareFall(scene, part, height, finder, ties);
    const mayDecline = casting?.spell.effect === 'featherFall' && casting.caster.id !== part.creature.id;
    if (mayDecline && prepared.chain.damage > 0) {
      const declined = prepareFall(scene, part, height, finder, { ...ties, casting: undefined });
      declined.notices.add('ignored', 'spell', () => 'The spell would make this fall worse, so it is declined.');
      if (compareRatings(finder.ratingOf(declined), finder.ratingOf(prepared)) < 0) prepared = declined;
    }
    this.planned = (this.planned ?? new Map()).set(part, prepared);
    return prepared;
  }

  /** Whoever has less far to fall lands first. */
  landersBefore(part: FallerPart): FallerPart[] {
    const landers = this.landersOn(part.landsOn).sort((a, b) => this.heightOf(a) - this.heightOf(b));
    return landers.slice(0, landers.indexOf(part));
  }

  casterOf(target: FallerPart): ReturnType<Plans['casterOf']> {
    const spell = this.spells.find(({ targets, casterPart }) => targets.includes(target) && casterPart !== target);
    const after = spell ? this.momentOf(spell) : 0;
    if (!spell || after === 0) return undefined;
    this.refuseIfLandingComesFirst(spell, after);
    return spell.casterPart && { part: spell.casterPart, after };
  }

  private heightOf({ height = Infinity }: FallerPart): number {
    return Math.min(height, this.setting.height);
  }

  private landersOn(below: Creature | undefined): FallerPart[] {
    return this.setting.parts.filter(({ landsOn }) => below && landsOn?.id === below.id);
  }

  private get spells(): readonly NamedSpell[] {
    const { scene, parts, height } = this.setting;
    this.setting.spells ??= NamedSpell.allIn(parts, {
      fallOf: (part) => fallOf(scene, part, height),
      canBeHurt: (part) => this.unaided(part).chain.damage > 0,
    });
    return this.setting.spells;
  }

  /** Its fall if no spell is cast. */
  private unaided(part: FallerPart): PreparedFall {
    const { scene, height, finder } = this.setting;
    let prepared = this.setting.unaided?.get(part);
    if (prepared) return prepared;
    const notices = new NoticeList(part.notices);
    prepared = prepareFall(scene, part, height, finder, { allies: this.alliesOf(part, notices), notices });
    this.setting.unaided = (this.setting.unaided ?? new Map()).set(part, prepared);
    return prepared;
  }

  /** An ally has one try, which goes to the first faller that can use it. */
  private alliesOf(part: FallerPart, notices: NoticeList): readonly Creature[] {
    const { parts } = this.setting;
    return part.allies.filter(({ id, label }) => {
      const triesFor = (other: FallerPart): boolean =>
        other.allies.some((ally) => ally.id === id) &&
        checksOf(this.unaided(other).chain).some(({ check }) => check.who === label && check.clause !== 'gm-check');
      const first = parts.slice(0, parts.indexOf(part)).find(triesFor)?.creature;
      if (first) notices.add('refused', `help ${label}`, () => `${label} has one try, and it goes to ${first.label}.`);
      return !first;
    });
  }

  /** The moment that is best for those whom the spell covers, taken together. */
  private momentOf(spell: NamedSpell): number {
    const { moments, targets } = spell;
    const known = moments.length === 1 ? moments[0] : this.moments?.get(spell);
    if (known !== undefined) return known;
    const best = bestMoment(
      moments,
      (moment) => {
        const trial = new Together(this.setting, new Map([...(this.moments ?? []), [spell, moment]]));
        return { moment, trial, rating: meanRating(targets.map((part) => this.finder.ratingOf(trial.fallOf(part)))) };
      },
      ({ trial }) => this.setting.floorsFor?.(trial.fallOf(targets[0] as FallerPart)),
    );
    this.moments = best.trial.moments;
    this.planned = new Map([...(best.trial.planned ?? []), ...(this.planned ?? [])]);
    return best.moment;
  }

  /** Such a landing and such a spell would each wait on the other. */
  private refuseIfLandingComesFirst({ caster, casterPart, targets }: NamedSpell, after: number): void {
    const { scene, height } = this.setting;
    const landsFirst = (part: FallerPart): boolean => fallOf(scene, part, height).height < after;
    const casterLands = casterPart && this.landersOn(casterPart.landsOn).length > 1 ? [casterPart] : [];
    const early = [...casterLands, ...this.landersOn(caster)].find(landsFirst);
    if (!early || targets.every(landsFirst)) return;
    const text = `${early.creature.label} lands on ${early.landsOn?.label} before ${caster.label} casts the spell.`;
    refuse([...early.keys, 'landsOn'], `${text} Resolve that landing first, as a fall of its own.`);
  }
}
