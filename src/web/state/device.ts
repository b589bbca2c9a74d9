import { computed, signal } from '@preact/signals';
import { type HouseRuleInput, houseRule, type Party, readParty } from '../../index.ts';
import { ALL_INPUTS, type Draft, fits } from './draft.ts';
import { LocalStore } from './local-store.ts';
import { warnOf } from './messages.ts';

/** By name. */
export const houseRules = new LocalStore<Draft>('house-rule', 'house rule', (data) =>
  Boolean(houseRule(data as HouseRuleInput)),
);

/** By the id of the rules. */
export const savedRulings = new LocalStore<Draft>('rulings', 'set of rulings', fits);

export const settings = new LocalStore<string>('setting', 'setting', (value) => typeof value === 'string');

/** The members and their log are one record, so that no tab ever sees one without the other. */
export const parties = new LocalStore<Party>('party', 'party', (value) =>
  readParty(value).fallers.every((member) => member.id && fits(member, ALL_INPUTS.faller)),
);

/** Version 0.1.0 kept each member in a record of its own. */
export const separateMembers = new LocalStore<Draft>('member', 'party member', (sheet) =>
  fits(sheet, ALL_INPUTS.faller),
);

const NOBODY: Party = { fallers: [] };

/** Whoever can be wounded, heroes and monsters alike. */
export const party = computed(() => parties.records.value.get('main') ?? NOBODY);

/** The oldest entry first. */
export const log = computed(() => party.value.log ?? []);

/** It returns whether the device stored the change. */
export function updateParty(change: (party: Party) => Party): boolean {
  return parties.update('main', (stored = NOBODY) => change(stored));
}

/** A browser passes a write on to its other tabs a moment later, so the next of them must wait that long. */
const HAND_OVER_MS = 100;

const turnsAwaited = signal(0);

export const isSaving = computed(() => turnsAwaited.value > 0);

/** Runs `work` on the party as it is stored now, while no other tab can do the same. A refusal is shown. */
export function inTurn(work: () => unknown): Promise<void> {
  turnsAwaited.value++;
  return new Promise((resolve) => {
    const takeTurn = async (): Promise<void> => {
      try {
        parties.refresh();
        await work();
      } catch (error) {
        warnOf(error);
      }
      turnsAwaited.value--;
      resolve();
      await new Promise((handOver) => setTimeout(handOver, HAND_OVER_MS));
    };
    // Plain HTTP from another machine has no locks, and a browser that blocks storage refuses them.
    navigator.locks ? navigator.locks.request('plummet.party', takeTurn).catch(takeTurn) : takeTurn();
  });
}

let lastTime = 0;

/** Ids sort in the order in which they were made. */
export function newId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return lastTime.toString(36) + Math.random().toString(36).slice(2, 6);
}
