import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedParty } from '../src/files/edit-party.ts';
import { openFile, readCharacters } from '../src/files/index.ts';
import {
  addMembers,
  damage,
  editMember,
  heal,
  partyCreatures,
  removeMember,
  removeMonsters,
  undo,
} from '../src/index.ts';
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
  brackets: `fallers: [ # all of us
  # first
  { name: Odo, hp: 30 }, # Sam
  {
    name: Brann, # Kim
    tempHp: 5, # Aid
    hp: 40 # tough
  } # last
]
`,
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

const commentsIn = (text) => text.match(/(?<=^| )# [\w ,]*\w$/gm)?.sort();

test.each(
  ['blocks and comments', 'one line each', 'brackets'].flatMap((layout) => [
    [layout, 'Odo'],
    [layout, 'Brann'],
  ]),
)("in a file with %s, %s leaves with its own comments and nobody else's, and comes back with them", (layout, who) => {
  const removed = changed(LAYOUTS[layout], (data) => removeMember(data, who));
  const [members] = removed.split('log:');
  expect(members.includes('Sam')).toBe(who !== 'Odo');
  expect(/spell|Kim/.test(members)).toBe(who !== 'Brann' && layout !== 'one line each');
  expect(changed(removed, undo)).toBe(LAYOUTS[layout]);
});

test('monsters that are cleared come back under their heading', () => {
  const text =
    'fallers:\n  - { name: Odo }\n\n  # Foes\n  - { name: Rat, npc: true } # a\n  - { name: Bat, npc: true } # b\n';
  expect(changed(changed(text, removeMonsters), undo)).toBe(text);
});

test('a member comes back into a list that was laid out anew meanwhile', () => {
  const removed = changed(BLOCK, (data) => removeMember(data, 'Odo'));
  const relaid = `fallers:\n- name: Brann\n${removed.slice(removed.indexOf('log:'))}`;
  expect(state(openFile(changed(relaid, undo)).data)).toMatchObject([{ name: 'Odo', hp: 30 }, { name: 'Brann' }]);
});

test.each([
  BLOCK,
  LAYOUTS.brackets,
  'fallers:\n  - { name: Brann, hp: 40, # tough\n      tempHp: 5 } # Aid\n',
  'fallers:\n  - { tempHp: 5, # Aid\n      name: Brann, hp: 40 }\n',
  'fallers:\n  - tempHp: 5 # Aid\n    name: Brann\n    hp: 40\n',
])('using up temporary hit points deletes no comment in %j', (text) => {
  const hurt = changed(text, (data) => damage(data, { who: 'Brann', amount: 7 }));
  expect(state(openFile(hurt).data).at(-1)).toMatchObject({ hp: 38, tempHp: 0 });
  expect(commentsIn(hurt)).toEqual(commentsIn(text));
});

test('the comments of the last member stay in the file', () => {
  const text = 'fallers:\n  - name: Odo # Sam\n    hp: 3 # frail\n';
  expect(
    commentsIn(
      changed(
        changed(text, (data) => removeMember(data, 'Odo')),
        undo,
      ),
    ),
  ).toEqual(['# Sam', '# frail']);
});

test.each(['fallers: &all [ { name: Odo, allies: *all } ]', 'fallers:\n  - &odo\n    name: Odo\n    <<: *odo'])(
  'an alias inside its own value is refused in %j',
  (text) => expect(() => openFile(text)).toThrow('stands inside its own value'),
);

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

test.each([
  [499_999, 'damaged or cut short'],
  [500_000, 'past the limit of 500,000 lists and groups'],
])('a character file with %i more brackets is refused as %s', (count, message) => {
  expect(() => readCharacters(`{"system":${'['.repeat(count)}`)).toThrow(message);
});
