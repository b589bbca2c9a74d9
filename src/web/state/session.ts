import { batch, effect } from '@preact/signals';
import type { Keys, Party } from '../../index.ts';
import { isGroup } from '../../input/raw.ts';
import { followScene } from './answer.ts';
import { newId } from './device.ts';
import { type Draft, withEachPlace, withValue } from './draft.ts';
import { type Fall, fall, followLog, previousFall, startFall } from './fall.ts';
import { type Lineup, lineup } from './fallers.ts';
import { guests } from './party.ts';
import { takeOption } from './roster.ts';
import { visitingRules, world } from './world.ts';

/** All that one tab knows beyond what is saved on the device. */
export interface Session {
  readonly world: Draft;
  readonly guests: Party;
  readonly lineup: Lineup;
  readonly fall: Fall;
  readonly previousFall?: Fall | undefined;
}

export function currentSession(): Session {
  return {
    world: world.value,
    guests: guests.party.value,
    lineup: lineup.value,
    fall: fall.value,
    previousFall: previousFall.value,
  };
}

/** Nothing that is saved on the device changes. */
export function restoreSession(session: Session): void {
  batch(() => {
    if (isGroup(session.world.rules)) visitingRules.value = session.world.rules;
    world.value = session.world;
    guests.update(() => session.guests);
    lineup.value = session.lineup;
    startFall(session.fall);
    if (session.previousFall) previousFall.value = session.previousFall;
  });
}

/** A roll follows its handhold or check by this id, and so is never used for another that takes its place. */
export function withIds(scene: Draft): Draft {
  return withEachPlace(scene, (place) => (place.id ? place : { ...place, id: newId() }));
}

/** Starts the effects that keep the answer and the stage of the fall true. */
export function followSession(): void {
  effect(() => {
    world.value = withIds(world.value);
  });
  followLog();
  followScene();
}

export function changeWorld(keys: Keys, value: unknown): void {
  batch(() => {
    // An intent from the advice would win over the one that was just picked.
    if (keys[0] === 'intent') for (const id of Object.keys(lineup.peek().advice)) takeOption(id);
    world.value = withValue(world.peek(), keys, value);
  });
}
