// What is done to sheets by hand.
import type { Keys } from '../../index.ts';
import { addMembers, editMember, isHealthKey, removeMember, removeMonsters } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import type { Shown } from './answer.ts';
import { affectedIn } from './apply.ts';
import { newId, party } from './device.ts';
import { type Facts, type Other, omit, pick, withValue } from './facts.ts';
import { called, rows, rowsWith } from './fallers.ts';
import { change, changeInTurn, lastStep, record } from './history.ts';
import { changeSetup, PART_KEYS, setup } from './session.ts';
import { fieldOf, tick, withFact } from './world.ts';

const strangerWith = (id: string): Facts | undefined => setup.value.strangers.find((each) => each.id === id);
const memberWith = (id: string): Facts | undefined => party.value.fallers.find((each) => each.id === id);

/** The sheet of a member or a stranger, or of one of the several creatures that share it. */
export function sheetOf(id: string): Facts {
  return omit(memberWith(id) ?? strangerWith(id) ?? rowsWith(id)[0]?.faller ?? {}, 'id', 'wounds');
}

/** The other member that has this name. */
function namesakeOf(id: string, name: unknown): Facts | undefined {
  const others = party.peek().fallers.filter((member) => member.id !== id);
  return called(name, others);
}

/** Sets one fact of a creature: on its sheet, or in its part if it is true of this fall only. */
export function changeFact(id: string, keys: Keys, value: unknown): void {
  const key = String(keys[0]);
  const edit = (): void => {
    if (id === setup.peek().standIn) addBlank({});
    const { parts, advice } = setup.peek();
    const [sheet, part] = [sheetOf(id), { ...parts[id], ...advice[id] }];
    const fact = withFact({ ...sheet, ...part }, keys, value)[key];
    const isOthersSpell = key === 'spell' && (fact as Facts | undefined)?.by !== undefined;
    const isPart = (key in part && !isHealthKey(key)) || isOthersSpell || (PART_KEYS.includes(key) && !(key in sheet));
    const kept = pick(parts[id] ?? {}, (other) => !(isHealthKey(key) && isHealthKey(other)));
    changeSetup({
      parts: { ...parts, [id]: withValue(kept, [key], isPart ? fact : undefined) },
      advice: advice[id] ? withValue(advice, [id, key], undefined) : advice,
    });
    if (!isPart) changeSheet(id, key, withValue(sheet, keys, value)[key]);
  };
  const facts = { ...sheetOf(id), ...setup.peek().parts[id] };
  change('the change to the sheet', edit, { field: fieldOf(id, keys, facts, value) });
}

function changeSheet(id: string, key: string, value: unknown): void {
  if (key === 'hp' && memberWith(id) && rowsWith(id).length > 1) {
    // Several have hit points of their own, so the number on their sheet is a maximum, and their wounds stay.
    if (Number.isInteger(Number(value)) && Number(value) > 0)
      record((party, options) =>
        addMembers(party, [{ ...omit(sheetOf(id), 'maxHp'), id, hp: Number(value) }], options),
      );
    return;
  }
  if (!rowsWith(id)[0]?.isStranger)
    return void record((party, options) => editMember(party, id, { [key]: value }, options));
  const { strangers } = setup.peek();
  const gainsName = key === 'name' && value && !sheetOf(id).name;
  changeSetup({ strangers: strangers.map((each) => (each.id === id ? withValue(each, [key], value) : each)) });
  if (gainsName && !namesakeOf(id, value)) join([id]);
}

/**
 * Call it when the typing of a name is over. A blank row that was given a member's name stands for that member, and
 * nobody else can take the name.
 */
export function finishName(id: string): void {
  const [field, { name }] = [`${id}.name`, sheetOf(id)];
  const namesake = lastStep.peek()?.field === field && namesakeOf(id, name);
  if (!namesake) return;
  const settle = (): string | undefined => {
    if (memberWith(id)) return `There is a ${namesake.name} in the party already, so the name stays as it was.`;
    dropStrangers([id]);
    tick([namesake.id as string], true);
    return undefined;
  };
  change('the change of who falls', settle, { field });
}

/** The stand-in becomes a stranger with a row of its own. */
function addBlank(sheet: Facts): void {
  const { strangers, byHand, falling, standIn: id } = setup.peek();
  const added = { strangers: [...strangers, { ...sheet, id }], byHand: [...byHand, id], falling: [...falling, id] };
  changeSetup({ ...added, standIn: newId() });
}

/** Adds a blank row that falls. It joins the party once it has a name. */
export function addFaller(isMonster: boolean): void {
  change('the new row', () => addBlank(isMonster ? { npc: true } : {}));
}

function dropStrangers(ids: readonly unknown[]): void {
  changeSetup({ strangers: setup.peek().strangers.filter(({ id }) => !ids.includes(id)) });
}

/** Within a change. Strangers keep their ids in the party, and so their parts and their rolls. */
function join(ids: readonly string[], facts: Facts = {}): string {
  const sheets = ids.map((id, index): Facts => {
    const sheet = { name: `Stranger ${party.peek().fallers.length + index + 1}`, ...strangerWith(id), ...facts };
    if (namesakeOf(id, sheet.name)) refuse([], `There is a ${sheet.name} in the party already. Rename this one.`);
    return sheet;
  });
  dropStrangers(ids);
  return record((party, options) => addMembers(party, sheets, options)).text;
}

export function addStranger(id: string, isMonster: boolean): Promise<void> {
  return changeInTurn('adding to the party', () => join([id], { npc: isMonster || undefined }));
}

/** Adds the strangers whom this roll would wound, as monsters, so that it can be applied to them. */
export function addStrangers(answer: Shown): Promise<void> {
  const wounded = affectedIn(answer).flatMap(({ id, isMember, canSave }) => (canSave && !isMember ? rowsWith(id) : []));
  const add = (): string =>
    join([...new Set([...wounded.map((row) => row.memberId), ...giveRowsBelow()])], { npc: true });
  return changeInTurn('adding to the party', add);
}

/** Within a change. Each creature that was typed in beside "Lands on" becomes a stranger, whose id it returns. */
function giveRowsBelow(): string[] {
  return rows.peek().flatMap(({ id, memberId, faller }) => {
    const { parts, strangers } = setup.peek();
    const owner = parts[id]?.landsOn ? id : memberId;
    const below = (parts[owner]?.landsOn ?? faller.landsOn) as Other | undefined;
    if (below?.hp === undefined || rowsWith(below.id).length > 0) return [];
    const sheet = { id: newId(), ...below, ...called(below.name, strangers) };
    changeSetup({
      parts: withValue(parts, [owner, 'landsOn'], { id: sheet.id }),
      strangers: [...strangers.filter((other) => other.id !== sheet.id), sheet],
    });
    return sheet.id as string;
  });
}

/** Within a change. One who is in the party already gets the new sheet, unless it is a monster and `reinforce` is set. */
export function addSheets(sheets: readonly Facts[], reinforce: boolean): { text: string; ids: readonly string[] } {
  const added = sheets.map((sheet) => ({ ...sheet, id: newId() }));
  return record((party, options) => addMembers(party, added, { ...options, reinforce }));
}

/** Adds characters that were read, and lets them fall in place of any strangers of their names. */
export function addCharacters(characters: readonly Facts[]): Promise<void> {
  return changeInTurn('adding to the party', () => {
    const { text, ids } = addSheets(characters, true);
    dropStrangers(characters.map(({ name }) => called(name, setup.peek().strangers)?.id));
    tick(ids, true);
    return text;
  });
}

export function removeFaller(id: string): Promise<void> {
  return changeInTurn('the removal', () => {
    dropStrangers([id]);
    return memberWith(id) && record((party, options) => removeMember(party, id, options)).text;
  });
}

export function clearMonsters(): Promise<void> {
  return changeInTurn('clearing the monsters', () => record(removeMonsters).text);
}

/** Forgets all that is said of a creature for this fall only. */
export function clearPart(id: string): void {
  change('forgetting those facts', () => {
    const { parts, advice } = setup.peek();
    changeSetup({ parts: withValue(parts, [id], undefined), advice: withValue(advice, [id], undefined) });
  });
}
