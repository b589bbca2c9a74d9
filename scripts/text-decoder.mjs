// Stands for the decoder's own entry in the command. That one also names the stream decoders, which Node then loads.
export { getBOMEncoding } from '../node_modules/@exodus/bytes/fallback/encoding.api.js';
export const { TextDecoder } = globalThis;
