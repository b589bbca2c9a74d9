import { existsSync } from 'node:fs';
import { LIMITS, type Party, readParty } from '../index.ts';
import { issueAt, printable } from '../input/errors.ts';
import { itemsBlock, noticeItems } from '../report/blocks.ts';
import type { Report } from '../report/index.ts';
import { nameOfFile, parseFile, readBytes, refuseFile } from './read-file.ts';
import type { Flags } from './scene-flags.ts';
import { fileSource, itemsOf, type Source, sourceWithin } from './sources.ts';

export const USUAL_PARTY = 'plummet.yaml';

export interface PartyFile {
  readonly path: string;
  readonly party: Party;
  readonly source: Source;
  /** One for each of the party's `fallers`. */
  readonly members: readonly Source[];
  /** What was read from a character file, and what was not. Empty for a party file. */
  readonly reading: Report;
}

export function partyPath({ party }: Flags): string | undefined {
  if (party === undefined) return existsSync(USUAL_PARTY) ? USUAL_PARTY : undefined;
  return party === false ? undefined : String(party);
}

/** The log as Plummet writes it in YAML, an entry on each line. */
const WRITTEN_LOG = /^log:\r?\n(?: {2}- \{ kind: .* \}\r?\n)+(?=(?:\s|#.*$)*(?:^\w|(?![\s\S])))/m;

/** Parsing a full log takes longer than answering a question does, so it is read only with `withLog`. */
export async function loadParty(path: string, { withLog = false } = {}): Promise<PartyFile> {
  const { CHARACTER_FILE_BYTES, isCharacterFile } = await import('../characters/kind.ts');
  const bytes = await readBytes(path, CHARACTER_FILE_BYTES);
  // A paste that is neither kind is better told why it is no stat block than why it is no YAML.
  const isPaste =
    /^-$|\.txt$/i.test(path) && !/fallers|^[^\w\n]*name[^\w\n]*:/im.test(bytes.toString().replaceAll('\0', ''));
  if (isPaste || isCharacterFile(bytes)) return charactersIn(bytes, path);
  if (withLog || bytes.length > LIMITS.fileBytes) return partyIn(bytes, path);
  const { decodeText } = await import('../files/decode-text.ts');
  // Its line ends stay, so that a fault further down keeps its line number.
  const withoutLog = decodeText(bytes).replace(WRITTEN_LOG, (log) => log.replace(/.+/g, ''));
  return partyIn(withoutLog, path);
}

async function charactersIn(bytes: Uint8Array, path: string): Promise<PartyFile> {
  const { describeCharacter, readCharacters } = await import('../characters/index.ts');
  const { fallers, notices } = readCharacters(bytes, nameOfFile(path));
  const source: Source = {
    values: { fallers },
    locate: (_, message) => ({ ...issueAt([], message), file: nameOfFile(path) }),
  };
  const read = fallers.map((faller) => ({ tag: 'read', text: describeCharacter(faller) }));
  const reading = itemsBlock([...read, ...noticeItems(notices)], `From ${printable(nameOfFile(path), 400)}`);
  return { path, party: { fallers }, source, members: itemsOf(source, 'fallers'), reading };
}

export async function partyIn(contents: string | Uint8Array, path: string): Promise<PartyFile> {
  if (contents.length > LIMITS.fileBytes && /^\W{0,8}log\W?:/m.test(contents.toString()))
    refuseFile(path, 'The file is past the limit of 1 MB. Delete its "log" key with all the entries under it.');
  const file = await parseFile(contents, path);
  const party = file.check(readParty);
  const source = fileSource(file);
  const members = Array.isArray(file.data)
    ? party.fallers.map((member) => sourceWithin(source, [(file.data as unknown[]).indexOf(member)], member))
    : itemsOf(source, 'fallers');
  return { path, party, source, members, reading: [] };
}
