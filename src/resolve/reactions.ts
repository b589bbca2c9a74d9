import type { Fall, Opportunity } from '../engine/fall.ts';
import { compareRisks } from '../engine/ranking.ts';
import type { Risk } from '../engine/results.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { noteStage, type Stage } from '../engine/stage.ts';
import { placeOf } from '../every-game/legs.ts';
import { RULESETS } from '../rulesets/built-in.ts';
import { listed } from '../text/words.ts';

/** One for each round; absent where the reaction is kept. */
type Picks = readonly (Opportunity | undefined)[];

/** With more ways than this to spend the rounds' reactions, the rounds are improved one at a time. */
const MAX_WAYS = 100;

const taken = (picks: Picks): Opportunity[] => picks.filter((pick) => pick !== undefined);

/** The words that follow "react", such as "with Slow Fall". */
function reactionWords(ruleset: Ruleset, reaction: string): string {
  return (
    [ruleset, ...RULESETS].map(({ reactionNames }) => reactionNames?.[reaction]).find(Boolean) ?? `with ${reaction}`
  );
}

/** Such as "with Slow Fall at the ledge after 40 ft". */
export function opportunityWords(ruleset: Ruleset, { reaction, at }: Opportunity): string {
  const where = at && ('bottom' in at ? at.where : `at ${placeOf(at)}`);
  return `${reactionWords(ruleset, reaction)}${where ? ` ${where}` : ''}`;
}

/** The best opportunity of each round, by the ranking that advice uses. A reaction that the user named comes first. */
export function chooseReactions(
  fall: Fall,
  open: readonly Opportunity[],
  riskOf: (spent: readonly Opportunity[]) => Risk,
): { spent: readonly Opportunity[]; isCut: boolean } {
  const named = fall.faller.reaction;
  if (named === 'none') return { spent: [], isCut: false };
  if (named && !open.some(({ reaction }) => reaction === named)) {
    fall.remark(
      'refused',
      'reaction',
      () => `This creature cannot react ${reactionWords(fall.ruleset, named)} in this fall.`,
    );
  }
  const rounds = [...new Set(open.map(({ round = 1 }) => round))]
    .sort((a, b) => a - b)
    .map((number): Picks => {
      const all = open.filter(({ round = 1 }) => round === number);
      const asked = all.filter(({ reaction }) => reaction === named);
      return asked.length > 0 ? asked : all.some(({ neverHurts }) => neverHurts) ? all : [undefined, ...all];
    });
  let best: Picks = rounds.map(([first]) => first);
  const ways = rounds.reduce((product, { length }) => product * length, 1);
  if (ways === 1) return { spent: taken(best), isCut: false };

  let least = riskOf(taken(best));
  const improves = (picks: Picks): boolean => {
    if (picks.every((pick, index) => pick === best[index])) return false;
    const risk = riskOf(taken(picks));
    if (compareRisks(risk, least) >= 0) return false;
    [best, least] = [picks, risk];
    return true;
  };
  const isCut = ways > MAX_WAYS && rounds.filter(({ length }) => length > 1).length > 1;
  if (!isCut) {
    for (const picks of rounds.reduce<Picks[]>(
      (all, round) => all.flatMap((picks) => round.map((pick) => [...picks, pick])),
      [[]],
    ))
      improves(picks);
  }
  for (let isBetter = isCut; isBetter; ) {
    isBetter = false;
    for (let index = rounds.length - 1; index >= 0; index--) {
      for (const pick of rounds[index] as Picks) isBetter = improves(best.with(index, pick)) || isBetter;
    }
  }
  return { spent: taken(best), isCut };
}

/** Says where the reactions go, if there was anything to decide. */
export function reactionStages({ ruleset, faller, spent }: Fall, open: readonly Opportunity[]): Stage[] {
  if (spent.length === open.length) return [];
  const say = (): string => {
    const isNamed = faller.given.reaction === faller.reaction && faller.reaction !== undefined;
    if (spent.length === 0)
      return `The creature keeps its reaction${isNamed ? '' : ', since using it would not lessen the risk'}.`;
    const uses = listed(
      spent.map((each) => opportunityWords(ruleset, each)),
      'and then',
    );
    return `Reactions are limited, and the creature reacts ${uses}${isNamed ? '' : ', which leaves the least risk'}.`;
  };
  return [noteStage('reaction', say)];
}
