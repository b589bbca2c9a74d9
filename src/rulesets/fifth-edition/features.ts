import type { Feature } from '../../scene/feature.ts';
import { RING_OF_FEATHER_FALLING, SLOW_FALL } from '../common/open-games.ts';

const WEAPON_TYPES = ['bludgeoning', 'piercing', 'slashing'];

function sharedRows(source: string): Feature[] {
  const rows: Feature[] = [
    { name: 'Rage', aliases: ['raging'], isTemporary: true, resistantTo: WEAPON_TYPES },
    { name: 'Stoneskin', isTemporary: true, resistantTo: WEAPON_TYPES },
    RING_OF_FEATHER_FALLING,
    SLOW_FALL,
  ];
  return rows.map((row) => ({ source, ...row }));
}

export const FEATURES_5_1: readonly Feature[] = [
  ...sharedRows('SRD 5.1'),
  { name: "Cat's Grace", source: 'SRD 5.1', isTemporary: true, unhurtUpTo: 20, ifAble: true },
];

export const FEATURES_5_2: readonly Feature[] = sharedRows('SRD 5.2');
