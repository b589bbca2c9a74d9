// The questions that the first screen does not ask, with their options.
import { computed, effect, signal } from '@preact/signals';
import { listRulesets } from '../../index.ts';
import { isMetric, type Metres } from '../../input/length.ts';
import { watch } from '../work/watch.ts';
import { WorkerQueue } from '../work/worker-queue.ts';
import { savedRulings } from './device.ts';
import type { Draft } from './draft.ts';
import { cast } from './fallers.ts';
import { alone, amongRivals } from './questions.ts';
import { rules, world } from './world.ts';

/** One material of each class. */
const SURFACES = ['earth', 'stone', 'mud', 'water'];

const TABLE_HEIGHTS = {
  feet: { to: '200 ft', step: '10 ft' },
  metres: { to: '60 m', step: '3 m' },
};

export const safeOptions = signal<Draft>({ chance: '1%' });
export const tableOptions = signal<Draft>({});

/** A table is in the unit of the heights that are typed for it, or else of the fall's own. */
const isTableMetric = computed(() => {
  const { from, to, step } = tableOptions.value;
  const typed = [from, to, step].filter(Boolean);
  return (typed.length > 0 ? typed : [world.value.height]).some(isMetric);
});

export const defaultTableHeights = computed(() => TABLE_HEIGHTS[isTableMetric.value ? 'metres' : 'feet']);

/** At which rate the table's heights are shown in metres, if they are. */
export const tableMetres = computed(() => {
  const { metres = rules.value.rulings.find(({ key }) => key === 'metres')?.default } = (world.value.rulings ??
    {}) as Draft;
  return isTableMetric.value && (metres as Metres);
});

const atAnyHeight = computed((): Draft => ({ ...alone.value, height: undefined }));

/** The chosen ruleset has the scene's rulings, and every other one those that are saved for it. */
export const games = computed(() => {
  const { rules: chosen, rulings } = world.value;
  const builtIn = listRulesets().map(({ name }) => ({
    name,
    rules: name as unknown,
    rulings: name === chosen ? rulings : savedRulings.records.value.get(name),
  }));
  return typeof chosen === 'object' ? [{ name: rules.value.name, rules: chosen, rulings }, ...builtIn] : builtIn;
});

const queue = new WorkerQueue();

export const byHeight = watch(queue, 'byHeight', () => [alone.value]);
export const advice = watch(queue, 'advise', () => amongRivals.value);
export const comparison = watch(queue, 'compare', () => [...amongRivals.value, games.value]);

export const safeHeight = watch(queue, 'safeHeight', () => {
  const { condition, chance = 0 } = safeOptions.value;
  // The library reads a bare 1 as certainty, but this field is in percent.
  return [
    { ...cast.value.scene, height: undefined },
    { condition, chance: String(chance).replace(/\s*%?\s*$/, '%') },
  ];
});

export const gmTable = watch(queue, 'table', () => {
  const { bySurface, ...heights } = tableOptions.value;
  const { to, step } = defaultTableHeights.value;
  return [atAnyHeight.value, { to, step, ...heights, surfaces: bySurface && SURFACES }];
});

// Each ruleset has conditions of its own.
effect(() => {
  const { condition, ...others } = safeOptions.peek();
  if (!rules.value.conditions.includes(condition as string)) safeOptions.value = others;
});
