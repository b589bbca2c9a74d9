import { computed, signal } from '@preact/signals';
import { isHealthKey, type KeptRoll, type LineReading, listRulesets } from '../../index.ts';
import { houseRules, log, newId, settings } from './device.ts';
import { ALL_INPUTS, type Facts, mapEach, type Other, pick, withEachPlace } from './facts.ts';

/** All that is said of the next fall. It holds no member's sheet, and points to creatures by their ids. */
export interface Setup {
  /** The scene without its creatures. With no `rulings` of its own, it follows those that are saved. */
  readonly world: Facts;
  /** Ids of creatures, or of members for all their creatures. */
  readonly falling: readonly string[];
  /** By such an id: what is true of this fall only, such as a rope. It wins over the sheet. */
  readonly parts: Readonly<Record<string, Facts>>;
  /** By such an id: the choices that were taken from the advice. They hold under these rules only. */
  readonly advice: Readonly<Record<string, Facts>>;
  /** The sheets of those who are not in the party. They can be asked about, but not wounded. */
  readonly strangers: readonly Facts[];
  /** The ids of the strangers that were made by hand. Any other goes when the next line is said. */
  readonly byHand: readonly string[];
  /** The id of the blank stranger who stands in while nobody falls. */
  readonly standIn: string;
  /** What a line has asked about this fall. It is a new object each time, so that asking again is noticed. */
  readonly asked?: { readonly question: LineReading['question'] | 'why' } | undefined;
  /** The line that set all this up, for as long as nothing else has changed. */
  readonly line?: { readonly said: string; readonly understood: string } | undefined;
}

/** A fall is set up, then rolled, then applied. */
export interface FallProgress {
  /** The log's entry for this fall has this id, so that no tab can apply the fall again. */
  readonly id: string;
  /** By the id of the faller. Rolls that a correction has left unused stay, in case it is taken back. */
  readonly rolls: Readonly<Record<string, readonly KeptRoll[]>>;
  /** Whether real dice are being asked for. */
  readonly isAsking?: boolean | undefined;
  /** The first faces of a roll of several dice. */
  readonly tapped?: { readonly request: string; readonly faces: readonly number[] } | undefined;
  /** The scene as it was before its damage was applied, of which the answer goes on telling. */
  readonly appliedTo?: Facts | undefined;
}

export const CHOICE_KEYS = ALL_INPUTS.faller.filter(({ isChoice }) => isChoice).map(({ key }) => key);

/** What is true of a creature in one fall, and so has no place on its sheet. */
export const PART_KEYS = [...CHOICE_KEYS, 'height', 'rope', 'allies', 'landsOn'];

export const HOUSE_PREFIX = 'house:';

/** The built-in rulesets and the saved house rules, as they are offered. */
export const savedChoices = computed((): { id: string; label: string; rules: string | Facts }[] => [
  ...listRulesets().map(({ name, title }) => ({ id: name, label: `${name} · ${title}`, rules: name })),
  ...[...houseRules.records.value].map(([name, rules]) => {
    return { id: HOUSE_PREFIX + name, label: `${name} · Your house rule`, rules };
  }),
]);

export function savedRules(id = ''): unknown {
  return (savedChoices.peek().find((choice) => choice.id === id) ?? savedChoices.peek()[0])?.rules;
}

/** A roll follows its handhold or check by this id, and so is never used for another that takes its place. */
export function withPlaceIds(world: Facts): Facts {
  return withEachPlace(world, (place) => (place.id ? place : { ...place, id: newId() }));
}

function freshSetup(): Setup {
  const world = { rules: savedRules(settings.records.peek().get('rules')), height: '40 ft' };
  return { world, falling: [], parts: {}, advice: {}, strangers: [], byHand: [], standIn: newId() };
}

export function freshFall(): FallProgress {
  return { id: newId(), rolls: {} };
}

export const setup = signal(freshSetup());
export const fall = signal(freshFall());

export function startAfresh(said: Partial<Setup> = {}): void {
  setup.value = { ...freshSetup(), ...said };
  fall.value = freshFall();
}

export function changeSetup(changes: Partial<Setup>): void {
  setup.value = { ...setup.peek(), line: undefined, ...changes };
}

/** Version 0.2.0 put a time before the fall's id. */
export const isFallLogged = computed(() => log.value.some(({ id }) => id?.split(' ').at(-1) === fall.value.id));

/** Sets up the same scene again, for the party as it now is. Rolls, choices and hit points belong to one fall. */
export function startNextFall(): void {
  const lasts = (key: string): boolean => !CHOICE_KEYS.includes(key) && !isHealthKey(key);
  const lasting = (part: Facts): Facts => {
    const below = part.landsOn as Other | undefined;
    return { ...pick(part, lasts), ...(below?.id && { landsOn: pick(below, lasts) }) };
  };
  changeSetup({ parts: mapEach(setup.peek().parts, lasting), advice: {}, asked: undefined });
  fall.value = freshFall();
}
