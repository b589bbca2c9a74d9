import { DAMAGE_TYPES } from '../../scene/damage-types.ts';
import { type Feature, fromBook } from '../../scene/feature.ts';
import { RING_OF_FEATHER_FALLING, SLOW_FALL } from '../common/open-games.ts';

const WEAPON_TYPES = ['bludgeoning', 'piercing', 'slashing'];
const ALL_BUT_FORCE = {
  resistantTo: DAMAGE_TYPES.filter((type) => type !== 'force'),
  about: 'resistant to all but force',
};

const IN_BOTH: readonly Feature[] = [
  { name: 'Rage', aliases: ['raging'], isTemporary: true, resistantTo: WEAPON_TYPES, ifAble: true },
  { name: 'Stoneskin', isTemporary: true, resistantTo: WEAPON_TYPES },
  { name: 'Warding Bond', isTemporary: true, resistantTo: ['all'] },
  RING_OF_FEATHER_FALLING,
  SLOW_FALL,
];

export const FEATURES_5_1 = fromBook('SRD 5.1', [
  ...IN_BOTH,
  { name: "Cat's Grace", aliases: ["Enhance Ability (Cat's Grace)"], isTemporary: true, unhurtUpTo: 20, ifAble: true },
  { name: 'Empty Body', isTemporary: true, ...ALL_BUT_FORCE },
  { name: 'Dwarven Resilience', resistantTo: ['poison'], advantageAgainst: 'poison' },
]);

export const FEATURES_5_2 = fromBook('SRD 5.2.1', [
  ...IN_BOTH,
  { name: 'Superior Defense', aliases: ['Superior Defence'], isTemporary: true, ...ALL_BUT_FORCE, ifAble: true },
  { name: 'Potion of Invulnerability', isTemporary: true, resistantTo: ['all'] },
  { name: 'Armor of Invulnerability', aliases: ['Armour of Invulnerability'], resistantTo: WEAPON_TYPES },
  { name: 'Dwarven Resilience', resistantTo: ['poison'] },
]);
