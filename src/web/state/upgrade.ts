// Reads what earlier versions have stored. It is fetched only where there is some.
import { DAMAGED_LINK } from '../../files/link.ts';
import { type KeptRoll, type Member, type Party, parseDice, readParty } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { listed } from '../../text/words.ts';
import { queue, toKeep } from './answer.ts';
import { party, separateMembers, updateParty } from './device.ts';
import type { Facts } from './facts.ts';
import { called } from './fallers.ts';
import { warn } from './messages.ts';
import { withRulings } from './rules.ts';
import { changeSetup, type FallProgress, fall, withPlaceIds } from './session.ts';

/** As many as a party may have. */
const MAX_LOG_ENTRIES = 100;

const isNew = ({ id }: Facts): boolean => !party.peek().fallers.some((member) => member.id === id);

/** Version 0.1.0 kept each member in a record of its own. */
export function adoptSeparateMembers(): void {
  const members = [...separateMembers.records.peek()].map(([id, facts]) => ({ ...facts, id }));
  const isStored = updateParty((known) =>
    readParty({ ...known, fallers: [...known.fallers, ...members.filter(isNew)] }),
  );
  if (isStored) for (const { id } of members) separateMembers.update(id, () => undefined);
}

/** Reads a link of format 1, whose dice are one list in the order in which they were asked for. */
export async function fromFirstFormat(
  given: Facts,
  { dice: typed, mode }: Facts,
): Promise<{ scene: Facts; rolls?: KeptRoll[][]; isAsking?: boolean }> {
  if (typeof typed !== 'string' || !['ready', 'auto', 'ask'].includes(mode as string)) refuse([], DAMAGED_LINK);
  const [scene, dice] = [withPlaceIds(given), parseDice(typed)];
  if (dice.length === 0) return { scene, isAsking: mode === 'ask' };
  const { result } = await queue.run('replayFirstFormat', [scene, dice, mode === 'auto']);
  if (result) return { scene, rolls: result.fallers.map(({ rolls }) => rolls.map(toKeep)), isAsking: !!result.next };
  warn('A rule of this fall has been corrected since the link was made, so its rolls are asked for again.');
  return { scene };
}

/** Version 0.2.0 listed the ids beside the scene: those of the fallers, and then those of the bystanders. */
export function withCreatureIds(scene: Facts, ids: readonly string[]): Facts {
  const left = [...ids];
  const withIds = (list: unknown = []): Facts[] => (list as Facts[]).map((each) => ({ id: left.shift(), ...each }));
  return { ...scene, fallers: withIds(scene.fallers), bystanders: withIds(scene.bystanders) };
}

/** A tab of version 0.2.0, whose guests were a second party with a log of its own. */
interface SessionWithGuests {
  readonly world: Facts;
  readonly guests: Party;
  readonly lineup: { falling: string[]; roles: Record<string, Facts>; standIn: string };
  readonly fall: FallProgress & { applied?: { cast: { scene: Facts; ids: string[] } } };
}

/** Guests with names of their own join the party as monsters, with their wounds and their log. The rest are strangers. */
export function restoreGuests({ world, guests, lineup, fall: { applied, ...rolled } }: SessionWithGuests): void {
  const unknown = guests.fallers.filter(isNew);
  const joining = unknown.filter(({ name }) => name && !called(name, party.peek().fallers));
  if (joining.length > 0) updateParty((known) => withGuests(known, joining, guests.log));
  const strangers = unknown.filter(isNew);
  const byHand = strangers.flatMap(({ id, name }) => (name ? [] : String(id)));
  const { falling, roles: parts, standIn } = lineup;
  changeSetup({ world: withRulings(world, world.rulings as Facts), falling, parts, standIn, strangers, byHand });
  fall.value = { ...rolled, appliedTo: applied && withCreatureIds(applied.cast.scene, applied.cast.ids) };
  const names = listed(joining.map(({ name }) => String(name)));
  if (names) warn(`Whoever can be wounded is now kept in the party, so ${names} joined it among the monsters.`);
}

function withGuests(known: Party, guests: readonly Member[], theirs: Party['log'] = []): Party {
  const log = [...(known.log ?? []), ...theirs].sort((a, b) => String(a.id).localeCompare(String(b.id)));
  const fallers = [...known.fallers, ...guests.map((guest) => ({ ...guest, npc: true }))];
  return readParty({ fallers, log: log.slice(-MAX_LOG_ENTRIES) });
}
