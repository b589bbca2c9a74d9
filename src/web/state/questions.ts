import { computed, signal } from '@preact/signals';
import { watch } from '../work/watch.ts';
import { WorkerQueue } from '../work/worker-queue.ts';
import type { Draft } from './draft.ts';
import { type Row, rows, scene } from './fallers.ts';
import { setup } from './session.ts';

export const asked = computed(() => setup.value.asked);

/** The last pick in the list of fallers, who may have left the scene since. */
export const pickedId = signal('');

/** The faller whom the odds, the advice and the tables are about. */
export const focusedId = computed(
  () => (rows.value.find(({ id }) => id === pickedId.value) ?? (rows.value[0] as Row)).id,
);

/** A scene, and that faller's place in it. The others stay, unless nobody has anything to do with anybody. */
export function focusedIn(whole: Draft): [scene: Draft, place: number] {
  const fallers = whole.fallers as Draft[];
  const place = fallers.findIndex(({ id }) => id === focusedId.value);
  const isShared = /"(allies|landsOn|by)":/.test(JSON.stringify(whole));
  return isShared ? [whole, place] : [{ ...whole, fallers: [fallers[place]] }, 0];
}

// The odds have a worker of their own, since they are a part of the first answer.
export const odds = watch(new WorkerQueue(), 'odds', () => focusedIn(scene.value));
