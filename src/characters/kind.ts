import { decodeText } from '../files/decode-text.ts';

/** The limit for a character file. A Foundry export of a high-level caster can pass 1 MB. */
export const CHARACTER_FILE_BYTES = 20 * 1_048_576;

/** Files that are known by their first characters, and are not read. */
export const OTHER_FORMATS = [
  [/^%PDF-/, 'This is a PDF, which is not read: copy the stat block out of it, and paste that.'],
  [/^(?:PK\p{Cc}{2}|\{\\rtf)/u, 'This is a document or an archive, which is not read: paste the stat block as text.'],
  [/^(?:.PNG|GIF8|RIFF|.{6}(?:JFIF|Exif))/s, 'This is a picture, which is not read: paste the stat block as text.'],
  [/^\s*<\?xml/, 'This is an XML file, as Fantasy Grounds and Hero Lab write, which is not read.'],
] as const;

export const STARTS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*[{\]])/;

const PLUMMET_KEY = /(?:^|[{,])[ \t]{0,40}["']?fallers["']?[ \t]{0,40}:/im;
const EXPORT_KEY =
  /"(?:success|build|system|abilities|attributes|_stats|baseHitPoints|attribs|hit_points|monster|creature|average|special|abilityMods)"\s*:\s*[^\s"]/;

/** Each list is the words that together mark a stat block. Plummet's own keys are in lower case. */
const STAT_BLOCK_WORDS = [
  [/(?<![a-z])(?:Str|STR)/, /(?<![a-z])(?:Dex|DEX)/, /(?<![a-z])(?:Wis|WIS)/],
  [/[Aa]rmou?r [Cc]lass|ARMOU?R CLASS|(?<![A-Za-z])AC(?![A-Za-z])/, /Hit (?:Points|Dice)|hp/i],
];

/** Unlike `checkedText`, this refuses nothing: the prose in an export may hold any character. */
export function decoded(contents: string | Uint8Array): string {
  return (typeof contents === 'string' ? contents : decodeText(contents)).replace(/^\ufeff/, '');
}

/** Tells a stat block or a character export from a scene, a party or a house rule, without loading the readers. */
export function isCharacterFile(contents: string | Uint8Array): boolean {
  const text = decoded(contents);
  if (OTHER_FORMATS.some(([start]) => start.test(text))) return true;
  if (PLUMMET_KEY.test(text)) return false;
  if (STARTS_AS_JSON.test(text)) return EXPORT_KEY.test(text);
  const uncommented = text.replace(/(?:^| )# .*/gm, '');
  return STAT_BLOCK_WORDS.some((words) => words.every((word) => word.test(uncommented)));
}
