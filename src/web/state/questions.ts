import { computed, effect, signal } from '@preact/signals';
import { listRulesets } from '../../index.ts';
import { metresOf } from '../../report/index.ts';
import { WorkerQueue, watch } from '../work/worker-queue.ts';
import type { Facts } from './facts.ts';
import { focusedId, joinedScene, scene } from './fallers.ts';
import { game, rules, savedRulingsOf } from './rules.ts';
import { setup } from './session.ts';
import { metres } from './world.ts';

export const asked = computed(() => setup.value.asked);

/** A scene, and that faller's place in it. The others stay, unless nobody has anything to do with anybody. */
function focusedIn(whole: Facts): [scene: Facts, place: number] {
  const fallers = whole.fallers as Facts[];
  const place = fallers.findIndex(({ id }) => id === focusedId.value);
  const isShared = /"(allies|landsOn|by)":/.test(JSON.stringify(whole));
  return isShared ? [whole, place] : [{ ...whole, fallers: [fallers[place]] }, 0];
}

// The odds have a worker of their own, since they are a part of the answer.
export const odds = watch(new WorkerQueue(), 'oddsOfOne', () => focusedIn(scene.value));

/** One material of each class. */
const SURFACES = ['earth', 'stone', 'mud', 'water'];

const TABLE_HEIGHTS = {
  feet: { to: '200 ft', step: '10 ft' },
  metres: { to: '60 m', step: '3 m' },
};

export const safeOptions = signal<Facts>({ chance: '1%' });
export const tableOptions = signal<Facts>({});

/** A table is in the unit of the heights that are typed for it, or else of the fall's own. */
export const tableMetres = computed(() => {
  const { from, to, step } = tableOptions.value;
  return from || to || step ? metresOf(game.value, from, to, step) : metres.value;
});

export const defaultTableHeights = computed(() => TABLE_HEIGHTS[tableMetres.value ? 'metres' : 'feet']);

const atAnyHeight = computed((): Facts => ({ ...scene.value, height: undefined }));

/** The chosen ruleset has the scene's rulings, and every other one those that are saved for it. */
const games = computed(() => {
  const names = listRulesets().map(({ name }) => name);
  const saved = Object.fromEntries(names.map((name) => [name, savedRulingsOf(name)]));
  const { rules: chosen, rulings } = game.value;
  const house = typeof chosen === 'object' ? [chosen] : [];
  return { rules: [...house, ...names], rulingsOf: { ...saved, [rules.value.name]: rulings } };
});

const queue = new WorkerQueue();

export const byHeight = watch(queue, 'byHeight', () => focusedIn(scene.value));
export const advice = watch(queue, 'adviceForOne', () => focusedIn(scene.value));
export const comparison = watch(queue, 'compareForOne', () => [...focusedIn(joinedScene(false).scene), games.value]);

export const safeHeight = watch(queue, 'safeHeight', () => {
  const { condition, chance = 0 } = safeOptions.value;
  // The library reads a bare 1 as certainty, but this field is in percent.
  return [atAnyHeight.value, { condition, chance: String(chance).replace(/\s*%?\s*$/, '%') }];
});

export const gmTable = watch(queue, 'table', () => {
  const { bySurface, ...heights } = tableOptions.value;
  const { to, step } = defaultTableHeights.value;
  return [atAnyHeight.value, { who: focusedId.value, to, step, ...heights, surfaces: bySurface && SURFACES }];
});

// Each ruleset has conditions of its own.
effect(() => {
  const { condition, ...others } = safeOptions.peek();
  if (!rules.value.conditions.includes(condition as string)) safeOptions.value = others;
});
