import { NoticeList, type TopicNotice } from '../engine/notice-list.ts';
import type { OddsFinder } from '../engine/odds.ts';
import { compareRisks, isGreater } from '../engine/ranking.ts';
import {
  type Chances,
  type Named,
  type Notice,
  namedFor,
  type Risk,
  type Step,
  type WorstCase,
} from '../engine/results.ts';
import type { OwnInputs } from '../engine/ruleset.ts';
import { factsOf } from '../explain/facts.ts';
import { noticesOf } from '../explain/notices.ts';
import { worstStepsOf } from '../explain/steps.ts';
import { readAll } from '../input/read.ts';
import {
  type CheckedScene,
  checkScene,
  type Scene,
  type SceneInput,
  WORK_FIELDS,
  type WorkOptions,
} from '../resolve/checked-scene.ts';
import type { FallerPart } from '../resolve/parts.ts';
import { newFinder, refuseIfAllDead } from '../resolve/prepared-scene.ts';
import { worstCaseOf } from '../resolve/preview.ts';
import { formatNumber } from '../text/words.ts';
import { type Candidate, type Choice, ChoiceSearch } from './choices.ts';

export interface AdviceOption extends Risk<Chances>, WorstCase {
  label: string;
  /** Give the faller these keys to take this option. */
  choice: Choice;
}

export interface FallerAdvice extends Named {
  /** What every option rests on. */
  facts: string;
  /** The reasons for the best option. */
  steps: Step[];
  /** What to know before the leap. */
  warnings: string[];
  /** The best first. */
  options: AdviceOption[];
}

export interface Advice {
  rules: string;
  notices: Notice[];
  fallers: FallerAdvice[];
}

/** The choices that each faller really has, ranked by risk. */
export function advise<Own extends OwnInputs = object>(
  input: SceneInput<Own> | Scene,
  options: WorkOptions = {},
): Advice {
  const scene = checkScene(input);
  const { onProgress } = readAll(WORK_FIELDS, options);
  const finder = newFinder('Ask about fewer fallers at a time, or take some things off the way.');
  refuseIfAllDead(scene.fallers, scene);
  const lists = scene.fallers.map(() => new NoticeList());
  const fallers = scene.fallers.map((part, index) => {
    const advice = adviceFor(scene, part, lists[index] as NoticeList, finder);
    onProgress?.((index + 1) / scene.fallers.length);
    return advice;
  });
  return { rules: scene.rules.ruleset.name, notices: noticesOf(scene, lists), fallers };
}

function has({ prepared: { notices } }: Candidate, { kind, topic }: Pick<TopicNotice, 'kind' | 'topic'>): boolean {
  return notices.made.some((notice) => notice.kind === kind && notice.topic === topic);
}

function adviceFor(scene: CheckedScene, part: FallerPart, notices: NoticeList, finder: OddsFinder): FallerAdvice {
  const search = new ChoiceSearch(scene, part, finder);
  const candidates = search.candidates();
  const simplest = candidates[0] as Candidate;
  const warnings = new Set<string>();
  if (search.isForced && scene.rules.ruleset.intents?.length) {
    warnings.add(
      `The ${part.creature.helpless ? 'creature is helpless' : 'fall is forced'}, so a jump or dive is not a choice.`,
    );
  }
  const legal = candidates.filter((candidate) => {
    const { made } = candidate.prepared.notices;
    for (const { kind, say } of made) if (kind === 'caution') warnings.add(say());
    const refusal = made.find(
      (notice) => (notice.kind === 'refused' || notice.topic === 'spell') && !has(simplest, notice),
    );
    // Nobody needs telling that earth is no place for a dive, unless a dive was the plan.
    const isPlanned =
      (part.intent ?? scene.scene.intent) === 'dive' && !has(candidate, { kind: 'caution', topic: 'dive' });
    if (refusal && (refusal.topic !== 'dive' || isPlanned)) warnings.add(refusal.say());
    return !refusal;
  });
  for (const notice of legal.flatMap((candidate) => candidate.prepared.notices.made)) {
    // A fact that one option uses has an effect.
    if (notice.kind !== 'ignored' || legal.every((candidate) => has(candidate, notice)))
      notices.add(notice.kind, notice.topic, notice.say, notice.bearsOn);
  }

  const answered = legal.map((candidate): AdviceOption => {
    const { choice, prepared } = candidate;
    return { label: search.labelOf(candidate), choice, ...worstCaseOf(prepared), ...finder.chancesOf(prepared) };
  });
  const ranked = withoutRepeats(answered).sort((a, b) => compareRisks(a, b) || a.checks.length - b.checks.length);
  const fullest = {
    ...(legal.at(-1) as Candidate).prepared.fall,
    onTheWay: scene.things.filter(({ after }) => after >= scene.scene.height - (part.height ?? Infinity)),
  };
  const facts = factsOf(
    scene,
    fullest,
    ranked.some(({ checks }) => checks.length > 0),
    { choices: true },
  );
  return {
    ...namedFor(part.creature),
    facts,
    steps: worstStepsOf((legal[answered.indexOf(ranked[0] as AdviceOption)] as Candidate).prepared).steps,
    warnings: [...warnings, ...catchWarning(ranked, scene.scene.onto)],
    options: ranked,
  };
}

/** Options that differ only in something that never comes into play are one option, under the simplest label. */
function withoutRepeats(options: readonly AdviceOption[]): AdviceOption[] {
  const seen = new Set<string>();
  return options.filter(({ choice, notation, checks, total, lethal, conditions = {} }) => {
    const signature = [
      choice.intent,
      notation,
      total.mean,
      lethal.mean,
      ...Object.values(conditions),
      ...checks.map(({ id }) => id),
    ].join('\n');
    return !seen.has(signature) && seen.add(signature);
  });
}

function catchWarning(ranked: readonly AdviceOption[], onto: string): string[] {
  const skipping = ranked.find(({ choice }) => choice.handholds?.length === 0);
  if (!skipping || (skipping.choice.reaction ?? 'none') !== 'none') return [];
  const { intent, cast } = skipping.choice;
  const worse = ranked.findLast(
    ({ choice, lethal }) =>
      choice.handholds?.length &&
      choice.intent === intent &&
      choice.cast === cast &&
      isGreater(lethal.mean, skipping.lethal.mean),
  );
  if (!worse) return [];
  const [trying, passing] = [worse, skipping].map(({ lethal }) => formatNumber(lethal.mean));
  return [
    `A catch can be worse than the ${onto} below: trying averages ${trying} lethal damage, and falling past ${passing}.`,
  ];
}
