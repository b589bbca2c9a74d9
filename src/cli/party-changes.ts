import { dirname, relative, sep } from 'node:path';
import {
  addMembers,
  describeRules,
  editMember,
  findCreatures,
  type HealOptions,
  heal,
  type Member,
  type Party,
  type PartyUpdate,
  type RulesInput,
  removeMember,
} from '../index.ts';
import { collectIssues, type Issue, issueAt, quote, refuse, refuseIfAny, restating } from '../input/errors.ts';
import { type Entries, peek } from '../input/raw.ts';
import { HEALTH_KEYS, healthOf, withTyped } from '../party/health.ts';
import { setRules } from '../party/log.ts';
import { nameOf } from '../party/party.ts';
import type { Report } from '../report/blocks.ts';
import { loadParty, type PartyFile } from './load-party.ts';
import { loadFlagRules, loadRules } from './load-rules.ts';
import { fullName } from './member-names.ts';
import { looksLikeFile, STANDARD_INPUT } from './read-file.ts';
import type { Flags } from './scene-flags.ts';
import { flagSource, joined, type Source } from './sources.ts';
import { sheetOf } from './who-falls.ts';

const NO_RULES = 'The party plays by dice-pool, until you name another game as in "plummet party rules 5e".';

/** The library's faults come under its own keys, which nobody has typed here. */
function withoutKeys<Result>(work: () => Result): Result {
  return restating(({ message }) => issueAt([], message), work);
}

function memberCalled(typed: string, { fallers }: Party): string {
  return fullName(typed, fallers.map(nameOf));
}

export async function healed(file: PartyFile, words: readonly string[]): Promise<PartyUpdate> {
  await checkHealth(file);
  return withoutKeys(() => heal(file.party, healing(file.party, words)));
}

/** Reads "Old Mira 8", "8 to Odo", "Odo,Brann" and "8". */
function healing(party: Party, words: readonly string[]): HealOptions {
  const full = (name: string): string => memberCalled(name, party);
  const isKnown = (name: string): boolean => findCreatures(party, full(name)).length > 0;
  const whole = words.join(' ').trim();
  const [, lead, rest] = /^([+-]?\d\S*(?: ?hp)?)(?: to| for)?\s+(?!hp$)(.+)$/is.exec(whole) ?? [];
  if (rest && isKnown(rest) && !isKnown(whole)) return { who: [full(rest)], amount: lead };
  const [, start, figure] = /^(.*?)(?: by| for)?\s*(?<!\S)([+-]?\d\S*(?: ?hp)?)$/is.exec(whole) ?? [];
  if (start && isKnown(start) && isKnown(whole) && words.length > 1) {
    refuse(
      [],
      `This could be ${quote(whole)} healed fully, or each ${start} by ${figure}. Put the name in quotes, or write ${figure}hp.`,
    );
  }
  const [names, amount] = start === undefined || isKnown(whole) ? [whole] : [start, figure];
  if (names === '' || (/^(all|everyone|everybody)$/i.test(names) && !isKnown(names))) return { amount };
  const lists = [[names], names.split(/\s*,\s*|\s+and\s+/), names.split(/[\s,]+/)];
  return { who: (lists.find((list) => list.every(isKnown)) ?? lists[1])?.map(full), amount };
}

interface Sheets {
  readonly sheets: readonly Source[];
  readonly reading: Report;
  /** Set if the member is given by a name and flags, and not by a file. */
  readonly name?: string;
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
    return { sheets: [{ ...sheet, values }], reading: [], name };
  }
  const files = await Promise.all(words.map((path) => loadParty(path)));
  const members = files.flatMap((file) => file.members);
  if (members.length > 1 && peek(flags.values, 'name')) refuse(['--name'], 'One name cannot go to several members.');
  return {
    sheets: members.map((member) => sheetOf({ sources: [member, flags], names: [] })),
    reading: files.flatMap((file) => file.reading),
  };
}

export async function added(file: PartyFile, { sheets, name }: Sheets, flags: Flags): Promise<PartyUpdate> {
  // A few flags are no whole sheet, so they must not take the place of one.
  if (name && findCreatures(file.party, name).length > 0) {
    refuse([], `${quote(name)} is in the party already. "plummet party set" changes a member.`);
  }
  await checkSheets(sheets, await rulesFor(file, flags));
  const { party, text } = withoutKeys(() =>
    addMembers(
      file.party,
      sheets.map(({ values }) => values as Member),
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
  await checkSheets([changes], await rulesFor(file, flags));
  const who = memberCalled(name, file.party);
  const [named] = findCreatures(file.party, who);
  const [namesake] = findCreatures(file.party, nameOf(values));
  if (namesake && namesake.member !== named?.member) {
    refuse(['--name'], `${quote(namesake.name)} is in the party already. Choose another name.`);
  }
  return withoutKeys(() => editMember(file.party, who, values));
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

function rulesFor({ party, path }: PartyFile, flags: Flags): Promise<unknown> {
  return typeof flags.rules === 'string' ? loadFlagRules(flags.rules) : loadRules(party.rules, path);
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
