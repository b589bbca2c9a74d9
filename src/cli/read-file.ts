import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import type { OpenedFile } from '../files/index.ts';
import { LIMITS, PlummetError } from '../index.ts';
import { issueAt } from '../input/errors.ts';
import { peek } from '../input/raw.ts';

export const STANDARD_INPUT = '-';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** Tells a path from the words of a line, in which "22/31" is hit points and "stone" may also be a folder. */
export function looksLikeFile(typed: string): boolean {
  if (/\.(ya?ml|json)$/i.test(typed) || /^[^\s\d]\S*[/\\][^\s\d]\S*$|^[./~]\S*[/\\]/.test(typed)) return true;
  return !/^[\d\s.,+-]/.test(typed) && existsSync(typed) && !statSync(typed).isDirectory();
}

export function nameOfFile(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

export function refuseFile(path: string, message: string): never {
  throw new PlummetError([{ ...issueAt([], message), file: nameOfFile(path) }]);
}

export async function readBytes(path: string, maxBytes: number = LIMITS.fileBytes): Promise<Buffer> {
  const chunks: Buffer[] = [];
  if (path === STANDARD_INPUT && process.stdin.isTTY)
    process.stderr.write('Paste the text, then press Ctrl-D on a new line.\n');
  try {
    // Streams take longer to load than an answer takes.
    const found = path === STANDARD_INPUT ? undefined : statSync(path);
    if (found?.isFile() && found.size <= maxBytes) return readFileSync(path);
    let size = 0;
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      // An endless input is refused by its size too.
      if (size > maxBytes) break;
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    refuseFile(path, REASONS[code] ?? `The file cannot be read (${code}).`);
  }
  return Buffer.concat(chunks);
}

export async function parseFile(contents: string | Uint8Array, path: string): Promise<OpenedFile> {
  // Loaded only now, since most commands read no file.
  const { openFile } = await import('../files/open-file.ts');
  return openFile(contents, nameOfFile(path));
}

export async function readFile(path: string): Promise<OpenedFile> {
  const bytes = await readBytes(path);
  const refuseCharacter = async (): Promise<void> => {
    const { isCharacterFile } = await import('../characters/kind.ts');
    if (isCharacterFile(bytes))
      refuseFile(path, 'This is no scene or rule. If it is a character, give it after --party.');
  };
  const file = await parseFile(bytes, path).catch((error: unknown) =>
    refuseCharacter().then(() => Promise.reject(error)),
  );
  if (!peek(file.data, 'height') && !peek(file.data, 'extends')) await refuseCharacter();
  return file;
}
