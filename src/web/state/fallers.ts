import { computed, signal } from '@preact/signals';
import { type PartyCreature, partyCreatures } from '../../index.ts';
import { nameKey } from '../../input/names.ts';
import { HEALTH_KEYS } from '../../party/health.ts';
import { newId } from './device.ts';
import { ALL_INPUTS, type Draft, pick } from './draft.ts';
import { guests, HOMES, type Home } from './party.ts';
import { world } from './world.ts';

/** One creature on the page. */
export interface Row extends Pick<PartyCreature, 'name' | 'number'> {
  readonly id: string;
  /** The same as `id`, unless it is one of several with one sheet. */
  readonly memberId: string;
  readonly home: Home;
  readonly sheet: Draft;
  readonly health?: PartyCreature['health'];
}

/** Who falls, and how. It holds no hit points. */
export interface Lineup {
  /** Ids of rows, or of members for all their rows. */
  readonly falling: readonly string[];
  /** By such an id: what is true of this fall only, such as a rope or a choice. It wins over the sheet. */
  readonly roles: Readonly<Record<string, Draft>>;
  /** By such an id: the advice that was taken, in its own words. */
  readonly advice: Readonly<Record<string, string>>;
  /** The id of the blank row that stands in while nobody falls. */
  readonly standIn: string;
  /** A stand-in that has been typed into. It joins the party once it has a name. */
  readonly recruit?: string | undefined;
}

export const CHOICE_KEYS = ALL_INPUTS.faller.filter(({ isChoice }) => isChoice).map(({ key }) => key);
export const ROLE_KEYS = [...CHOICE_KEYS, 'height', 'rope', 'allies', 'landsOn'];

export function isHealthKey(key: string): boolean {
  return (HEALTH_KEYS as readonly string[]).includes(key);
}

export function freshLineup(): Lineup {
  return { falling: [], roles: {}, advice: {}, standIn: newId() };
}

export const lineup = signal(freshLineup());

/** The members, then the guests. */
export const creatures = computed((): Row[] =>
  HOMES.flatMap((home) => {
    const { fallers } = home.party.value;
    return partyCreatures(fallers).map(({ who, member, faller, name, number, health }) => {
      return { id: who, memberId: fallers[member]?.id as string, home, sheet: faller, name, number, health };
    });
  }),
);

/** Those who fall, in the order of the scene. */
export const rows = computed((): Row[] => {
  const { falling, standIn } = lineup.value;
  const found = falling.flatMap((id) => creatures.value.filter((row) => row.id === id || row.memberId === id));
  return found.length > 0
    ? [...new Set(found)]
    : [{ id: standIn, memberId: standIn, home: guests, sheet: {}, name: '' }];
});

function roleOf({ id, memberId }: Row): Draft {
  const { roles } = lineup.value;
  return { ...roles[memberId], ...roles[id] };
}

export function factsOf(row: Row): Draft {
  return { ...row.sheet, ...roleOf(row) };
}

/** With their numbers as they now are. */
export const fallers = computed(() => rows.value.map(factsOf));

/** Everyone who can be picked to help, or to be landed on. */
export const creatureNames = computed(() => [...new Set(creatures.value.map(({ name }) => name).filter(Boolean))]);

/** Where a name is used twice, it stands for the one who falls, and then for a guest, who came with this scene. */
export function rowCalled(name: unknown): Row | undefined {
  const wanted = nameKey(String(name ?? ''));
  const isCalled = (row: Row): boolean => row.name !== '' && nameKey(row.name) === wanted;
  return rows.value.find(isCalled) ?? creatures.value.findLast(isCalled);
}

/** The other creatures that these fallers, or the checks, name. */
function helpersOf(falling: readonly Row[]): Row[] {
  const { checks, rules } = world.value as { checks?: Draft[]; rules?: { checks?: Draft[] } };
  const names = falling.map(factsOf).flatMap(({ allies = [], landsOn, spell }) => {
    const named = [...(allies as Draft[]), landsOn as Draft | undefined];
    return [...named.map((other) => other?.name), (spell as Draft | undefined)?.by];
  });
  const rollers = [checks, rules?.checks].flat().map((check) => check?.by);
  const helpers = new Set([...new Set([...names, ...rollers])].map(rowCalled));
  return [...helpers].filter((row): row is Row => row !== undefined && !falling.includes(row));
}

/** A scene, with the id of each of its fallers and then of each of its bystanders. */
export interface Cast {
  readonly scene: Draft;
  readonly ids: readonly string[];
}

/** Only those who are named stand by, so that a slip in another's sheet stops nothing, and a link tells no more. */
function castOf(falling: readonly Row[]): Cast {
  const standing = helpersOf(falling).filter((row) => !rows.value.includes(row));
  const bystanders = standing.map((row) => pick(factsOf(row), (key) => !ROLE_KEYS.includes(key)));
  return {
    scene: { ...world.value, fallers: falling.map(factsOf), ...(standing.length > 0 && { bystanders }) },
    ids: [...falling, ...standing].map(({ id }) => id),
  };
}

export const cast = computed(() => castOf(rows.value));

/** The scene for a question about one faller. That one comes first, before any who fall with it and help it. */
export function sceneOf(id: string): Draft {
  const row = rows.value.find((candidate) => candidate.id === id) ?? (rows.value[0] as Row);
  return castOf([row, ...helpersOf([row]).filter((helper) => rows.value.includes(helper))]).scene;
}
