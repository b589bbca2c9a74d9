const FOR_EVERY_GAME = {
  ruling:
    'whole-fall-cap units material ledge reaction better-check own-height rope floats ' +
    'cap condition forced helpless shorter-by weakness resistance resistant vulnerability immunity temp-hp',
  text: 'feature',
  house: 'extra gm-check house-feature',
};
const FIFTH = {
  text: 'helpless immunity spell-reach death-save',
  borrowed: 'landed-on time',
  ruling: 'absorbed-at-zero',
};

/** The bases of the clauses whose rows are in this folder, where they differ from those for every game. */
const BY_GAME = {
  'dice-pool': { borrowed: 'condition' },
  'half-distance': { ruling: 'climb-dc nonlethal', borrowed: 'spell-reach' },
  'srd-5.1': FIFTH,
  'srd-5.2': FIFTH,
  'srd-3.5': { text: 'helpless ally-catch spell-reach prone', ruling: 'ally-touch massive-damage' },
  pf1: { text: 'helpless ally-catch spell-reach fly massive-damage', ruling: 'ally-touch other-actions' },
  pf2: { text: 'helpless immunity spell-reach dying helpless-below', ruling: 'cap-order absorbed-at-zero' },
};

export const basesIn = (rules) =>
  Object.fromEntries(
    [FOR_EVERY_GAME, BY_GAME[rules]]
      .flatMap(Object.entries)
      .flatMap(([basis, clauses]) => clauses.split(' ').map((clause) => [clause, basis])),
  );
