import { existsSync, realpathSync, statSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { isCharacterFile } from '../characters/kind.ts';
import { decodeText } from '../files/decode-text.ts';
import { editedParty } from '../files/edit-party.ts';
import type { Party } from '../index.ts';
import { refuse } from '../input/errors.ts';
import { type PartyFile, partyIn } from './load-party.ts';
import { readBytes, refuseFile, STANDARD_INPUT } from './read-file.ts';

/** A lock that is 10 s old was left by a command that died. The retries wait for longer than that. */
const LOCK = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 300, minTimeout: 20, maxTimeout: 100, randomize: true },
};

const ANY_WRITE = 0o222;

const REASONS: Record<string, string> = {
  ELOCKED: 'Another command is still changing this party. Try again.',
  EACCES: 'You have no permission to write this file, or in its folder.',
  ENOENT: 'There is no such file or folder. Check the path.',
};

/**
 * Reads the party, changes it and writes it back. The lock makes a second command wait, and then see the first one's
 * change. With `create`, a missing file is an empty party.
 */
export async function changeParty<Update extends { readonly party: Party }>(
  path: string,
  change: (file: PartyFile) => Promise<Update>,
  { create = false } = {},
): Promise<Update> {
  if (path === STANDARD_INPUT) refuse(['--party'], 'A party on standard input cannot be changed. Give a file.');
  const cannotWrite = ({ code }: NodeJS.ErrnoException): never =>
    refuseFile(path, `Nothing was changed. ${REASONS[code ?? ''] ?? `The file cannot be written (${code}).`}`);
  const target = existsSync(path) ? realpathSync(path) : path;
  // A file that is marked read-only could still be replaced, and an administrator may write to any.
  if (existsSync(target) && (statSync(target).mode & ANY_WRITE) === 0) {
    refuseFile(path, 'Nothing was changed. The file is marked as read-only.');
  }
  // A lock that cannot be made would be waited for.
  const needed = create && !existsSync(target) ? [dirname(target)] : [target, dirname(target)];
  await Promise.all(needed.map((each) => access(each, constants.W_OK))).catch(cannotWrite);
  const release = await lockfile.lock(target, LOCK).catch(cannotWrite);
  try {
    const bytes = existsSync(target) ? await readBytes(path) : Buffer.alloc(0);
    const before = partyText(bytes, path);
    const update = await change(await partyIn(before, path));
    const after = editedParty(before, update.party);
    // Windows editors need the byte-order mark that they wrote, or they misread accents.
    const mark = (bytes[0] ?? 0) >= 0xef ? '\ufeff' : '';
    if (after !== before) await writeFileAtomic(target, mark + after).catch(cannotWrite);
    return update;
  } finally {
    await release();
  }
}

/** A file with nothing but comments is a party with nobody in it. */
function partyText(bytes: Uint8Array, path: string): string {
  if (isCharacterFile(bytes)) {
    refuseFile(path, 'A character file is only read. "plummet party add" puts it into a party that keeps its wounds.');
  }
  const text = decodeText(bytes);
  if (/^\s*[^\s#]/m.test(text)) return text;
  const empty = /\.json$/i.test(path) ? '{\n  "format": 1,\n  "fallers": []\n}' : 'format: 1\nfallers: []';
  return `${text}\n${empty}\n`.trimStart();
}
