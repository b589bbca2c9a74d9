import { computed, signal } from '@preact/signals';
import { type HouseRuleInput, houseRule, type Party, readParty } from '../../index.ts';
import { ALL_INPUTS, type Facts, fits } from './facts.ts';
import { localStore } from './local-store.ts';
import { warnOf } from './messages.ts';

/** By name. */
export const houseRules = localStore<Facts>('house-rule', 'house rule', (data) => houseRule(data as HouseRuleInput));

/** By the id of the rules. */
export const savedRulings = localStore<Facts>('rulings', 'set of rulings', fits);

export const settings = localStore<string>('setting', 'setting', (value) => typeof value === 'string');

/** The members and their log are one record, so that no tab ever sees one without the other. */
export const parties = localStore<Party>('party', 'party', (value) =>
  readParty(value).fallers.every((member) => member.id && fits(member, ALL_INPUTS.faller)),
);

/** Version 0.1.0 kept each member in a record of its own. */
export const separateMembers = localStore<Facts>('member', 'party member', (sheet) => fits(sheet, ALL_INPUTS.faller));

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

const awaited = signal(0);
let last: Promise<unknown> = Promise.resolve();

export const isWorking = computed(() => awaited.value > 0);

/** Taps come faster than answers, so each piece of work waits for the one before. A refusal is shown. */
export function inOrder<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  awaited.value++;
  const done = last.then(work).catch((error) => void warnOf(error));
  last = done.then(() => awaited.value--);
  return done;
}

/** As `inOrder`, on the party as it is stored now, while no other tab can do the same. */
export function inTurn(work: () => void | Promise<void>): Promise<void> {
  const takeTurn = (finish: (done: Promise<void>) => void): void => {
    const hold = async (): Promise<void> => {
      const done = Promise.resolve(parties.refresh()).then(work);
      finish(done);
      await Promise.allSettled([done]);
      await new Promise((handOver) => setTimeout(handOver, HAND_OVER_MS));
    };
    // Plain HTTP from another machine has no locks, and a browser that blocks storage refuses them.
    navigator.locks ? navigator.locks.request('plummet.party', hold).catch(hold) : hold();
  };
  return inOrder(() => new Promise<void>(takeTurn));
}

let lastTime = 0;

/** Ids sort in the order in which they were made. */
export function newId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return lastTime.toString(36) + Math.random().toString(36).slice(2, 6);
}
