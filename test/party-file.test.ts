import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedParty } from '../src/files/edit-party.ts';
import { openFile } from '../src/files/index.ts';
import { addMembers, editMember, heal, partyCreatures, removeMember, undo } from '../src/index.ts';
import { collectIssues } from '../src/input/errors.ts';

const changed = (text, change) => editedParty(text, change(openFile(text).data).party);
const state = (data) => partyCreatures(data).map(({ name, health }) => ({ name, ...health }));
const hurtOdo = (data) => editMember(data, 'Odo', { hp: 18 });

const BLOCK = `# Our Tuesday game
format: 1
fallers:
    # the halfling
    -   name:  Odo     # played by Sam
        hp:    30      # rolled, not average
        dex:   8

    -   name: 'Brann'
        tempHp: 5  # from a spell
        hp: 40
# The end
`;

const LAYOUTS = {
  'blocks and comments': BLOCK,
  'Windows line ends': BLOCK.replaceAll('\n', '\r\n'),
  'one line each': 'fallers:\n- { name: Odo,   hp: 30, resistant }  # Sam\n- {name: Brann, hp: "40"}',
  'a fraction': 'Fallers:\n  - Name: Odo\n    HP: 30/30\n    dex:\n  - { name: Brann, hp: 40 }\n\nname: Us\n...\n',
  JSON: `${JSON.stringify(
    {
      fallers: [
        { name: 'Odo', hp: 30 },
        { name: 'Brann', hp: 40 },
      ],
    },
    undefined,
    2,
  )}\n`,
  'JSON on one line': '{"fallers":[{"name":"Odo","hp":30},{"name":"Brann","hp":40}]}',
};

const OTHER_LAYOUTS = {
  'a bare list': '# Us\n- name: Odo\n  hp: 30\n- name: Brann\n  hp: 40\n',
  'a bare list in JSON': '[\n  { "name": "Odo", "hp": 30 },\n  { "name": "Brann", "hp": 40 }\n]\n',
  'a merge key': 'fallers:\n  - &a-hero { name: Odo, hp: 30 }\n  - <<: *a-hero\n    name: Brann\n',
  'an alias': 'fallers:\n  - { name: Odo, hp: &usual 30 }\n  - { name: Brann, hp: *usual }\n',
  'one member and no list': 'fallers:\n  name: Odo\n  hp: 30\n',
  'an empty item': 'fallers:\n  -\n  - name: Odo\n    hp: 30\n  -\n',
};

test('only the values that changed are rewritten', () => {
  const entry =
    '{ kind: edit, text: "Changed Odo: 18 of 30 hp.", changes: [ { who: Odo, before: { hp: 30 }, after: { hp: 18, maxHp: 30 } } ] }';
  expect(changed(BLOCK, hurtOdo)).toBe(
    BLOCK.replace('hp:    30', 'hp:    18')
      .replace('dex:   8', '$&\n        maxHp: 30')
      .replace('# The end', `log:\n  - ${entry}\n$&`),
  );
});

test('a comment outlives the key beside it', () => {
  expect(changed(BLOCK, (data) => editMember(data, 'Brann', { tempHp: '' }))).toMatch(/^ +# from a spell$/m);
});

test.each(Object.entries(LAYOUTS))('an undo gives a file with %s back byte for byte', (_, text) => {
  const edited = changed(text, hurtOdo);
  expect(state(openFile(edited).data)).toMatchObject([{ hp: 18, maxHp: 30 }, { hp: 40 }]);
  expect(changed(edited, undo)).toBe(text);
});

test.each(Object.entries({ ...LAYOUTS, ...OTHER_LAYOUTS }))(
  'a file with %s follows any series of changes',
  (layout, start) => {
    const name = fc.constantFrom('Odo', 'Brann', 'Rat', 'Rat 2', 'a: b, #c', '12', 'null');
    const hp = fc.integer({ min: 1, max: 50 });
    const action = fc.oneof(
      fc.tuple(name, hp).map(
        ([who, points]) =>
          (data) =>
            editMember(data, who, { hp: points, tempHp: points % 2 || '' }),
      ),
      fc.tuple(name, hp).map(
        ([who, points]) =>
          (data) =>
            addMembers(data, [{ name: who, hp: points, count: who === 'Rat' ? 3 : '' }]),
      ),
      name.map((who) => (data) => removeMember(data, who)),
      fc.constant((data) => heal(data)),
      fc.constant(undo),
    );
    const law = (actions) => {
      let text = start;
      for (const act of actions) {
        const party = collectIssues([], () => act(openFile(text).data).party);
        // An alias cannot outlive the member that it points into.
        if (!party || (/\*/.test(text) && party.log?.at(-1).text === 'Removed Odo.')) continue;
        text = editedParty(text, party);
        expect(state(openFile(text).data)).toEqual(state(party));
        if (layout.includes('JSON')) expect(state(JSON.parse(text))).toEqual(state(party));
        if (start.includes('# The end')) expect(text).toMatch(/^# Our Tuesday game.*# The end\r?\n$/s);
      }
    };
    fc.assert(fc.property(fc.array(action, { maxLength: 10 }), law), { seed: 1, numRuns: 40 });
  },
);

test('a change that would break an alias is refused', () => {
  expect(() => changed(OTHER_LAYOUTS['an alias'], (data) => removeMember(data, 'Odo'))).toThrow('Nothing was changed');
});
