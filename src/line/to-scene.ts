import type { Input } from '../analysis/describe-rules.ts';
import { findName } from '../input/names.ts';
import { type Entries, peek } from '../input/raw.ts';
import { withTyped } from '../party/health.ts';
import type { Person } from './draft.ts';
import { type Fall, tiesOf } from './finish.ts';

/** A creature's keys in the scene, from those that the line gave it. */
type Sheet = (person: Person, given: Entries) => Entries;

/** What a helper is called who is only "someone" or "I", since the engine finds helpers by name. */
const SOMEONE = 'Someone';

/** Only what the line itself said. */
export function givenScene(fall: Fall, inputs: readonly Input[]): Entries {
  return sceneOf(fall, inputs, (_, given) => given);
}

/** The scene in which each name stands for its member, with that member's numbers. */
export function wholeScene(fall: Fall, inputs: readonly Input[]): Entries {
  return sceneOf(fall, inputs, ({ member }, given) => (member ? withTyped(member.faller, given) : given));
}

function sceneOf({ scene, fallers, helpers }: Fall, inputs: readonly Input[], sheet: Sheet): Entries {
  const helper = (person: Person): Entries => sheet(person, { name: person.name ?? SOMEONE, ...person.keys });
  /** Strangers whose every key has found a place beside their name. */
  const complete = new Set(helpers.filter(({ member, keys }) => !member && Object.keys(keys).length === 0));
  const beside = (role: string, person: Person): Entries => {
    const accepted = inputs.find(({ key }) => key === role)?.inputs?.map(({ key }) => key) ?? [];
    if (!person.member && Object.keys(person.keys).every((key) => accepted.includes(key))) complete.add(person);
    return picked(helper(person), accepted);
  };
  const creatures = fallers.map((person) => {
    const { own, allies, landsOn, spell } = tiesOf(person);
    return sheet(person, {
      ...(person.name !== undefined && { name: person.name }),
      ...own,
      ...(spell && { spell: { ...knownSpell(spell, person, sheet), ...withName(spell) } }),
      ...(allies && { allies: allies.map((ally) => beside('allies', ally)) }),
      ...(landsOn && { landsOn: beside('landsOn', landsOn) }),
    });
  });
  const bystanders = helpers.filter((person) => !complete.has(person)).map(helper);
  return {
    ...scene,
    ...(Array.isArray(scene.checks) && { checks: scene.checks.map(withName) }),
    ...(creatures.some((creature, index) => index > 0 || Object.keys(creature).length > 0) && { fallers: creatures }),
    ...(bystanders.length > 0 && { bystanders }),
  };
}

/** A caster who has this spell on the sheet casts it at the tier and the level that are there. */
function knownSpell(spell: Entries & { by?: Person }, faller: Person, sheet: Sheet): Entries {
  const known = peek(sheet(spell.by ?? faller, {}), 'spell');
  return findName(String(peek(known, 'effect')), [String(spell.effect)])
    ? picked(known, ['tier', 'casterLevel', 'immediate'])
    : {};
}

function picked(entries: unknown, keys: readonly string[]): Entries {
  return Object.fromEntries(keys.map((key) => [key, peek(entries, key)]).filter(([, value]) => value !== undefined));
}

/** A spell's or a check's `by` is a name. */
function withName({ by, ...keys }: Entries & { by?: Person }): Entries {
  return by ? { ...keys, by: by.name ?? SOMEONE } : keys;
}
