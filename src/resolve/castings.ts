import { type Creature, whyUnable } from '../engine/creature.ts';
import { NoticeList } from '../engine/notice-list.ts';
import type { Casting, Fall, SpellRules } from '../engine/ruleset.ts';
import { castingTime, tooShortToCast } from '../every-game/spells.ts';
import type { Spell } from '../scene/creature.ts';
import { capitalized, counted, feet, listedNames } from '../text/words.ts';
import { NOT_REACHED } from './fall.ts';
import { featherFallMoments } from './moments.ts';
import type { FallerPart } from './parts.ts';

/** The moment of a spell that is kept, so that its reaction can go to something better. */
export const NEVER = Infinity;

/** What a casting needs to know of the fallers, each as it would fall with no spell. */
export interface Unaided {
  fallOf(part: FallerPart): Fall;
  canBeHurt(part: FallerPart): boolean;
}

/** One caster's one spell, for everyone who names it. */
export class NamedSpell {
  readonly caster: Creature;
  /** Absent if the caster is not falling. */
  readonly casterPart: FallerPart | undefined;
  /** Those whom it covers. */
  readonly targets: readonly FallerPart[];
  /** The moments among which it is cast where it does best. The first is the usual one. */
  readonly moments: readonly number[];
  private readonly asking: readonly FallerPart[];
  private readonly rules: SpellRules;
  private readonly common: Spell;
  private readonly covers: number;
  private readonly casterHeight: number | undefined;
  /** What all who name it are told. */
  private readonly notices = new NoticeList();
  private readonly leftOut: (() => string) | undefined;
  private readonly isTimed: boolean;

  /** Every spell that the fallers name. */
  static allIn(parts: readonly FallerPart[], unaided: Unaided): NamedSpell[] {
    const groups = new Map<string, FallerPart[]>();
    for (const part of parts) {
      const key = `${part.creature.spell?.effect} ${part.caster?.id}`;
      if (part.caster && part.cast) groups.set(key, [...(groups.get(key) ?? []), part]);
    }
    const spells: NamedSpell[] = [];
    for (const asking of groups.values()) spells.push(new NamedSpell(asking, parts, spells, unaided));
    return spells;
  }

  private constructor(
    asking: readonly FallerPart[],
    parts: readonly FallerPart[],
    earlier: readonly NamedSpell[],
    unaided: Unaided,
  ) {
    const first = asking[0] as FallerPart;
    const caster = first.caster as Creature;
    const casterPart = parts.find(({ creature }) => creature.id === caster.id);
    const { effect } = first.creature.spell as Spell;
    const hasItself = caster.spell?.effect === effect && (!casterPart || casterPart.caster?.id === caster.id);
    const spells = [...asking.map(({ creature }) => creature.spell), hasItself ? caster.spell : undefined];
    const given = <Key extends keyof Spell>(key: Key): Spell[Key] | undefined =>
      spells.find((spell) => spell?.[key] !== undefined)?.[key];
    const fall = unaided.fallOf(casterPart ?? first);
    const rules = fall.ruleset.spells?.({ ...fall, remark: this.notices.add }) as SpellRules;
    this.asking = asking;
    this.caster = caster;
    this.casterPart = casterPart;
    this.rules = rules;
    this.common = { effect, casterLevel: given('casterLevel'), tier: given('tier'), immediate: given('immediate') };
    this.casterHeight = casterPart && fall.height;

    const earliest = castingTime(rules, this.common, this.casterHeight);
    const isAlone = asking.length === 1 && first === casterPart;
    const isBusy = casterPart && !isAlone && earlier.some((other) => other.casterPart === casterPart && other.isShared);
    const { cast, reaction } = casterPart ?? caster;
    // A faller who casts only for itself is told by its own stages and reactions why it does not.
    const isToldLater = isAlone && (caster.helpless || fall.ruleset.reactions !== undefined);
    const why = isBusy
      ? 'is casting another spell for the others'
      : hasItself && !cast
        ? 'keeps the spell for later'
        : !isToldLater && whyUnable({ helpless: caster.helpless, reaction });
    const isPossible = this.isPossible(earliest, why);
    const limits = isPossible && effect === 'featherFall' ? rules.reach(this.common.casterLevel) : undefined;
    const room = limits?.targets ?? Infinity;
    this.covers = limits?.distance ?? Infinity;
    this.targets = isPossible ? this.chosen(room, unaided) : [];
    this.leftOut = isPossible ? () => this.whoGetsIt(room) : undefined;

    // A falling caster's own word on the moment comes before that of those whom it covers.
    const voices = [...(casterPart && hasItself ? [casterPart] : []), ...this.targets];
    const named = [...voices.map(({ castAfter }) => castAfter), ...voices.map(({ creature }) => creature.spell?.after)];
    const after = named.find((each) => each !== undefined) ?? (hasItself ? caster.spell?.after : undefined);
    const isFree = after === undefined && casterPart !== undefined;
    const bottom = isAlone && effect === 'teleport' && isFree ? fall.height : 0;
    this.isTimed = after !== undefined;
    const moments =
      isFree && effect === 'featherFall' && this.targets.length > 0
        ? featherFallMoments(this.targets.map(unaided.fallOf), this.covers, earliest)
        : [Math.max(earliest, after ?? bottom)];
    this.moments = isAlone && isPossible && fall.ruleset.reactions ? [...moments, NEVER] : moments;
    if (isPossible && bottom > earliest) {
      const text = 'No distance was given for the teleport, so it comes at the very bottom.';
      this.notices.add('assumed', 'spell-timing', () => text);
    }
  }

  /** Whether anyone but the caster depends on it. */
  get isShared(): boolean {
    return this.targets.some((part) => part !== this.casterPart);
  }

  isNamedBy(part: FallerPart): boolean {
    return this.asking.includes(part);
  }

  /** The casting as one who names it gets it. If it gets none, a notice says why. */
  castingFor(part: FallerPart, moment: number, ownHeight: number, notices: NoticeList): Casting | undefined {
    const { caster, casterHeight, covers, rules, isShared, leftOut, moments } = this;
    const after = moment === NEVER ? (moments[0] as number) : moment;
    const spell = { ...part.creature.spell, ...this.common };
    notices.addAll(this.notices.made);
    if (!this.targets.includes(part)) {
      // A caster who gives the spell to others does not expect it to be her own too.
      const isGivenAway = part === this.casterPart && spell.by === undefined && isShared;
      if (leftOut && !part.creature.floats) notices.add('refused', 'targets', leftOut, isGivenAway ? [] : undefined);
      return undefined;
    }
    if (after > ownHeight) {
      const text = isShared ? `The spell is cast after ${feet(after)}, which is too late.` : NOT_REACHED;
      return void notices.add('ignored', 'not reached', () => text);
    }
    if (spell.effect !== 'teleport' && ((spell.onto ?? 'earth') !== 'earth' || spell.drop)) {
      const text = 'Where a spell arrives, and how far above the ground, count only for a teleport.';
      notices.add('ignored', 'arrival', () => text);
    }
    const asked = part.castAfter ?? spell.after;
    if (isShared && asked !== undefined && asked !== after)
      notices.add('ignored', 'one casting', () => `One casting covers them all, so it comes after ${feet(after)}.`);
    if (
      spell.effect === 'featherFall' &&
      moment !== NEVER &&
      !this.isTimed &&
      (after > castingTime(rules, spell, casterHeight) || after !== moments[0])
    ) {
      notices.add('assumed', 'spell-timing', () =>
        after === moments[0]
          ? `${rules.name} lasts ${feet(covers)}, so it is cast late: after ${feet(after)}, with ${feet(covers)} to go.`
          : `${rules.name} is cast where it helps most: ${after === 0 ? 'at once' : `after ${feet(after)}`}.`,
      );
    }
    return { spell, caster, casterHeight, isShared, after, covers, isUsual: after === moments[0] };
  }

  private whoGetsIt(room: number): string {
    const { caster, rules, targets, asking } = this;
    const isBySize = asking.some(({ creature }) => (rules.targetsFor?.(creature) ?? 1) > 1);
    const limit = `${counted(room, 'creature')}${isBySize ? ', of which a large one counts as several' : ''}`;
    const names = listedNames(targets.map(({ creature }) => creature.label)) || 'nobody';
    return `${capitalized(caster.label)}'s ${rules.name} covers only ${limit}, so it goes to ${names}.`;
  }

  private isPossible(earliest: number, why: string | false | undefined): boolean {
    const { caster, rules, notices } = this;
    if (!rules.concentration && this.common.effect !== 'featherFall')
      notices.add('ignored', 'spell', () => `No spell but ${rules.name} has a falling rule here.`);
    else if (earliest > 0 && (this.casterHeight as number) <= earliest)
      notices.add('refused', 'casting', () => tooShortToCast(earliest));
    else if (why)
      notices.add('refused', 'caster', () => `${capitalized(caster.label)} ${why}, so this spell is not cast.`);
    else return true;
    return false;
  }

  /** If there is no room for all, it goes to those who need it, and to the caster last. */
  private chosen(room: number, unaided: Unaided): readonly FallerPart[] {
    const sizeOf = ({ creature }: FallerPart): number => this.rules.targetsFor?.(creature) ?? 1;
    if (this.asking.reduce((sum, part) => sum + sizeOf(part), 0) <= room) return this.asking;
    const rankOf = (part: FallerPart): number =>
      !unaided.canBeHurt(part) || part.creature.dead ? 2 : part.creature.spell?.by === undefined ? 1 : 0;
    const ranked = this.asking.map((part) => ({ part, rank: rankOf(part) })).sort((a, b) => a.rank - b.rank);
    let left = room;
    return ranked.flatMap(({ part }) => {
      if (sizeOf(part) > left) return [];
      left -= sizeOf(part);
      return part;
    });
  }
}
