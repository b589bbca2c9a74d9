import { computed, effect, signal } from '@preact/signals';
import { type Issue, type OpenSceneInput, type PartyCreature, partyCreatures, sceneFor } from '../../index.ts';
import { nameKey } from '../../input/names.ts';
import { attempt } from '../work/attempt.ts';
import { party } from './device.ts';
import { type Facts, mapEach, type Other, omit, tidy, withOthers } from './facts.ts';
import { game } from './rules.ts';
import { changeSetup, PART_KEYS, setup } from './session.ts';

/** One creature on the page. */
export interface Row extends PartyCreature {
  /** The same as `id`, unless it is one of several with one sheet. */
  readonly memberId: string;
  readonly isStranger: boolean;
}

function sheetRows(sheets: readonly Facts[], isStranger: boolean): Row[] {
  return partyCreatures(sheets).map((each) => ({ ...each, memberId: sheets[each.member]?.id as string, isStranger }));
}

const strangers = computed(() => setup.value.strangers);

export const members = computed(() => sheetRows(party.value.fallers, false));

/** The members, then the strangers. */
export const creatures = computed((): Row[] => {
  const outside = strangers.value.filter(({ id }) => !party.value.fallers.some((member) => member.id === id));
  return [...members.value, ...sheetRows(outside, true)];
});

/** The creature with this id, or all the creatures of this member. */
export function rowsWith(id: unknown): Row[] {
  return creatures.value.filter((row) => row.id === id || row.memberId === id);
}

/** Those who fall, in the order of the scene. */
export const rows = computed((): Row[] => {
  const { falling, standIn } = setup.value;
  const found = [...new Set(falling.flatMap(rowsWith))];
  return found.length > 0 ? found : sheetRows([{ id: standIn }], true);
});

/** The last pick in the list of fallers, who may have left the scene since. */
export const pickedId = signal('');

/** The faller whom the odds, the advice and the tables are about. */
export const focusedId = computed(
  () => (rows.value.find(({ id }) => id === pickedId.value) ?? rows.value[0])?.id ?? '',
);

/** Everyone who can be picked to help, or to be landed on. */
export const creatureNames = computed(() => [...new Set(creatures.value.map(({ name }) => name).filter(Boolean))]);

/** The first of these creatures that has this name, however it is spelt. */
export function called<Named extends { name?: unknown }>(name: unknown, among: readonly Named[]): Named | undefined {
  const wanted = nameKey(String(name ?? ''));
  return among.find((each) => wanted !== '' && nameKey(String(each.name ?? '')) === wanted);
}

/** The facts with names in place of ids, as a form or a file has them. */
export function withNames(facts: Facts): Facts {
  return withOthers(facts, ({ id, ...other }): Other => ({ ...other, name: rowsWith(id)[0]?.name ?? other.name }));
}

/** A handhold that is tried is kept by its id once the way down changes, so that it can be moved. */
export function withDistances(part: Facts, things: readonly Facts[] = []): Facts {
  if (!Array.isArray(part.handholds)) return part;
  const tried = part.handholds.flatMap((hold) =>
    hold?.id ? (things.find(({ id }) => id === hold.id)?.after ?? []) : hold,
  );
  return { ...part, handholds: tried.length > 0 ? tried : 'none' };
}

/** What is said of the fall: each creature by its id and its part, with its sheet if the party lacks that. */
export function whatIsSaid(withAdvice: boolean, needsSheet = (row: Row) => row.isStranger): Facts {
  const { world, parts, advice } = setup.value;
  const entryOf = (row: Row): Facts => {
    const { id, memberId, faller } = row;
    const part = { ...parts[memberId], ...parts[id], ...(withAdvice && advice[id]) };
    return { id, ...(needsSheet(row) && faller), ...withDistances(part, world.onTheWay as Facts[]) };
  };
  const others = creatures.value.filter((row) => !rows.value.includes(row));
  const bystanders = others
    .map((row) => omit(entryOf(row), ...PART_KEYS))
    .filter((each) => Object.keys(each).length > 1);
  return { ...world, ...game.value, fallers: rows.value.map(entryOf), bystanders };
}

/** The scene, with everyone's numbers as they now are, and what stands in the way of joining them. */
export function joinedScene(withAdvice: boolean): { scene: Facts; issues?: readonly Issue[] | undefined } {
  const facts = whatIsSaid(withAdvice);
  const { result, issues } = attempt(() => sceneFor(party.value.fallers, facts as OpenSceneInput));
  return { scene: result ?? facts, issues };
}

export const current = computed(() => joinedScene(true));
export const scene = computed(() => current.value.scene);

/** Those who fall, each with its sheet and its part. */
export const fallers = computed(() => scene.value.fallers as Facts[]);

export function isBlank({ isStranger, faller }: Row): boolean {
  return isStranger && Object.keys(omit(tidy(faller), 'npc')).length === 0;
}

/** Whoever leaves the page, by any road and in any tab, helps nobody. One who gets reinforcements is now the first. */
export function followCreatures(): void {
  let known: readonly Row[] = [];
  effect(() => {
    const now = creatures.value;
    const gone = known.filter(({ id }) => !now.some((row) => row.id === id));
    known = now;
    const relink = (facts: Facts): Facts =>
      withOthers(facts, (other) => {
        const was = gone.find(({ id }) => id === other.id);
        const heir = now.find(({ memberId, number = 1 }) => memberId === was?.memberId && number === (was.number ?? 1));
        return was ? heir && { ...other, id: heir.id } : other;
      });
    if (gone.length === 0) return;
    const { world, parts, line, falling } = setup.peek();
    const isLineTrue = !gone.some(({ id, memberId }) => falling.includes(id) || falling.includes(memberId));
    changeSetup({ world: relink(world), parts: mapEach(parts, relink), line: isLineTrue ? line : undefined });
  });
}
