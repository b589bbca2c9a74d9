import { batch } from '@preact/signals';
import { editMember, PlummetError, type RulesInput } from '../../index.ts';
import { type LineReading, readLine } from '../../line/index.ts';
import { scene, understood } from './answer.ts';
import { newId } from './device.ts';
import { type Draft, pick } from './draft.ts';
import { creatures, isHealthKey, type Row, rowCalled, rows } from './fallers.ts';
import { undoEntry } from './hit-points.ts';
import { guests, HOMES, type Home, record, saved, withOnly } from './party.ts';
import { placeScene } from './place-scene.ts';
import { currentSession, restoreSession } from './session.ts';
import { chooseRules, world } from './world.ts';

/** Sets up the fall that a line tells of. If it throws, nothing has changed. */
export function fillFromLine(text: string): void {
  const reading = read(text);
  const { rules, rulings, ...given } = reading.given as Draft;
  const before = currentSession();
  const entryIds: string[] = [];
  batch(() => {
    if (rules !== undefined && rules !== before.world.rules) chooseRules(String(rules));
    const game = { rules: world.peek().rules, rulings: { ...(world.peek().rulings as Draft), ...(rulings as Draft) } };
    const listed = [given.fallers ?? [], given.bystanders ?? []].flat() as Draft[];
    const known = listed.map(({ name }) => rowCalled(name));
    // A line that tells of nobody is about whoever is ticked.
    const ticked = given.fallers ? [] : rows.peek().filter((row) => creatures.peek().includes(row));
    const isNeeded = (id: unknown): boolean => [...known, ...ticked].some((row) => row?.memberId === id);
    const isReplaced = (name: unknown): boolean => listed.some((facts) => facts.name === name && facts.count);
    const staying = withOnly(before.guests, ({ id, name }) => !isReplaced(name) && (Boolean(name) || isNeeded(id)));
    const facts = { ...game, ...given, height: `${given.height} ft` };
    const { session, ids } = placeScene(facts, (_, index) => known[index], staying);
    const falling = given.fallers ? session.lineup.falling : ticked.map(({ id }) => id);
    restoreSession({ ...session, lineup: { ...session.lineup, falling } });
    for (const [index, row] of known.entries())
      if (row && row.id === ids[index]) entryIds.push(setHealth(row, pick(listed[index] as Draft, isHealthKey)));
  });
  const undo = async (): Promise<void> => {
    for (const id of entryIds.toReversed()) await undoEntry(id);
    restoreSession(before);
  };
  understood.value = { text: reading.understood, scene: scene.peek(), undo };
}

/** "Everyone" is the party. Guests are offered to the reader only if the line makes no sense without them. */
function read(text: string): LineReading {
  const { rules, rulings } = world.peek() as { rules: RulesInput; rulings?: Record<string, string> };
  const readWith = (homes: readonly Home[]): LineReading => {
    const party = homes.flatMap((home) => home.party.peek().fallers).filter(({ name }) => name);
    return readLine(text, { party, rules, rulings });
  };
  try {
    return readWith([saved]);
  } catch (error) {
    if (!(error instanceof PlummetError) || guests.party.peek().fallers.length === 0) throw error;
    return readWith(HOMES);
  }
}

/** Hit points have one home, so those that a line gives a known creature are set there. It returns the entry's id. */
function setHealth({ home, id }: Row, health: Draft): string {
  const entryId = newId();
  if (Object.keys(health).length > 0) record(home, (party) => editMember(party, id, health), entryId);
  return entryId;
}
