import { FIFTH, THIRD } from '../support/rows.ts';

const having = (...features) => ({ features });
const withRows = (base, ...features) => ({ format: 1, extends: base, features });

export const FEATURES = {
  'a feature is found by its name as people type it': [
    [[...FIFTH, ...THIRD], 100, having('ring of feather fall'), '', { lethal: 0, ending: 'floated' }],
    ['srd-5.1', 20, { features: 'cats grace' }, '', 0],
    ['pf2', 50, having('unbreakable-goblin'), '', 12],
  ],
  'a house rule adds rows': [[withRows('pf2', { name: 'Cloak', shorterBy: 10 }), 50, having('cloak'), '', 20]],
};
