import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import { PlummetError, refuse } from '../input/errors.ts';
import { type Entries, isGroup } from '../input/raw.ts';

/** Format 1 held the dice as one list in the order of asking. Format 2 holds each roll under its id. */
const FORMAT = 2;
const MAX_BYTES = 4_000_000;

export const DAMAGED_LINK = 'This link is damaged or cut short, so it was not opened. Ask for it again.';

/**
 * The part of the page's address after "#": the format, a point, and deflated JSON in base64url.
 * The scene has its keys in their one spelling, and holds its house rule.
 */
export async function encodeLink<Contents extends { readonly scene: object }>(contents: Contents): Promise<string> {
  const packed = new Blob([JSON.stringify(contents)]).stream().pipeThrough(new CompressionStream('deflate'));
  return `${FORMAT}.${uint8ArrayToBase64(new Uint8Array(await new Response(packed).arrayBuffer()), { urlSafe: true })}`;
}

/** The inverse of `encodeLink`, for every format so far. The contents are not checked. */
export async function decodeLink(text: string): Promise<{ format: number; contents: Entries }> {
  // A chat may take the punctuation after a link for a part of it.
  const [, digits, payload = ''] = /^([1-9]\d{0,8})\.([\w-]*)[.,;:!?)\]>'"]{0,4}$/.exec(text) ?? [];
  if (digits === undefined) refuse([], DAMAGED_LINK);
  const format = Number(digits);
  if (format > FORMAT) refuse([], `This link has format ${format}, from a newer Plummet. This one reads ${FORMAT}.`);
  const contents = await unpack(payload).catch((error) => (error instanceof PlummetError ? Promise.reject(error) : 0));
  return isGroup(contents) ? { format, contents } : refuse([], DAMAGED_LINK);
}

/** Deflate's checksum catches a changed character, which would otherwise give another fall. */
async function unpack(payload: string): Promise<unknown> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) refuse([], 'This link unpacks to more than the limit of 4 MB.');
      controller.enqueue(chunk);
    },
  });
  const bytes = new Blob([base64ToUint8Array(payload)]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(bytes.pipeThrough(bounded)).json();
}
