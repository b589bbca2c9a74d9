import { checkedText, inFile } from '../files/text.ts';
import { printable, refuse, restating } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey } from '../input/names.ts';
import { cleanText } from '../input/values.ts';
import { type Character, type CharacterNotice, checkSheet, type Sheet } from './character.ts';
import { isFoundryDocument, readFoundry } from './foundry.ts';
import { at } from './json.ts';
import { CHARACTER_FILE_BYTES, decoded, OTHER_FORMATS, STARTS_AS_JSON } from './kind.ts';
import { readPathbuilder } from './pathbuilder.ts';
import { readStatBlocks } from './stat-blocks.ts';

export interface Characters {
  fallers: Character[];
  /** What was left out or assumed. Each text starts with the creature's name. */
  notices: CharacterNotice[];
}

const UNNAMED = 'Unnamed creature';
const MAX_NAME_LENGTH = 100;
const DAMAGED = 'This starts as JSON, but it is damaged or cut short. Export it again, and give the whole of it.';

/** Exports that are not read, each with the paths of keys that give it away. */
const OTHER_EXPORTS = [
  ['a D&D Beyond character', ['baseHitPoints', 'data.baseHitPoints', 'character.baseHitPoints']],
  ['a Roll20 character', ['attribs', 'character.attribs']],
  ['a list of monsters from 5etools or Pf2eTools', ['monster.0', 'creature.0']],
  ['a monster from 5etools or Pf2eTools', ['hp.average', 'hp.special', 'abilityMods']],
  ['a monster from Open5e or a like service', ['hit_points', 'results.0.hit_points']],
] as const;

/** Reads pasted stat blocks, a Pathbuilder 2e export or a Foundry dnd5e actor. `file` is named in any error. */
export function readCharacters(contents: string | Uint8Array | ArrayBuffer, file?: string): Characters {
  const given = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  return restating(inFile(file), () => charactersOf(sheetsIn(given)));
}

function sheetsIn(contents: string | Uint8Array): Sheet[] {
  if (typeof contents !== 'string' && !ArrayBuffer.isView(contents))
    refuse([], 'Give the text or the bytes of a file.');
  if (contents.length > CHARACTER_FILE_BYTES) refuse([], 'The file is past the limit of 20 MB.');
  const text = decoded(contents);
  if (text.trim() === '') refuse([], 'There is nothing to read: the text is empty.');
  for (const [start, message] of OTHER_FORMATS) if (start.test(text)) refuse([], message);
  if (!STARTS_AS_JSON.test(text)) return readStatBlocks(checkedText(contents));
  const exported = [parseJson(text.replaceAll('\0', '\ufffd'))].flat();
  if (exported.length === 0) refuse([], 'There is nothing to read: the list is empty.');
  return exported.slice(0, LIMITS.fallers + 1).map(readExport);
}

/** Each takes some 80 bytes of memory to read. The largest exports have a few tens of thousands. */
const MOST_BRACKETS = 500_000;

function parseJson(text: string): unknown {
  if (text.split(/[[{]/, MOST_BRACKETS + 2).length > MOST_BRACKETS + 1)
    refuse([], 'The file is past the limit of 500,000 lists and groups.');
  try {
    return JSON.parse(text);
  } catch {
    return refuse([], DAMAGED);
  }
}

function readExport(data: unknown): Sheet {
  const build = at(data, 'build') ?? data;
  if (at(build, 'proficiencies') && at(build, 'abilities')) return readPathbuilder(build);
  for (const [kind, paths] of OTHER_EXPORTS) {
    if (paths.some((path) => at(data, path) !== undefined)) refuse([], `This is ${kind}, which is not read.`);
  }
  if (isFoundryDocument(data)) return readFoundry(data);
  if (at(data, 'success') === false) refuse([], 'This is the record of an export that failed, and holds no character.');
  return refuse([], 'This JSON is neither a Pathbuilder 2e export nor a Foundry dnd5e actor.');
}

function charactersOf(sheets: readonly Sheet[]): Characters {
  if (sheets.length > LIMITS.fallers) refuse([], `This is past the limit of ${LIMITS.fallers} creatures at once.`);
  const read: Characters = { fallers: [], notices: [] };
  for (const sheet of sheets) {
    const given = printable(cleanText(sheet.name), MAX_NAME_LENGTH);
    const name = unusedName(given || UNNAMED, read.fallers);
    const { character, notices } = checkSheet({ ...sheet, name });
    read.fallers.push(character);
    if (!given) read.notices.push({ kind: 'assumed', text: `${name}: No name was found.` });
    read.notices.push(...notices);
  }
  return read;
}

/** A party knows its members by name, so a second "Ogre" would replace the first. */
function unusedName(wanted: string, others: readonly Character[]): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted} ${number}`;
  return name;
}
