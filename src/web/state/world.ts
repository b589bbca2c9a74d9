// The fall as the forms show it and change it: with names and distances, where the setup has ids.
import { computed } from '@preact/signals';
import type { Keys } from '../../index.ts';
import { inMetres, metresOf } from '../../report/index.ts';
import { lastAnswer } from './answer.ts';
import { agree, type Facts, mapEach, omit, pick, withValue } from './facts.ts';
import { called, creatures, fallers, isBlank, type Row, rows, withDistances, withNames } from './fallers.ts';
import { change } from './history.ts';
import { game } from './rules.ts';
import { CHOICE_KEYS, changeSetup, type Setup, setup, startAfresh, withPlaceIds } from './session.ts';

/** The scene without its creatures. If all who fall have chosen one intent, it is that one. */
export const world = computed((): Facts => {
  const facts = setup.value.world;
  const [intent, ...others] = new Set(fallers.value.map(({ intent = facts.intent }) => intent));
  return { ...withNames(facts), ...game.value, ...(others.length === 0 && { intent }) };
});

/** The rate at which lengths are shown in metres, if the height was given in them. */
export const metres = computed(() => metresOf({ ...setup.value.world, ...game.value }));

export const inPageUnits = (text: string): string => inMetres(text, metres.value);

const thingsInFeet = (): readonly Facts[] => lastAnswer.value?.scene.onTheWay ?? [];

/** What is true of a creature in this fall only. */
export function partInFall(id: string): Facts {
  const { parts, advice } = setup.value;
  return withNames(withDistances({ ...parts[id], ...advice[id] }, thingsInFeet()));
}

/** The facts with one value changed. The name of a helper is looked up here, once, and is an id from then on. */
export function withFact(facts: Facts, keys: Keys, value: unknown): Facts {
  const key = keys.at(-1);
  const isHelper = key === 'by' || (key === 'name' && ['allies', 'landsOn'].includes(keys[0] as string));
  // Of two namesakes, it is the one who falls, and then the stranger, who came with this scene.
  const id = isHelper ? called(value, [...rows.peek(), ...creatures.peek().toReversed()])?.id : undefined;
  const named = withValue(facts, keys, key === 'by' ? (id ?? value) : id ? undefined : value);
  return isHelper && key === 'name' ? withValue(named, keys.with(-1, 'id'), id) : named;
}

/** Names the field, if the value is one that is typed. Adding or removing a whole item is a step of its own. */
export function fieldOf(owner: string, keys: Keys, facts: Facts, value: unknown): string | undefined {
  const before = keys.reduce<unknown>((holder, key) => (holder as Facts | undefined)?.[key], facts);
  const isTyped = [before, value].every((each) => ['string', 'number', 'undefined'].includes(typeof each));
  return isTyped ? [owner, ...keys].join('.') : undefined;
}

function withEachPart(change: (part: Facts) => Facts): Pick<Setup, 'parts' | 'advice'> {
  const { parts, advice } = setup.peek();
  return { parts: mapEach(parts, change), advice: mapEach(advice, change) };
}

function withHandholdIds(part: Facts): Facts {
  if (!Array.isArray(part.handholds)) return part;
  const holds = thingsInFeet().filter(({ kind }) => kind === 'handhold');
  const idOf = (tried: unknown): unknown => {
    const hold = holds.find(({ after }) => after === tried);
    return hold ? { id: hold.id } : tried;
  };
  return { ...part, handholds: part.handholds.map(idOf) };
}

export function changeWorld(keys: Keys, value: unknown): void {
  // This is no part of the step, since the distances are known only before the first key is typed.
  if (keys[0] === 'onTheWay') setup.value = { ...setup.peek(), ...withEachPart(withHandholdIds) };
  const edit = (): void => {
    // A faller's own intent would win over the one that was just picked.
    if (keys[0] === 'intent') changeSetup({ ...withEachPart((part) => omit(part, 'intent')), advice: {} });
    // A height that is typed is no longer a question about heights.
    if (keys[0] === 'height' && setup.peek().asked?.question === 'safeHeight') changeSetup({ asked: undefined });
    changeSetup({ world: withPlaceIds(withFact(setup.peek().world, keys, value)) });
  };
  change('the change to the fall', edit, { field: fieldOf('world', keys, setup.peek().world, value) });
}

/** Within a change. `ids` are creatures', or members' for all their creatures. Blank strangers give way to them. */
export function tick(ids: readonly string[], falls: boolean): void {
  const isMeant = (row: Row): boolean => ids.includes(row.id) || ids.includes(row.memberId);
  const blanks = creatures.peek().filter((row) => falls && isBlank(row) && !isMeant(row));
  const others = rows.peek().flatMap((row) => (isMeant(row) || row.id === setup.peek().standIn ? [] : row.id));
  const strangers = setup.peek().strangers.filter(({ id }) => !blanks.some((row) => row.id === id));
  changeSetup({ falling: falls ? [...others, ...ids] : others, strangers });
}

export function clearScene(): void {
  change('starting afresh', () => {
    startAfresh();
    return 'Started afresh.';
  });
}

export function setFalling(who: string | readonly string[], falls: boolean): void {
  change('the change of who falls', () => tick([who].flat(), falls));
}

/** Takes an option of the advice for this fall. With no choice, it takes the faller's choices back. */
export function takeOption(id: string, choice?: object): void {
  change('the choice', () => {
    const { parts, advice } = setup.peek();
    changeSetup({
      parts: { ...parts, [id]: omit(parts[id] ?? {}, ...CHOICE_KEYS) },
      advice: withValue(advice, [id], choice),
    });
  });
}

/** The fallers who follow some advice, with what they have chosen. */
export const taken = computed(() =>
  rows.value
    .filter(({ id }) => setup.value.advice[id])
    .map(({ id, name }) => ({ id, name, choice: pick(partInFall(id), (key) => CHOICE_KEYS.includes(key)) })),
);

export function followsOption(id: string, choice: object): boolean {
  return taken.value.some((each) => each.id === id && agree(each.choice, withDistances({ ...choice })));
}
