import { dirname, relative, sep } from 'node:path';
import {
  addMembers,
  describeRules,
  editMember,
  findCreatures,
  type Member,
  type Party,
  type PartyUpdate,
  partyCreatures,
  type RulesInput,
  removeMember,
} from '../index.ts';
import { collectIssues, type Issue, issueAt, quote, refuse, refuseIfAny, restating } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { type Entries, peek } from '../input/raw.ts';
import { HEALTH_KEYS, healthOf, withTyped } from '../party/health.ts';
import { setRules } from '../party/log.ts';
import { nameOf } from '../party/party.ts';
import { withSaid } from '../party/scene-for.ts';
import type { Report } from '../report/blocks.ts';
import { loadParty, type PartyFile } from './load-party.ts';
import { loadRules, rulesFor } from './load-rules.ts';
import { fullName } from './member-names.ts';
import { looksLikeFile, STANDARD_INPUT } from './read-file.ts';
import type { Flags } from './scene-flags.ts';
import { flagSource, joined, type Source } from './sources.ts';

const NO_RULES = 'The party plays by dice-pool, until you name another game as in "plummet party rules 5e".';

/** The library's faults come under its own keys, which nobody has typed here. */
function withoutKeys<Result>(work: () => Result): Result {
  return restating(({ message }) => issueAt([], message), work);
}

function memberCalled(typed: string, { fallers }: Party): string {
  return fullName(typed, fallers.map(nameOf));
}

/** `verb` is "heal" or "damage". The words after it are read as at the prompt. */
export async function wounded(
  file: PartyFile,
  verb: string,
  words: readonly string[],
  flags: Flags,
): Promise<PartyUpdate> {
  await checkHealth(file);
  const { wound } = await import('../evening/wound-words.ts');
  const { party } = file;
  // A name in quotes, such as "Goblin 2", has no amount in it.
  const isName = verb === 'heal' && words.length === 1 && findCreatures(party, words.join('')).length > 0;
  const said = [verb, ...words, ...(isName ? ['fully'] : [])].join(' ');
  const rules = await rulesFor(file, flags);
  return wound(said, { party, rules }, {}) ?? refuse([], `Say who and how much, as in "plummet party ${verb} Odo 7".`);
}

interface Sheets {
  readonly sheets: readonly Source[];
  readonly reading: Report;
  /** Set if the member is given by a name and flags, and not by a file. */
  readonly name?: string;
  /** Whether the monsters come of a stat block, and so are more than those in the party. */
  readonly reinforce: boolean;
}

/** The members of the files, or one member of this name, with what the flags say of them. */
export async function sheetsToAdd(words: readonly string[], flags: Source): Promise<Sheets> {
  if (
    !words.some((word) => word === STANDARD_INPUT || looksLikeFile(word) || /\.(txt|md|pdf|docx?|html?)$/i.test(word))
  ) {
    const sheet = joined([flagSource({ name: words.join(' ') }), flags]);
    const name = nameOf(sheet.values as Entries);
    if (!name) refuse([], 'Give a character file, - for a paste, or a name with flags such as --hp 30.');
    // Without it, every answer would say that the maximum is assumed.
    const { hp, maxHp } = healthOf(sheet.values as Entries);
    const values = hp === maxHp ? withTyped(sheet.values as Entries, { maxHp }) : sheet.values;
    return { sheets: [{ ...sheet, values }], reading: [], name, reinforce: true };
  }
  const files = await Promise.all(words.map((path) => loadParty(path)));
  const members = files.flatMap((file) => file.members);
  if (members.length > 1 && peek(flags.values, 'name')) refuse(['--name'], 'One name cannot go to several members.');
  return {
    sheets: members.map((member) =>
      joined([member, flags], (sheet, more) => withSaid(sheet as Entries, more as Entries)),
    ),
    reading: files.flatMap((file) => file.reading),
    reinforce: files.some((file) => file.reading.length > 0),
  };
}

export async function added(file: PartyFile, { sheets, name, reinforce }: Sheets, flags: Flags): Promise<PartyUpdate> {
  // A few flags are no whole sheet, so they must not take the place of one.
  if (
    name &&
    findName(
      name,
      partyCreatures(file.party).flatMap(({ name, member }) => [name, nameOf(file.party.fallers[member])]),
    )
  ) {
    refuse(
      [],
      `${quote(name)} is in the party already. "plummet party set" changes a member, and its --count adds more.`,
    );
  }
  await checkSheets(sheets, await rulesFor(file, flags));
  const { party, text } = withoutKeys(() =>
    addMembers(
      file.party,
      sheets.map(({ values }) => values as Member),
      { reinforce },
    ),
  );
  const isNew = file.party.fallers.length === 0 && party.rules === undefined;
  return { party, text: isNew ? `${text}\n${NO_RULES}` : text };
}

export async function edited(file: PartyFile, name: string, changes: Source, flags: Flags): Promise<PartyUpdate> {
  const values = changes.values as Entries;
  if (Object.keys(values).length === 0) refuse([], 'Say what to change, as in --hp 12.');
  if (/^\s*\+/.test(String(values.hp))) {
    refuse(['--hp'], 'This sets the hit points, so give the new number. "plummet party heal" adds to them.');
  }
  const rules = await rulesFor(file, flags);
  await checkSheets([changes], rules);
  const who = memberCalled(name, file.party);
  const [named] = findCreatures(file.party, who);
  const [namesake] = findCreatures(file.party, nameOf(values));
  if (namesake && namesake.member !== named?.member) {
    refuse(['--name'], `${quote(namesake.name)} is in the party already. Choose another name.`);
  }
  return withoutKeys(() => editMember(file.party, who, values, { rules }));
}

export function removed({ party }: PartyFile, name: string): PartyUpdate {
  return withoutKeys(() => removeMember(party, memberCalled(name, party)));
}

/** A house rule is kept as its path from the party's folder, so that later changes to it count. */
export async function withRules({ party, path }: PartyFile, typed: string): Promise<PartyUpdate> {
  const loaded = await loadRules(typed);
  const { name } = withoutKeys(() => describeRules(loaded as RulesInput));
  const rules = typeof loaded === 'string' ? name : relative(dirname(path), typed.trim()).replaceAll(sep, '/');
  return setRules(party, rules, name);
}

async function checkSheets(sheets: readonly Source[], rules?: unknown): Promise<void> {
  const { checkedParty } = await import('../files/party.ts');
  const issues = sheets.flatMap((sheet) => {
    const found: Issue[] = [];
    collectIssues(found, () => checkedParty([sheet.values], rules as RulesInput | undefined));
    return found.map((issue) =>
      typeof issue.keys[0] === 'number' ? sheet.locate(issue.keys.slice(1), issue.message) : issue,
    );
  });
  refuseIfAny(issues);
}

/** Only these keys, since the others may belong to a ruleset that is not loaded now. */
export function checkHealth({ members }: PartyFile): Promise<void> {
  const health = (values: unknown): Entries => Object.fromEntries(HEALTH_KEYS.map((key) => [key, peek(values, key)]));
  return checkSheets(members.map((member) => ({ ...member, values: health(member.values) })));
}
