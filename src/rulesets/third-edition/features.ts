import type { Feature } from '../../scene/feature.ts';
import { RING_OF_FEATHER_FALLING, SLOW_FALL } from '../common/open-games.ts';

function sharedRows(source: string): Feature[] {
  const blink = { name: 'Blink', aliases: ['blinking'], isTemporary: true, halfDamage: true };
  return [RING_OF_FEATHER_FALLING, SLOW_FALL, blink].map((row) => ({ source, ...row }));
}

export const FEATURES_3_5: readonly Feature[] = [
  ...sharedRows('SRD 3.5'),
  { name: 'Boots of Landing', source: 'SRD 3.5', fewerDice: 2, upright: true },
];

export const FEATURES_PF1: readonly Feature[] = [
  ...sharedRows('Core Rulebook'),
  { name: 'Boots of the Cat', source: 'Ultimate Equipment', lowestDice: true, upright: true },
  { name: 'Catskin Leather', source: 'Ultimate Equipment', halfDamage: true },
  { name: 'Rod of Balance', source: 'Ultimate Equipment', halfDamage: true, upright: true },
];
