import { dirname, relative, sep } from 'node:path';
import {
  addMembers,
  describeRules,
  editMember,
  type Issue,
  type Member,
  type PartyUpdate,
  type RulesInput,
} from '../index.ts';
import { collectIssues, quote, refuse, refuseIfAny } from '../input/errors.ts';
import { type Entries, peek } from '../input/raw.ts';
import { only } from '../party/entries.ts';
import { HEALTH_KEYS, readHealth, withTyped } from '../party/health.ts';
import { setRules } from '../party/log.ts';
import { nameOnSheet } from '../party/party.ts';
import { Roster } from '../party/roster.ts';
import type { PartyFile } from './load-party.ts';
import { loadRules } from './load-rules.ts';
import { fullName } from './member-names.ts';
import { looksLikeFile, STANDARD_INPUT } from './read-file.ts';
import { combined, combinedSheets, flagSource, type Source } from './sources.ts';

export type PartyChange = (file: PartyFile, rules: RulesInput | undefined) => Promise<PartyUpdate>;

const NO_RULES = 'The party plays by dice-pool, until you name another game as in "plummet party rules 5e".';

/** `verb` is "heal" or "damage". The words after it are read as at the prompt. */
export function wounding(verb: string, words: readonly string[]): PartyChange {
  return async ({ party, members }, rules) => {
    await checkHealth(members);
    const { wound } = await import('../evening/wound-words.ts');
    // A name in quotes, such as "Goblin 2", has no amount in it.
    const isName = verb === 'heal' && words.length === 1 && new Roster(party).called(words.join('')).length > 0;
    const update = wound([verb, ...words, ...(isName ? ['fully'] : [])].join(' '), { party, rules });
    return update ?? refuse([], `Say who and how much, as in "plummet party ${verb} Odo 7".`);
  };
}

export function areFiles(words: readonly string[]): boolean {
  return words.some(
    (word) => word === STANDARD_INPUT || looksLikeFile(word) || /\.(txt|md|pdf|docx?|html?)$/i.test(word),
  );
}

/** The members of the files, with what the flags say of them. The monsters of a stat block are reinforcements. */
export function addingFiles(files: readonly PartyFile[], flags: Source): PartyChange {
  const members = files.flatMap((file) => file.members);
  if (members.length > 1 && peek(flags.values, 'name')) refuse(['--name'], 'One name cannot go to several members.');
  const sheets = members.map((member) => combinedSheets([member, flags]));
  const reinforce = files.some(({ reading }) => reading.length > 0);
  return adding(sheets, reinforce);
}

export function addingName(typed: string, flags: Source): PartyChange {
  const sheet = combined([flagSource({ name: typed }), flags]);
  const name =
    nameOnSheet(sheet.values) ||
    refuse([], 'Give a character file, - for a paste, or a name with flags such as --hp 30.');
  // Without it, every answer would say that the maximum is assumed.
  const { hp, maxHp } = readHealth(sheet.values as Entries);
  const values = hp === maxHp ? withTyped(sheet.values as Entries, { maxHp }) : sheet.values;
  return (file, rules) => {
    const roster = new Roster(file.party);
    // A few flags are no whole sheet, so they must not take the place of one.
    if (roster.called(name).length > 0 && !roster.isGroupWord(name))
      refuse([], `${quote(name)} is in the party already. "plummet party set" changes a member or its --count.`);
    return adding([{ ...sheet, values }], false)(file, rules);
  };
}

function adding(sheets: readonly Source[], reinforce: boolean): PartyChange {
  return async ({ party: before }, rules) => {
    await checkSheets(sheets, rules);
    const members = sheets.map(({ values }) => values as Member);
    const { party, text } = addMembers(before, members, { reinforce, rules });
    return { party, text: before.fallers.length === 0 && party.rules === undefined ? `${text}\n${NO_RULES}` : text };
  };
}

export function editing(typed: string, changes: Source): PartyChange {
  const values = changes.values as Entries;
  if (Object.keys(values).length === 0) refuse([], 'Say what to change, as in --hp 12.');
  if (/^\s*\+/.test(String(values.hp)))
    refuse(['--hp'], 'This sets the hit points, so give the new number. "plummet heal" adds to them.');
  return async ({ party }, rules) => {
    await checkSheets([changes], rules);
    const [roster, who] = [new Roster(party), fullName(typed, party)];
    const [namesake] = roster.isGroupWord(nameOnSheet(values)) ? [] : roster.called(nameOnSheet(values));
    if (namesake && namesake.member !== roster.called(who)[0]?.member)
      refuse(['--name'], `${quote(namesake.name)} is in the party already. Choose another name.`);
    return editMember(party, who, values, { rules });
  };
}

/** A house rule is kept as its path from the party's folder, so that later changes to it count. */
export function namingRules(typed: string): PartyChange {
  return async ({ party, path }) => {
    const loaded = await loadRules(typed);
    const { name } = describeRules(loaded);
    const rules = typeof loaded === 'string' ? name : relative(dirname(path), typed.trim()).replaceAll(sep, '/');
    return setRules(party, rules, name);
  };
}

async function checkSheets(sheets: readonly Source[], rules?: RulesInput): Promise<void> {
  const { checkedParty } = await import('../files/party.ts');
  const issues = sheets.flatMap((sheet) => {
    const found: Issue[] = [];
    collectIssues(found, () => checkedParty([sheet.values], rules));
    return found.map((issue) =>
      typeof issue.keys[0] === 'number' ? sheet.locate(issue.keys.slice(1), issue.message) : issue,
    );
  });
  refuseIfAny(issues);
}

/** Only these keys, since the others may belong to a ruleset that is not loaded now. */
export function checkHealth(members: readonly Source[]): Promise<void> {
  return checkSheets(members.map((member) => ({ ...member, values: only(member.values as Entries, HEALTH_KEYS) })));
}
