import { batch } from '@preact/signals';
import { editMember, type Keys, removeMember } from '../../index.ts';
import { isEmpty } from '../../input/raw.ts';
import { newId } from './device.ts';
import { type Draft, withValue } from './draft.ts';
import { leaveAppliedFall } from './fall.ts';
import { CHOICE_KEYS, creatures, lineup, ROLE_KEYS } from './fallers.ts';
import { recordAloud } from './hit-points.ts';
import { confirm } from './messages.ts';
import { guests, type Home, inTurn, record, saved, withMembers, withOnly } from './party.ts';
import { changeLineup, memberIn, setFalling, setRole, sheetOf, typing } from './roster.ts';

function homeOf(id: string): Home | undefined {
  return creatures.peek().find((row) => row.id === id || row.memberId === id)?.home;
}

/** Sets one fact of a creature: on its sheet, or for this fall only if that is all it is true of. */
export function changeFact(id: string, keys: Keys, value: unknown): void {
  batch(() => {
    leaveAppliedFall();
    if (id === lineup.peek().standIn) recruit(id);
    const key = String(keys[0]);
    const [sheet, role = {}] = [sheetOf(id), lineup.peek().roles[id]];
    const fact = withValue({ ...sheet, ...role }, keys, value)[key];
    const isOthersSpell = key === 'spell' && !isEmpty((fact as Draft | undefined)?.by);
    const isRole = key in role || isOthersSpell || (ROLE_KEYS.includes(key) && !(key in sheet));
    if (isRole) setRole(id, withValue(role, [key], fact), CHOICE_KEYS.includes(key) ? '' : undefined);
    if (!isRole) changeSheet(id, key, fact);
    else if (isOthersSpell && !(key in role)) changeSheet(id, key, undefined);
    if (key === 'name' && id === lineup.peek().recruit) keepInParty(id);
  });
}

function recruit(id: string): void {
  guests.update((party) => withMembers(party, [{ id }, ...party.fallers]));
  changeLineup({ falling: [id], recruit: id, standIn: newId() });
}

function changeSheet(id: string, key: string, value: unknown): void {
  const home = homeOf(id);
  if (!home) return;
  const before = typing.peek();
  const entryId = before?.id === id && before.key === key ? before.entryId : newId();
  typing.value = { id, key, entryId };
  // A guest's row is often typed over for another creature, so only a maximum that it states is kept.
  const hasNoMaximum = key === 'hp' && home === guests && !('maxHp' in sheetOf(id));
  const values = { ...(hasNoMaximum && { maxHp: undefined }), [key]: value };
  record(home, (party) => editMember(party, id, values, { id: entryId }));
}

/** Adds a blank row that falls. */
export function addFaller(home: Home): void {
  const id = newId();
  batch(() => {
    home.update((party) => withMembers(party, [...party.fallers, { id }]));
    setFalling(id, true);
  });
}

/** Moves a guest into the saved party. */
export function keepInParty(id: string): void {
  const guest = memberIn(guests, id);
  if (!guest) return;
  batch(() => {
    saved.update((party) => withMembers(party, [...party.fallers, guest]));
    guests.update((party) => withOnly(party, (other) => other !== guest));
    if (id === lineup.peek().recruit) changeLineup({ recruit: undefined });
  });
  confirm('Saved in the party on this device.');
}

export function removeFaller(id: string): Promise<void> {
  return inTurn(() => {
    const home = homeOf(id);
    if (home) recordAloud(home, (party) => removeMember(party, id));
  });
}
