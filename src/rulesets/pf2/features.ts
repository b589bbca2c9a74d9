import type { Feature } from '../../scene/feature.ts';

function catFall(rank: string, shorterBy: number): Feature {
  const row = { name: `Cat Fall (${rank})`, aliases: [`${rank} Cat Fall`], source: 'Player Core' };
  return { ...row, sets: { catFall: rank }, clause: 'cat-fall', shorterBy, upright: shorterBy === Infinity };
}

export const FEATURES: readonly Feature[] = [
  {
    name: 'Cat Fall',
    source: 'Player Core',
    assumes: { catFall: 'trained' },
    about: 'shorter, by the rank in Acrobatics',
  },
  catFall('trained', 10),
  catFall('expert', 25),
  catFall('master', 50),
  catFall('legendary', Infinity),
  { name: 'Leaf Leshy', source: 'Player Core', unhurt: true },
  { name: 'Skyborn Tengu', source: 'Player Core 2', unhurt: true },
  { name: 'Cloudleaper Lizardfolk', source: 'Player Core 2', unhurt: true, ifAble: true },
  { name: 'Unbreakable Goblin', source: 'Player Core', halfDistance: true },
  { name: 'Land on Your Feet', source: 'Player Core 2', halfDamage: true, upright: true },
  { name: 'Jade Cat', source: 'GM Core', isTemporary: true, shorterBy: 20 },
  {
    name: 'Daredevil Boots',
    source: 'GM Core',
    shorterBy: 10,
    raises: 'catFall',
    about: '10 ft shorter, or Cat Fall one rank up',
  },
];
