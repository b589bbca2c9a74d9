import type { PlacedThing } from '../engine/fall.ts';
import type { OddsFinder } from '../engine/odds.ts';
import type { PreparedFall } from '../engine/prepared-fall.ts';
import { compareRisks } from '../engine/ranking.ts';
import type { Risk } from '../engine/results.ts';
import { placeOf } from '../every-game/legs.ts';
import { NoticeList } from '../explain/notices.ts';
import type { CheckedScene } from '../resolve/checked-scene.ts';
import { type CheckedFaller, withKeys } from '../resolve/fallers.ts';
import { prepareFall } from '../resolve/prepare.ts';
import { opportunityWords } from '../resolve/reactions.ts';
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
  readonly notices: NoticeList;
}

/** Every set of this many handholds is tried, under a ruleset that promises nothing about its catches. */
const FEW_HANDHOLDS = 8;
const MAX_PLACES_NAMED = 3;
const INTENT_WORDS = { fall: 'Drop', jump: 'Jump', dive: 'Dive' };
const SPELL_WORDS = { featherFall: 'cast Feather Fall', teleport: 'teleport', other: 'cast the spell' };
const NO_CHOICES = { intent: undefined, reaction: undefined, handholds: undefined };

/** The distances of the handholds that the reactions go to. */
export function handholdsTaken({ fall }: PreparedFall): number[] {
  return fall.spent.flatMap(({ at }) => (at?.kind === 'handhold' ? at.sceneAfter : []));
}

/** Finds the ways down that are worth listing for one faller. The best of all is among them. */
export class ChoiceSearch {
  /** Some choices were left untried, because there were too many. */
  isCut = false;
  private readonly scene: CheckedScene;
  private readonly checked: CheckedFaller;
  private readonly finder: OddsFinder;
  /** The handholds that cost no reaction, and whether there are others. */
  private readonly holds: readonly PlacedThing[];
  private readonly hasHoldsToReactAt: boolean;

  constructor(scene: CheckedScene, checked: CheckedFaller, finder: OddsFinder) {
    const { faller } = checked;
    this.scene = scene;
    this.finder = finder;
    // A spell that the faller meant to keep is still a choice.
    const kept = faller.spell && !faller.cast && !faller.spell.by && scene.defaults.used.has('spell');
    const casting = kept
      ? { spell: faller.spell, caster: faller, isOwn: true, casterFalls: true, earlierTargets: 0 }
      : checked.casting;
    this.checked = {
      ...withKeys(checked, casting?.isOwn ? { ...NO_CHOICES, cast: true, castAfter: undefined } : NO_CHOICES),
      casting,
    };
    const { fall, open } = this.candidate({
      intent: 'fall',
      ...(scene.rules.ruleset.reactions && { reaction: 'none' }),
    }).prepared;
    const canCatch = scene.defaults.used.has('handhold') && !faller.helpless && !faller.floats;
    this.hasHoldsToReactAt = open.some(({ at }) => at?.kind === 'handhold');
    this.holds =
      canCatch && !this.hasHoldsToReactAt
        ? fall.legs.flatMap(({ passes }) => passes).filter(({ kind }) => kind === 'handhold')
        : [];
  }

  get isForced(): boolean {
    return this.scene.scene.cause !== undefined || this.checked.faller.helpless;
  }

  /** The simplest first. Some may still be refused by the rules. */
  candidates(given: CheckedFaller): Candidate[] {
    const intents: Intent[] = this.isForced ? ['fall'] : ['fall', ...(this.scene.rules.ruleset.intents ?? [])];
    const candidates = intents
      .flatMap((intent) => this.bySpending({ intent }))
      .flatMap((choice) => this.byMoment(choice, given.faller.castAfter !== undefined))
      .flatMap((choice) => this.byHandholds(choice))
      .map((choice) => this.candidate(choice));
    for (const { choice, prepared } of candidates) {
      this.isCut ||= prepared.isSearchCut;
      if (this.hasHoldsToReactAt) choice.handholds = handholdsTaken(prepared);
      if (!given.faller.cast && this.checked.casting) choice.cast ??= true;
    }
    return candidates;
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
    } else if (cast !== undefined && this.checked.casting)
      words.push(cast ? SPELL_WORDS[this.checked.casting.spell.effect] : 'keep the spell');
    const when =
      castAfter === undefined
        ? ''
        : `${reaction ? ', casting' : ''} ${castAfter === 0 ? 'at once' : `after ${feet(castAfter)}`}`;
    return words.join(', ') + when;
  }

  private candidate(choice: Choice): Candidate {
    const notices = new NoticeList();
    const checked = withKeys(this.checked, choice);
    if (choice.cast === false) checked.casting = undefined;
    return {
      choice,
      notices,
      prepared: prepareFall(this.scene, checked, this.scene.scene.height, notices, this.finder),
    };
  }

  private riskOf(choice: Choice): Risk {
    return this.finder.riskOf(this.candidate(choice).prepared);
  }

  /** The first of those with the least risk. */
  private bestOf(choices: readonly Choice[]): Choice {
    const weighed = choices.map((choice) => ({ choice, risk: choices.length > 1 ? this.riskOf(choice) : undefined }));
    return weighed.reduce((best, each) => (compareRisks(each.risk as Risk, best.risk as Risk) < 0 ? each : best))
      .choice;
  }

  /** Each reaction, or else casting and keeping the spell. */
  private bySpending(choice: Choice): Choice[] {
    const { faller, casting } = this.checked;
    if (this.scene.rules.ruleset.reactions) {
      const { open } = this.candidate({ ...choice, reaction: 'none' }).prepared;
      const names = [...new Set(open.map(({ reaction }) => reaction))];
      const named = names.length === 0 ? [choice] : ['none', ...names].map((reaction) => ({ ...choice, reaction }));
      if (!this.hasHoldsToReactAt || open.every(({ round }) => round === open[0]?.round)) return named;
      // A named reaction is taken in every round that offers it, so the best way may need its handholds named too.
      const best = this.candidate(choice).prepared;
      const taken = new Set(best.fall.spent.map(({ reaction }) => reaction));
      return [...named, ...[...taken].map((reaction) => ({ ...choice, reaction, handholds: handholdsTaken(best) }))];
    }
    return casting?.isOwn && !faller.helpless && !faller.floats
      ? [
          { ...choice, cast: false },
          { ...choice, cast: true },
        ]
      : [choice];
  }

  /** The spell's planned moment, and the best one if that is another. A distance that the spell gives is a fact. */
  private byMoment(choice: Choice, mustOverride: boolean): Choice[] {
    const { casting } = this.checked;
    if (!casting?.isOwn || choice.cast === false || choice.reaction === 'none') return [choice];
    const { plan } = this.candidate(choice).prepared;
    const [planned, ...others] =
      casting.spell.after === undefined ? (plan.castingMoments?.() ?? []) : [casting.spell.after];
    const usual = mustOverride && planned !== undefined ? { ...choice, castAfter: planned } : choice;
    if (others.length === 0) return [usual];
    const { castAfter } = this.bestOf(
      [usual, ...others.map((moment) => ({ ...choice, castAfter: moment }))].map((each) =>
        this.withBestHandholds(each),
      ),
    );
    return castAfter === usual.castAfter ? [usual] : [usual, { ...choice, castAfter: castAfter as number }];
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
    if (!catches && distances.length <= FEW_HANDHOLDS) {
      const sets = distances.reduce<number[][]>((all, after) => all.flatMap((set) => [set, [...set, after]]), [[]]);
      return this.bestOf(sets.map((handholds) => ({ ...choice, handholds })));
    }
    // If a miss costs nothing, whether a hold is worth trying depends only on what lies below it.
    this.isCut ||= !catches;
    let handholds: number[] = [];
    let least = this.riskOf({ ...choice, handholds });
    for (const after of distances.toReversed()) {
      const risk = this.riskOf({ ...choice, handholds: [after, ...handholds] });
      if (compareRisks(risk, least) < 0) [handholds, least] = [[after, ...handholds], risk];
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
