import { computed, effect, signal, untracked } from '@preact/signals';
import { type GivenDie, type KeptRoll, type RollRequest, rollFor } from '../../index.ts';
import type { JobOutcome } from '../work/jobs.ts';
import { WorkerQueue } from '../work/worker-queue.ts';
import { inOrder, isWorking, newId } from './device.ts';
import type { Facts } from './facts.ts';
import { current } from './fallers.ts';
import { change } from './history.ts';
import { confirm } from './messages.ts';
import { type FallProgress, fall, freshFall, isFallLogged, setup, startNextFall } from './session.ts';

interface Question {
  readonly scene: Facts;
  readonly fall: FallProgress;
  readonly isApplied: boolean;
}

/** An outcome, with what it answers. */
export type Shown = JobOutcome<'answer'> & Question;

const NO_ISSUES = [] as const;

export const question = computed((): Question => {
  const appliedTo = isFallLogged.value && fall.value.appliedTo;
  return { scene: appliedTo || current.value.scene, fall: fall.value, isApplied: Boolean(appliedTo) };
});

export const shown = signal<Shown | undefined>(undefined);
export const issues = computed(() => shown.value?.issues ?? NO_ISSUES);

/** The last scene that made sense, so that the picture holds still while a value is half typed. */
export const lastAnswer = signal<Shown['result']>(undefined);

/** What the last line was taken to mean, for as long as the scene is that line's. */
export const understood = computed(() => setup.value.line?.understood);

const isBehind = computed(() => {
  const [asked, answered] = [question.value, shown.value];
  return asked.fall !== answered?.fall || asked.scene !== answered.scene;
});

export const isAnswering = computed(() => isWorking.value || isBehind.value);

export const queue = new WorkerQueue();

export const keptRolls = ({ scene, fall }: Question) =>
  (scene.fallers as Facts[]).map(({ id }) => fall.rolls[`${id}`] ?? []);

function resolve(asked: Question, options: object, wanted?: AbortSignal) {
  return queue.run('answer', [asked.scene, { keep: keptRolls(asked), ...options }], wanted);
}

/** Starts the effects that keep the answer and the stage of the fall true, whoever changes them and in whichever tab. */
export function followScene(): void {
  effect(() => {
    if (!isFallLogged.value || fall.value.appliedTo) return;
    untracked(startNextFall);
    confirm('That fall has been applied already, so this is the next one.');
  });
  effect(() => {
    const [asked, wanted, { issues }] = [question.value, new AbortController(), current.peek()];
    resolve(asked, { dice: [] }, wanted.signal).then((outcome) => {
      shown.value = { ...asked, ...(issues && !asked.isApplied ? { issues } : outcome) };
      if (outcome.result) lastAnswer.value = outcome.result;
    });
    return () => wanted.abort();
  });
}

/** The answer, once it has caught up with the last change. */
export function currentAnswer(): Promise<Shown> {
  return new Promise((finish) => {
    effect(function (this: { dispose(): void }) {
      if (isBehind.value) return;
      finish(shown.peek() as Shown);
      this.dispose();
    });
  });
}

/** Without the words, which would only lengthen a link. */
export function toKeep({ id, count, sides, total, faces }: KeptRoll): KeptRoll {
  return { id, count, sides, total, ...(faces && { faces }) };
}

function setFall(text: string, next: FallProgress): undefined {
  if (question.peek().isApplied) return;
  change(text, () => {
    fall.value = next;
  });
}

const keyOf = ({ who, id, count, sides }: RollRequest): string => [who, id, count, sides].join();

function facesIn(answer: Shown | undefined): readonly number[] {
  const [request, tapped] = [answer?.result?.roll.next, answer?.fall.tapped];
  return request && tapped?.request === keyOf(request) ? tapped.faces : [];
}

/** The faces that have been tapped so far for the roll that is asked for. */
export const tapped = computed(() => facesIn(shown.value));

/** Dice go to the request that the ones before have left. */
function answering(give: (seen: Shown, request: RollRequest) => Promise<string | undefined> | undefined) {
  return inOrder(() => currentAnswer().then((seen) => seen.result?.roll.next && give(seen, seen.result.roll.next)));
}

/** It returns what is wrong with the dice, if anything. */
async function give(seen: Shown, dice: readonly GivenDie[], rollsTheRest = false): Promise<string | undefined> {
  const { result, issues } = await resolve(seen, { dice, rollsTheRest });
  if (!result || fall.peek() !== seen.fall) return issues?.[0]?.message;
  const { fallers, next } = result.roll;
  const made = fallers.map(({ id, rolls, unused = [] }) => [id, [...rolls, ...(next ? unused : [])].map(toKeep)]);
  const { id, rolls } = seen.fall;
  return setFall('the last roll', {
    // Two tabs that were set up alike part ways with their first dice.
    id: Object.keys(rolls).length > 0 ? id : newId(),
    // What a finished roll has no use for would only turn up in some later fall.
    rolls: { ...(next && rolls), ...Object.fromEntries(made) },
    isAsking: next !== undefined,
  });
}

function withTapped(seen: Shown, request: RollRequest): number[] {
  return rollFor(request).map((face, place) => facesIn(seen)[place] ?? face);
}

/** Gives dice to the rolls that are asked for, or with none rolls all that is still needed. */
export function giveDice(dice?: readonly GivenDie[]): Promise<string | undefined> {
  return answering((seen, request) => give(seen, dice ?? withTapped(seen, request), !dice));
}

export function rollThisOne(): Promise<string | undefined> {
  return answering((seen, request) => give(seen, withTapped(seen, request)));
}

export function tapFace(face: number): Promise<string | undefined> {
  return answering((seen, request) => {
    const faces = [...facesIn(seen), face];
    if (faces.length === request.count) return give(seen, faces);
    return setFall('the last face', { ...seen.fall, tapped: { request: keyOf(request), faces } });
  });
}

export function askForDice(): void {
  setFall('asking for real dice', { ...fall.peek(), isAsking: true });
}

export function clearRolls(): void {
  setFall('clearing the rolls', freshFall());
}

export function nextFall(): void {
  change('going on to the next fall', startNextFall);
}
