import { CHARACTER_FILE_BYTES, isCharacterFile } from '../../characters/kind.ts';
import { type Characters, checkedParty, fileText, type OpenedFile, openFile } from '../../files/index.ts';
import { describeRules, identify, PlummetError, parseScene, readParty, type SceneInput } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { findName } from '../../input/names.ts';
import { isGroup, overlay, peek } from '../../input/raw.ts';
import { attempt } from '../work/attempt.ts';
import { party } from './device.ts';
import { download } from './download.ts';
import { ALL_INPUTS, agree, type Facts, omit, pick, tidy, withEachPlace } from './facts.ts';
import { called, scene, withNames } from './fallers.ts';
import { changeInTurn } from './history.ts';
import { addSheets } from './party.ts';
import { openScene } from './place-scene.ts';
import { game, keepHouseRule, playBy, rules, setRuling } from './rules.ts';
import { setup } from './session.ts';

type FileKind = 'scene' | 'party' | 'house rule';

const MAX_ISSUES_SHOWN = 3;
const FALLER_KEYS = [...ALL_INPUTS.faller.map(({ key }) => key), 'id', 'wounds'];
const HOUSE_RULE_KEYS = ['extends', 'damage', 'parameters', 'materials', 'features'];
const SCENE_KEYS = [...ALL_INPUTS.scene.map(({ key }) => key), 'onTheWay', 'bystanders'];
const OTHER_KEYS = ['format', '$schema', 'name', 'description', 'rules', 'rulings', 'checks', 'fallers', 'log'];
const KNOWN_KEYS = [...HOUSE_RULE_KEYS, ...SCENE_KEYS, ...OTHER_KEYS];

/** Ids mean something only on this device, so a file has names. */
function withoutIds(creatures: unknown = []): Facts[] {
  return (creatures as Facts[]).map((creature) => withNames(omit(creature, 'id')));
}

function sceneAsFile(): Facts {
  const { fallers, bystanders, ...world } = withEachPlace(withNames(scene.peek()), (place) => omit(place, 'id'));
  return { ...world, fallers: withoutIds(fallers), bystanders: withoutIds(bystanders) };
}

/** What Export would save. It is checked as Import would check it, so that no file is written that cannot be read. */
export function exportText(kind: FileKind): string {
  const { rules } = game.peek();
  if (kind === 'house rule') return fileText(rules as object);
  const data = tidy(kind === 'scene' ? sceneAsFile() : { ...game.peek(), fallers: withoutIds(party.peek().fallers) });
  const check = (): unknown => (kind === 'scene' ? parseScene(data) : checkedParty(data, rules));
  refusingWith(`The ${kind} was not exported, since it could not be opened again.`, check);
  return fileText(data);
}

export function exportFile(kind: FileKind): void {
  const name = kind === 'house rule' ? rules.peek().name.replace(/[^\p{L}\d]+/gu, '-') : kind;
  download(`${name}.yaml`, exportText(kind));
}

/**
 * Takes in all the files or none, as one step. A scene or party may name a house-rule file that is opened with it.
 * Characters are only read, and returned to be looked over.
 */
export async function importFiles(files: readonly File[]): Promise<Characters> {
  const opened = new Map<string, OpenedFile>();
  const characters: Characters = { fallers: [], notices: [] };
  for (const file of files) {
    const bytes = new Uint8Array(await file.slice(0, CHARACTER_FILE_BYTES + 1).arrayBuffer());
    if (isCharacterFile(bytes)) {
      const { fallers, notices } = (await import('../../characters/index.ts')).readCharacters(bytes, file.name);
      characters.fallers.push(...fallers);
      characters.notices.push(...notices);
    } else opened.set(file.name, openPlummetFile(bytes, file.name));
  }
  const takeAll = (): string => refusingWith('Nothing was changed.', () => takeIn(opened));
  if (opened.size > 0) await changeInTurn('the import', takeAll);
  return characters;
}

function takeIn(opened: ReadonlyMap<string, OpenedFile>): string {
  const before = game.peek();
  const said = Object.entries(READERS).flatMap(([kind, take]) =>
    [...opened.values()]
      .filter(({ data }) => kindOf(data) === kind)
      .map((file) => file.check((data) => take(withHouseRule(data, opened)))),
  );
  if (!agree(before.rules, game.peek().rules)) said.push(`The rules are now ${rules.peek().name}.`);
  else if (!agree(before, game.peek())) said.push("The rulings are now the file's.");
  return said.join(' ');
}

/** Runs `work`, and if it refuses gives only the first few reasons, followed by `outcome`. */
function refusingWith<Result>(outcome: string, work: () => Result): Result {
  const { result, issues } = attempt(work);
  if (!issues) return result;
  const more = issues.length > MAX_ISSUES_SHOWN ? `There are ${issues.length} faults in all. ` : '';
  return refuse([], `${new PlummetError(issues.slice(0, MAX_ISSUES_SHOWN)).message}\n${more}${outcome}`);
}

/** A file of ours with a slip in it gets a message about the slip. Any other file gets one sentence. */
function openPlummetFile(bytes: Uint8Array, name: string): OpenedFile {
  const file = attempt(() => openFile(bytes, name)).result;
  if (file && kindOf(file.data)) return file;
  const looksLikeOurs = /^[ \t{,-]*"?(height|fallers|extends|hp)"?\s*:/im.test(new TextDecoder().decode(bytes));
  if (!file && looksLikeOurs) refusingWith('Nothing was changed.', () => openFile(bytes, name));
  return refuse([], `${name} is no Plummet scene, party, house rule or character, so nothing was changed.`);
}

function kindOf(data: unknown): FileKind | undefined {
  const isMostly = (value: unknown, known: readonly string[]): boolean => {
    const keys = isGroup(value) ? Object.keys(value) : [];
    return keys.length > 0 && keys.filter((key) => findName(key, known)).length * 2 >= keys.length;
  };
  const has = (keys: readonly string[]): boolean => keys.some((key) => peek(data, key) !== undefined);
  if (Array.isArray(data)) return data.some((member) => isMostly(member, FALLER_KEYS)) ? 'party' : undefined;
  if (!isMostly(data, KNOWN_KEYS)) return undefined;
  if (has(HOUSE_RULE_KEYS)) return 'house rule';
  if (has(SCENE_KEYS)) return 'scene';
  if (has(['fallers'])) return 'party';
  return has(['checks', 'rulings']) && has(['name']) ? 'house rule' : undefined;
}

function withHouseRule(data: Facts, beside: ReadonlyMap<string, OpenedFile>): Facts {
  const path = peek(data, 'rules');
  if (typeof path !== 'string' || !/\.(ya?ml|json)\s*$/i.test(path)) return data;
  const file = beside.get(path.trim().replace(/.*[/\\]/, ''));
  if (!file) refuse([], `This file uses the house rule in "${path}". Choose both files together.`);
  return overlay(data, { rules: file.data }) as Facts;
}

/** A faller with a member's name is that member, as it is for the command. */
const takeScene = (given: Facts): string => openScene(identify(party.peek(), given), 'file');

/** Each takes in a file's data, and says so. They run in this order. */
const READERS: Record<FileKind, (data: Facts) => string> = {
  'house rule': (data) => keepHouseRule(tidy(data)),

  party(data) {
    const { rules: given, rulings, fallers } = readParty(data);
    // A party's own rules come with it, so that a backup brings back its house rule too.
    const played = given && (parseScene({ rules: given, rulings, height: 10 }) as SceneInput);
    if (isGroup(played?.rules)) keepHouseRule(tidy(played.rules));
    else if (given) playBy(describeRules(given).name);
    for (const [key, value] of Object.entries(played?.rulings ?? {})) setRuling([key], value);
    checkedParty(data, game.peek().rules);
    const { text } = addSheets(fallers.map(checkedMember), false);
    // So that it makes no difference whether a scene or its party is opened first.
    if (setup.peek().strangers.some(({ name }) => called(name, fallers))) takeScene(sceneAsFile());
    return text;
  },

  scene(data) {
    const { format: _, rules = 'dice-pool', ...facts } = parseScene(data) as SceneInput;
    return `Opened the scene. ${takeScene({ rules: tidy(rules), ...facts, height: peek(data, 'height') })}`.trim();
  },
};

/** With its keys in the spelling that the forms use, and still as one entry if it has a count. */
function checkedMember(member: Facts): Facts {
  const [count, wounds] = ['count', 'wounds'].map((key) => peek(member, key));
  const sheet = pick(member, (key) => !findName(key, ['count', 'wounds']));
  return tidy({ ...checkedParty([sheet], game.peek().rules)[0], count, wounds });
}
