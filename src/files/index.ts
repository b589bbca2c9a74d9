import { stringify } from 'yaml';
import { overlay } from '../input/raw.ts';

export * from '../characters/index.ts';
export { type JsonSchema, jsonSchemas } from './json-schema.ts';
export { type OpenedFile, openFile } from './open-file.ts';
export { checkedParty, partyFallers } from './party.ts';

/** A scene, party or house rule as the text of a YAML file. */
export function fileText(data: object): string {
  return stringify({ format: 1, ...(overlay(data, { format: 1 }) as object) }, { aliasDuplicateObjects: false });
}
