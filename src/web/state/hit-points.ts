import { batch } from '@preact/signals';
import { applyFall, editMember, heal, type Party, type PartyUpdate, type RollResult, undo } from '../../index.ts';
import { feet } from '../../text/words.ts';
import { currentAnswer, hasDamageToApply, type Shown, shown } from './answer.ts';
import { newId } from './device.ts';
import { type Draft, pick, tidy, withValue } from './draft.ts';
import { type Applied, entryIdFor, fall, previousFall, startFall } from './fall.ts';
import { cast, creatures, factsOf, isHealthKey, lineup, type Row, rowCalled, rows } from './fallers.ts';
import { confirm, warn } from './messages.ts';
import { guests, HOMES, type Home, inTurn, isLogged, log, record, saved, withMembers } from './party.ts';
import { world } from './world.ts';

/** Takes the damage on the screen off everyone in the fall, as one entry in the log. */
export function applyDamage(seen = shown.peek()): Promise<void> {
  return inTurn(async () => {
    if (fall.peek() === seen?.fall && !seen.fall.applied) for (const row of rows.peek()) listCreatureBelow(row);
    const now = await currentAnswer();
    if (now.fall !== seen?.fall || now.fall.applied) return;
    if (!now.result || damageIn(now) !== damageIn(seen)) {
      return warn('The fall changed as you pressed Apply, so nothing was applied. Check the answer, and press again.');
    }
    const { roll, scene } = now.result;
    if (!hasDamageToApply(roll)) return;
    const entryId = entryIdFor(now.fall);
    batch(() => {
      const before = cast.peek();
      logFall(roll, now.ids, entryId, `${feet(scene.height)} onto ${scene.onto ?? 'earth'}`);
      fall.value = { ...now.fall, applied: { entryId, cast: before, lineup: lineup.peek(), after: cast.peek().scene } };
    });
  });
}

/** Hit points that were typed beside the creature that is landed on move to a row, where they can be taken off. */
function listCreatureBelow(faller: Row): void {
  const below: Draft = { name: 'the creature below', ...tidy(factsOf(faller).landsOn as Draft) };
  const health = pick(below, isHealthKey);
  if (Object.keys(health).length === 0) return;
  const known = rowCalled(below.name);
  if (known) record(known.home, (party) => editMember(party, known.id, health));
  else guests.update((party) => withMembers(party, [...party.fallers, { ...below, id: newId() }]));
  const named = pick(below, (key) => (known ? !isHealthKey(key) : key === 'name'));
  lineup.value = withValue(lineup.peek(), ['roles', faller.id, 'landsOn'], named);
}

function damageIn({ result, ids }: Shown): string {
  const { status, fallers = [] } = result?.roll ?? {};
  return [
    status,
    fallers.map(({ lethal, nonlethal, landedOn }, index) => [ids[index], lethal, nonlethal, landedOn?.damage]),
  ].join();
}

function logFall(roll: RollResult, ids: readonly string[], id: string, title: string): void {
  const fallen = roll.fallers.map((_, index) => creatures.peek().find((row) => row.id === ids[index]));
  const below = roll.fallers.map(({ landedOn }) => rowCalled(landedOn?.name));
  for (const home of HOMES) {
    const isHere = (row: Row | undefined): row is Row => row?.home === home && row.health?.hp !== undefined;
    if (![...fallen, ...below].some(isHere)) continue;
    const who = fallen.map((row) => (isHere(row) ? row.id : undefined));
    const fallers = roll.fallers.map((each, index) => (isHere(below[index]) ? each : { ...each, landedOn: undefined }));
    record(home, (party) => applyFall(party, { ...roll, fallers }, { id, who, title }));
  }
}

/** With no id it heals the whole party, and with no amount fully. */
export function healCreatures(id: string | undefined, amount: string | undefined): Promise<void> {
  return inTurn(() => {
    const home = creatures.peek().find((row) => row.id === id)?.home ?? saved;
    recordAloud(home, (party) => heal(party, { who: id, amount }));
  });
}

/** Does something through the log, and says so with a button that takes it back. */
export function recordAloud(home: Home, act: (party: Party) => PartyUpdate): void {
  const entryId = newId();
  const text = record(home, act, entryId);
  confirm(text, isLogged(entryId) ? () => undoEntry(entryId) : undefined);
}

/** Takes back the entry that was on the screen, and so only while it is still the latest. */
export function undoEntry(id: string): Promise<void> {
  return inTurn(() => {
    if (!isLogged(id)) return;
    if (log.peek()[0]?.id !== id) return warn('Something else has been done since. Undo that first, in the Log.');
    const homes = HOMES.filter(({ party }) => party.peek().log?.at(-1)?.id === id);
    const text = homes.map((home) => record(home, undo)).join('\n');
    const canReopen = previousFall.peek()?.applied?.entryId === id;
    confirm(text, canReopen ? reopenPreviousFall : undefined, 'Reopen that fall');
  });
}

/** Brings back the scene and the rolls of a fall that was undone after the next had been set up. */
function reopenPreviousFall(): void {
  const { applied, ...rolled } = previousFall.peek() ?? fall.peek();
  const { fallers: _fallers, bystanders: _bystanders, ...facts } = (applied as Applied).cast.scene;
  batch(() => {
    world.value = facts;
    lineup.value = { ...(applied as Applied).lineup, standIn: newId() };
    startFall(rolled);
  });
}
