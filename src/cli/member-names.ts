import { findCreatures, type Party } from '../index.ts';
import { quote, refuseIfAny } from '../input/errors.ts';
import { findName, nearestName, suggest } from '../input/names.ts';
import { type Entries, overlay, peek } from '../input/raw.ts';
import { memberNames } from '../party/party.ts';
import { itemsOf, type Source } from './sources.ts';

/** "Mira" for "Old Mira", if only one name has that word. Otherwise it stays as it was typed. */
export function fullName(typed: string, party: Party): string {
  const names = memberNames(party);
  const wordsOf = (name: string): string[] => name.split(/[\s(),]+/).filter((word) => /^\D/.test(word));
  const [only, second] = names.filter((name) => findName(typed, wordsOf(name)));
  return findName(typed, names) ?? (only === undefined || second ? typed : only);
}

/** For each flag that names a helper: the key of the name, and which other keys would describe a stranger. */
const HELPERS: Readonly<Record<string, readonly [nameKey: string, ownKeys?: readonly string[]]>> = {
  allies: ['name'],
  landsOn: ['name'],
  spell: ['by', ['casterLevel']],
  checks: ['by', ['bonus']],
};

/** The flags with each helper's name as the party spells it. A near miss would otherwise be a stranger at +0. */
export function withMemberNames(flags: Source, party: Party): Source {
  const values = { ...(flags.values as Entries) };
  const names = memberNames(party);
  for (const [key, [nameKey, ownKeys]] of Object.entries(HELPERS)) {
    const helpers = itemsOf(flags, key).map((helper) => {
      const typed = peek(helper.values, nameKey);
      const isDescribed = Object.keys(helper.values as Entries).some((each) =>
        ownKeys ? findName(each, ownKeys) : !findName(each, [nameKey]),
      );
      if (typeof typed !== 'string' || isDescribed) return helper.values;
      const name = fullName(typed, party);
      if (findCreatures(party, name).length === 0 && nearestName(typed, names) !== undefined) {
        const hint = `${suggest(typed, names)} For a stranger, give its own numbers too.`;
        refuseIfAny([helper.locate([], `${quote(typed)} is not in the party. ${hint}`)]);
      }
      return overlay(helper.values, { [nameKey]: name });
    });
    if (helpers.length > 0) values[key] = Array.isArray(values[key]) ? helpers : helpers[0];
  }
  return { ...flags, values };
}
