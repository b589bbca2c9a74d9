import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import { isCharacterFile } from '../characters/kind.ts';
import { decodeText } from '../files/decode-text.ts';
import { editedParty } from '../files/edit-party.ts';
import type { Party } from '../index.ts';
import { printable, refuse } from '../input/errors.ts';
import { type PartyFile, partyIn } from './load-party.ts';
import { readBytes, refuseFile, STANDARD_INPUT } from './read-file.ts';

/** A lock that is 10 s old was left by a command that died. The retries wait for longer than that. */
const LOCK = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 300, minTimeout: 20, maxTimeout: 100, randomize: true },
  // Whoever takes a lock over after a pause matters only by changing the file, which is seen before it is written.
  onCompromised() {},
};

const ANY_WRITE = 0o222;

const REASONS: Record<string, string> = {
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
  const stop = (reason: string): never => refuseFile(path, `Nothing was changed. ${reason}`);
  const target = fs.existsSync(path) ? fs.realpathSync(path) : path;
  const lockInWay = `If no other command is changing this party, delete ${printable(target, 400)}.lock.`;
  const onDisk = async <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await work();
    } catch (error) {
      const { code = '', path: at } = error as NodeJS.ErrnoException;
      const isLock = code === 'ELOCKED' || (at?.endsWith('.lock') && code.startsWith('ENOT'));
      if (isLock) stop(`The file is locked. ${lockInWay}`);
      return stop(REASONS[code] ?? `The file cannot be written (${code}).`);
    }
  };
  const found = await onDisk(() => fs.statSync(target, { throwIfNoEntry: !create }));
  // A file that is marked read-only could still be replaced, and an administrator may write to any.
  if (found && (found.mode & ANY_WRITE) === 0) stop('The file is marked as read-only.');
  // A lock that cannot be made would be waited for, and one from the future would never grow old.
  for (const each of found ? [target, dirname(target)] : [dirname(target)])
    await onDisk(() => fs.accessSync(each, fs.constants.W_OK));
  if ((fs.statSync(`${target}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() + LOCK.stale)
    stop(`The file's lock is dated in the future. ${lockInWay}`);

  const release = await onDisk(() => lockfile.lock(target, LOCK));
  try {
    const read = async (): Promise<Buffer> => (fs.existsSync(target) ? readBytes(path) : Buffer.alloc(0));
    const bytes = await read();
    const before = partyText(bytes, path);
    const update = await change(await partyIn(before, path));
    const after = editedParty(before, update.party);
    if (after === before) return update;
    if (!bytes.equals(await read())) stop('The file was changed by someone else meanwhile. Try again.');
    // Windows editors need the byte-order mark that they wrote, or they misread accents.
    await onDisk(() => replace(target, ((bytes[0] ?? 0) >= 0xef ? '\ufeff' : '') + after, found));
    return update;
  } finally {
    await release().catch(() => {});
  }
}

/** In one step. The temporary file always has one name, so that the next write clears what a killed one left. */
function replace(target: string, text: string, earlier: fs.Stats | undefined): void {
  const temporary = join(dirname(target), `.${basename(target)}.writing`);
  fs.rmSync(temporary, { force: true });
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', mode: earlier?.mode, flush: true });
    if (earlier) fs.chmodSync(temporary, earlier.mode);
    if (earlier && process.getuid?.() === 0) fs.chownSync(temporary, earlier.uid, earlier.gid);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** A file with nothing but comments is a party with nobody in it. */
function partyText(bytes: Uint8Array, path: string): string {
  if (isCharacterFile(bytes)) {
    refuseFile(path, 'A character file is only read. "plummet party add" puts it into a party that keeps its wounds.');
  }
  const text = decodeText(bytes);
  if (/^[ \t]*[^\s#]/m.test(text)) return text;
  const empty = /\.json$/i.test(path) ? '{\n  "format": 1,\n  "fallers": []\n}' : 'format: 1\nfallers: []';
  return `${text}\n${empty}\n`.trimStart();
}
