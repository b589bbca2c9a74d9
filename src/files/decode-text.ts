// The build copies the few lines that this needs into dist/lib, so that users need not install the whole library.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Reads UTF-8, or UTF-16 that has a byte-order mark. Any other bytes become NUL, since real text may hold U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(encoding).decode(bytes).replaceAll('\ufffd', '\0');
  }
}
