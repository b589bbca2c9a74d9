import type { PreparedFall } from '../engine/chain.ts';
import type { PlacedThing } from '../engine/leg.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareRatings, type Rating } from '../engine/ranking.ts';
import { placeOf } from '../every-game/legs.ts';
import { refuse } from '../input/errors.ts';
import type { CheckedScene } from '../resolve/checked-scene.ts';
import { momentsToTry } from '../resolve/moments.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { opportunityWords } from '../resolve/reactions.ts';
import { Together } from '../resolve/together.ts';
import type { Intent } from '../scene/creature.ts';
import { feet, listed } from '../text/words.ts';

/** What a faller decides, as the keys of a faller. A key is absent where there is nothing to decide. */
export interface Choice {
  intent: Intent;
  /** Whether the faller's spell is cast. */
  cast?: boolean;
  castAfter?: number;
  reaction?: string;
  /** The `after` of each handhold that is tried. */
  handholds?: number[];
}

/** One way down. */
export interface Candidate {
  readonly choice: Choice;
  readonly prepared: PreparedFall;
}

/** Under a ruleset that promises nothing about its catches, every set of handholds must be tried. */
const MAX_HANDHOLDS = 12;
const MAX_PLACES_NAMED = 3;
const INTENT_WORDS = { fall: 'Drop', jump: 'Jump', dive: 'Dive' };
const SPELL_WORDS = { featherFall: 'cast Feather Fall', teleport: 'teleport', other: 'cast the spell' };
const NO_CHOICES = { intent: undefined, handholds: undefined, cast: true };

/** The distances of the handholds that the reactions go to. */
export function handholdsTaken({ fall }: PreparedFall): number[] {
  return fall.spent.flatMap(({ at }) => (at?.kind === 'handhold' ? at.sceneAfter : []));
}

/** Finds the ways down that are worth listing for one faller. The best of all is among them. */
export class ChoiceSearch {
  private readonly scene: CheckedScene;
  private readonly given: FallerPart;
  /** The same, with nothing decided. */
  private readonly part: FallerPart;
  private readonly finder: OddsFinder;
  private readonly isCaster: boolean;
  /** The handholds that cost no reaction, and whether there are others. */
  private readonly holds: readonly PlacedThing[];
  private readonly hasHoldsToReactAt: boolean;

  constructor(scene: CheckedScene, given: FallerPart, finder: OddsFinder) {
    const { creature, caster } = given;
    this.scene = scene;
    this.given = given;
    this.finder = finder;
    this.isCaster = caster?.id === creature.id;
    // A game that has no reactions to choose from takes the want of one as a fact.
    const reaction = scene.rules.ruleset.reactions ? undefined : given.reaction;
    this.part = { ...given, ...NO_CHOICES, reaction, ...(this.isCaster && { castAfter: undefined }) };
    const { fall, open } = this.prepare({ intent: 'fall', cast: !this.isCaster });
    const canCatch = scene.defaults.used.has('handhold') && !creature.helpless && !creature.floats;
    this.hasHoldsToReactAt = open.some(({ at }) => at?.kind === 'handhold');
    this.holds =
      canCatch && !this.hasHoldsToReactAt
        ? fall.legs.flatMap(({ passes }) => passes).filter(({ kind }) => kind === 'handhold')
        : [];
  }

  get isForced(): boolean {
    return this.scene.scene.cause !== undefined || this.part.creature.helpless;
  }

  /** The simplest first. Some may still be refused by the rules. */
  candidates(): Candidate[] {
    const { given, isCaster } = this;
    const intents: Intent[] = this.isForced ? ['fall'] : ['fall', ...(this.scene.rules.ruleset.intents ?? [])];
    return intents
      .flatMap((intent) => this.bySpell({ intent }))
      .flatMap((choice) => this.byReaction(choice))
      .flatMap((choice) => this.byMoment(choice))
      .flatMap((choice) => this.byHandholds(choice))
      .map((decided) => {
        // An option must give the same fall whatever choices the faller was written with.
        const choice = { ...decided };
        const prepared = this.prepare(choice);
        const { casting } = prepared.fall;
        if (this.hasHoldsToReactAt) choice.handholds = handholdsTaken(prepared);
        if (!given.cast && given.caster) choice.cast ??= true;
        if (isCaster && casting && (given.castAfter !== undefined || !casting.isUsual))
          choice.castAfter = casting.after;
        return { choice, prepared };
      });
  }

  labelOf({ choice, prepared: { fall, open } }: Candidate): string {
    const { intent, cast, castAfter, reaction, handholds } = choice;
    const words = [this.isForced ? 'Fall' : INTENT_WORDS[intent]];
    if (handholds && this.holds.length > 0) words.push(this.handholdWords(handholds));
    if (reaction === 'none') words.push('keep the reaction');
    else if (reaction) {
      const isPlain = (name: string): boolean => open.filter((each) => each.reaction === name).length === 1;
      const uses = fall.spent.map((each) =>
        opportunityWords(fall.ruleset, isPlain(each.reaction) ? { reaction: each.reaction } : each),
      );
      words.push(
        `react ${listed(uses.length > MAX_PLACES_NAMED ? [...uses.slice(0, 2), 'in later rounds'] : uses, 'and then')}`,
      );
    } else if (cast !== undefined && this.isCaster)
      words.push(cast ? SPELL_WORDS[this.part.creature.spell?.effect ?? 'other'] : 'keep the spell');
    if (cast === false && !this.isCaster) words.push('decline the spell');
    const when =
      castAfter === undefined
        ? ''
        : `${reaction ? ', casting' : ''} ${castAfter === 0 ? 'at once' : `after ${feet(castAfter)}`}`;
    return words.join(', ') + when;
  }

  private prepare(choice: Choice): PreparedFall {
    const { scene, given, finder } = this;
    const part = { ...this.part, ...choice };
    const parts = scene.fallers.map((each) => (each === given ? part : each));
    return new Together({ scene, parts, height: scene.scene.height, finder }).fallOf(part);
  }

  private ratingOf(choice: Choice): Rating {
    return this.finder.ratingOf(this.prepare(choice));
  }

  /** The first of those with the least risk. */
  private bestOf(choices: readonly Choice[]): Choice {
    const weighed = choices.map((choice) => ({ choice, rating: this.ratingOf(choice) }));
    return weighed.reduce((best, each) => (compareRatings(each.rating, best.rating) < 0 ? each : best)).choice;
  }

  /** Keeping and casting a spell that costs no reaction, or taking another's and, if that can be worse, declining it. */
  private bySpell(choice: Choice): Choice[] {
    const { creature, caster } = this.part;
    if (!caster || creature.floats) return [choice];
    const without = { ...choice, cast: false };
    if (!this.isCaster)
      return this.prepare(choice).chain.damage > 0 && this.isBetterWithout(choice) ? [choice, without] : [choice];
    return creature.helpless || this.scene.rules.ruleset.reactions ? [choice] : [without, { ...choice, cast: true }];
  }

  private isBetterWithout(choice: Choice): boolean {
    const [taking, declining] = [choice, { ...choice, cast: false }].map((each) => this.withBestHandholds(each));
    return this.bestOf([taking, declining] as Choice[]) === declining;
  }

  private byReaction(choice: Choice): Choice[] {
    if (!this.scene.rules.ruleset.reactions) return [choice];
    const best = this.prepare(choice);
    const { open } = best;
    const names = [...new Set(open.map(({ reaction }) => reaction))];
    const named = names.length === 0 ? [choice] : ['none', ...names].map((reaction) => ({ ...choice, reaction }));
    if (!this.hasHoldsToReactAt || open.every(({ round }) => round === open[0]?.round)) return named;
    // A named reaction is taken in every round that offers it, so the best way may need its handholds named too.
    const taken = new Set(best.fall.spent.map(({ reaction }) => reaction));
    return [...named, ...[...taken].map((reaction) => ({ ...choice, reaction, handholds: handholdsTaken(best) }))];
  }

  /** The moment that the spell has unasked, and the best one if that is another. A distance that it gives is a fact. */
  private byMoment(choice: Choice): Choice[] {
    const { spell } = this.part.creature;
    if (!this.isCaster || choice.cast === false || choice.reaction === 'none' || spell?.after !== undefined)
      return [choice];
    const { fall } = this.prepare(choice);
    const { casting } = fall;
    const isBestAlready = spell?.effect === 'featherFall' && !casting?.isShared && this.holds.length === 0;
    if (!casting || isBestAlready) return [choice];
    const others = momentsToTry(fall, casting).map((castAfter) => ({ ...choice, castAfter }));
    const { castAfter } = this.bestOf([choice, ...others].map((each) => this.withBestHandholds(each)));
    return castAfter === undefined ? [choice] : [choice, { ...choice, castAfter }];
  }

  private get distances(): number[] {
    return [...new Set(this.holds.map(({ sceneAfter }) => sceneAfter))];
  }

  /** None, the best set, and all. */
  private byHandholds(choice: Choice): Choice[] {
    if (this.holds.length === 0) return [choice];
    const { distances } = this;
    const best = distances.length > 1 ? (this.withBestHandholds(choice).handholds as number[]) : [];
    const sets = best.length > 0 && best.length < distances.length ? [[], best, distances] : [[], distances];
    return sets.map((handholds) => ({ ...choice, handholds }));
  }

  private withBestHandholds(choice: Choice): Choice {
    const { distances } = this;
    const { catches } = this.scene.rules.ruleset;
    if (distances.length === 0) return choice;
    if (catches === 'harmless') return { ...choice, handholds: distances };
    if (!catches) {
      if (distances.length > MAX_HANDHOLDS)
        refuse(
          ['onTheWay'],
          `Advice under these rules is limited to ${MAX_HANDHOLDS} handholds. Take some off the way.`,
        );
      const sets = distances.reduce<number[][]>((all, after) => all.flatMap((set) => [set, [...set, after]]), [[]]);
      return this.bestOf(sets.map((handholds) => ({ ...choice, handholds })));
    }
    // If a miss costs nothing, whether a hold is worth trying depends only on what lies below it.
    let handholds: number[] = [];
    let least = this.ratingOf({ ...choice, handholds });
    for (const after of distances.toReversed()) {
      const risk = this.ratingOf({ ...choice, handholds: [after, ...handholds] });
      if (compareRatings(risk, least) < 0) [handholds, least] = [[after, ...handholds], risk];
    }
    return { ...choice, handholds };
  }

  private handholdWords(tried: readonly number[]): string {
    const { holds } = this;
    const taken = holds.filter(({ sceneAfter }) => tried.includes(sceneAfter));
    if (holds.length === 1) return `${taken.length === 0 ? 'skip' : 'try'} ${placeOf(holds[0] as PlacedThing)}`;
    if (taken.length === 0 || taken.length === holds.length)
      return `${taken.length === 0 ? 'skip' : 'try'} every handhold`;
    if (taken.length === 1) return `try only ${placeOf(taken[0] as PlacedThing)}`;
    const last = taken.at(-1) as PlacedThing;
    if (holds[taken.length - 1] === last) return `try the handholds within ${feet(last.after)}`;
    return `try only the handholds at ${listed(taken.map(({ after }) => (after === 0 ? 'the edge' : feet(after))))}`;
  }
}
