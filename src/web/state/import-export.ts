import { CHARACTER_FILE_BYTES, isCharacterFile } from '../../characters/kind.ts';
import type { Characters } from '../../characters/read.ts';
import { fileText } from '../../files/index.ts';
import { type OpenedFile, openFile } from '../../files/open-file.ts';
import { checkedParty } from '../../files/party.ts';
import {
  houseRule,
  type Member,
  PlummetError,
  parseScene,
  type RulesInput,
  readParty,
  type SceneInput,
} from '../../index.ts';
import { collectIssues, type Issue, printable, quote, refuse } from '../../input/errors.ts';
import { findName, nameKey } from '../../input/names.ts';
import { isGroup, overlay, peek } from '../../input/raw.ts';
import { isSame } from '../../party/entries.ts';
import { healthOf } from '../../party/health.ts';
import { PARTY_FIELDS } from '../../party/party.ts';
import { scene } from './answer.ts';
import { addSheets } from './characters.ts';
import { download } from './download.ts';
import { ALL_INPUTS, type Draft, pick, tidy, withEachPlace } from './draft.ts';
import { creatures, isHealthKey, ROLE_KEYS, type Row } from './fallers.ts';
import { changedHealthText } from './link.ts';
import { inTurn, saved } from './party.ts';
import { placeScene, replaceSession } from './place-scene.ts';
import { changeRulings, chooseRules, rules, saveHouseRule, world } from './world.ts';

export type FileKind = 'scene' | 'party' | 'house rule';

const MAX_ISSUES_SHOWN = 3;
const FALLER_KEYS = [...ALL_INPUTS.faller.map(({ key }) => key), 'id', 'wounds'];
const HOUSE_RULE_KEYS = ['extends', 'damage', 'parameters', 'materials'];
const SCENE_KEYS = [...ALL_INPUTS.scene.map(({ key }) => key), 'onTheWay', 'bystanders'];
const KNOWN_KEYS = [...HOUSE_RULE_KEYS, ...SCENE_KEYS, ...Object.keys(PARTY_FIELDS), 'checks', 'description'];

/** What Export would save. It is checked as Import would check it, so that no file is written that cannot be read. */
export function exportText(kind: FileKind): string {
  const { rules, rulings } = world.peek();
  const members = saved.party.peek().fallers.map((member) => pick(tidy(member), (key) => key !== 'id'));
  const data = tidy(
    {
      scene: withEachPlace(scene.peek(), ({ id: _, ...place }) => place),
      party: { rules, rulings, fallers: members.filter((member) => Object.keys(member).length > 0) },
      'house rule': rules as Draft,
    }[kind],
  );
  refusingWith(`The ${kind} was not exported, since it could not be opened again.`, () => READERS[kind](data));
  return fileText(data);
}

export function exportFile(kind: FileKind): void {
  const name = kind === 'house rule' ? rules.peek().name.replace(/[^\p{L}\d]+/gu, '-') : kind;
  download(`${name}.yaml`, exportText(kind));
}

/**
 * Reads them all before anything changes. A scene or party may name a house-rule file that is opened with it.
 * Characters are only read, and returned to be looked over.
 */
export async function importFiles(files: readonly File[]): Promise<Characters> {
  const opened = new Map<string, OpenedFile>();
  const characters: Characters = { fallers: [], notices: [] };
  for (const file of files) {
    const bytes = new Uint8Array(await file.slice(0, CHARACTER_FILE_BYTES + 1).arrayBuffer());
    if (isCharacterFile(bytes)) {
      const { fallers, notices } = (await import('../../characters/read.ts')).readCharacters(bytes, file.name);
      characters.fallers.push(...fallers);
      characters.notices.push(...notices);
    } else opened.set(file.name, openPlummetFile(bytes, file.name));
  }
  const steps = refusingWith('Nothing was changed.', () =>
    (['house rule', 'party', 'scene'] as const).flatMap((kind) =>
      [...opened.values()]
        .filter(({ data }) => kindOf(data) === kind)
        .map((file) => file.check((data) => READERS[kind](withHouseRule(data, opened)))),
    ),
  );
  await inTurn(() => {
    for (const step of steps) step();
  });
  return characters;
}

/** Runs `work`, and if it refuses gives only the first few reasons, followed by `outcome`. */
function refusingWith<Result>(outcome: string, work: () => Result): Result {
  const issues: Issue[] = [];
  const result = collectIssues(issues, work);
  if (issues.length === 0) return result as Result;
  const more = issues.length > MAX_ISSUES_SHOWN ? `There are ${issues.length} faults in all. ` : '';
  return refuse([], `${new PlummetError(issues.slice(0, MAX_ISSUES_SHOWN)).message}\n${more}${outcome}`);
}

/** A file of ours with a slip in it gets a message about the slip. Any other file gets one sentence. */
function openPlummetFile(bytes: Uint8Array, name: string): OpenedFile {
  const file = collectIssues([], () => openFile(bytes, name));
  if (file && kindOf(file.data)) return file;
  const looksLikeOurs = /^[\s{,-]*"?(height|fallers|extends|hp)"?\s*:/im.test(new TextDecoder().decode(bytes));
  if (!file && looksLikeOurs) refusingWith('Nothing was changed.', () => openFile(bytes, name));
  return refuse([], `${printable(name)} is no Plummet scene, party, house rule or character, so nothing was changed.`);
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

function withHouseRule(data: Draft, beside: ReadonlyMap<string, OpenedFile>): Draft {
  const path = peek(data, 'rules');
  if (typeof path !== 'string' || !/\.(ya?ml|json)\s*$/i.test(path)) return data;
  const file = beside.get(path.trim().replace(/.*[/\\]/, ''));
  if (!file) refuse(['rules'], `This file uses the house rule in ${quote(path)}. Choose both files together.`);
  return overlay(data, { rules: file.data }) as Draft;
}

/** Each checks a file's data, and returns the step that takes it in. */
const READERS: Record<FileKind, (data: Draft) => () => void> = {
  scene(data) {
    const { format: _, rules = 'dice-pool', ...facts } = parseScene(data as SceneInput) as SceneInput;
    return () => openScene({ rules: tidy(rules), ...facts, height: peek(data, 'height') });
  },

  party(data) {
    const { rules: given, rulings, fallers } = readParty(data);
    const rules = (given ?? world.peek().rules) as RulesInput;
    const played = given && (parseScene({ rules, rulings, height: 10 }) as SceneInput);
    checkedParty(data, rules);
    const members = fallers.map((member) => checkedMember(member, rules));
    return () => {
      if (played) playBy(tidy(played.rules), played.rulings);
      addSheets(saved, members);
    };
  },

  'house rule'(data) {
    const { name } = houseRule(data as never);
    return () => saveHouseRule(name, tidy(data));
  },
};

/** With its keys in the spelling that the forms use, and still as one entry if it has a count. */
function checkedMember(member: Member, rules: RulesInput): Draft {
  const [count, wounds] = ['count', 'wounds'].map((key) => peek(member, key));
  const sheet = pick(member, (key) => !findName(key, ['count', 'wounds']));
  return tidy({ ...checkedParty([sheet], rules)[0], count, wounds });
}

/** A party's own rules come with it, so that a backup brings back its house rule too. */
function playBy(rules: unknown, rulings: Draft = {}): void {
  if (isGroup(rules)) saveHouseRule(houseRule(rules as never).name, rules);
  else chooseRules(String(rules));
  for (const [key, value] of Object.entries(rulings))
    if (!isSame(peek(world.peek().rulings, key), value)) changeRulings([key], value);
}

/** With no name to go by, it takes the same sheet and the same maximum, whatever the wounds. */
function isTwin(one: Draft, other: Draft): boolean {
  const [sheet, otherSheet] = [one, other].map((facts) => ({
    ...pick(facts, (key) => !isHealthKey(key) && !ROLE_KEYS.includes(key)),
    maxHp: healthOf(facts).maxHp,
  }));
  return !isSame(sheet, {}) && isSame(sheet, otherSheet);
}

/** A faller with a member's name is that member, as it is for the command. */
function openScene(next: Draft): void {
  const members = creatures.peek().filter(({ home }) => home === saved);
  const isMember = ({ name, sheet }: Row, facts: Draft): boolean =>
    name ? nameKey(name) === nameKey(String(facts.name ?? '')) : isTwin(sheet, facts);
  const { session, changed } = placeScene(next, (facts, _, taken) =>
    members.find((row) => !taken.has(row) && isMember(row, facts)),
  );
  replaceSession(session, `Opened the scene.${changed.length > 0 ? ` ${changedHealthText(changed, 'file')}` : ''}`);
}
