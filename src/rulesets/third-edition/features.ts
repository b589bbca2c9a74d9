import { type Feature, fromBook } from '../../scene/feature.ts';
import { RING_OF_FEATHER_FALLING, SLOW_FALL } from '../common/open-games.ts';

const INCORPOREAL = { name: 'Incorporeal', floats: true };

const IN_BOTH: readonly Feature[] = [
  RING_OF_FEATHER_FALLING,
  SLOW_FALL,
  { name: 'Blink', aliases: ['blinking'], isTemporary: true, halfDamage: true },
];

export const FEATURES_3_5 = fromBook('SRD 3.5', [
  ...IN_BOTH,
  INCORPOREAL,
  { name: 'Boots of Landing', fewerDice: 2, upright: true },
  { name: 'Catfall', isTemporary: true, shorterBy: 10, upright: true },
  { name: 'Inertial Barrier', isTemporary: true, halfDamage: true },
]);

export const FEATURES_PF1 = [
  ...fromBook('Core Rulebook', IN_BOTH),
  ...fromBook('Bestiary 3', [INCORPOREAL]),
  ...fromBook('Ultimate Equipment', [
    { name: 'Boots of the Cat', lowestDice: true, upright: true },
    { name: 'Catskin Leather', halfDamage: true },
    { name: 'Rod of Balance', halfDamage: true, upright: true },
  ]),
  ...fromBook('Advanced Race Guide', [
    { name: 'Airy Step', shorterBy: 30 },
    { name: 'Nimble Faller', upright: true },
  ]),
  ...fromBook("Advanced Player's Guide", [{ name: 'Glide', isTemporary: true, floats: true }]),
];
