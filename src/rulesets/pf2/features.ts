import { type Feature, fromBook } from '../../scene/feature.ts';

function catFall(rank: string, effects: Partial<Feature>): Feature {
  const name = `Cat Fall (${rank})`;
  return { name, aliases: [`${rank} Cat Fall`], sets: { catFall: rank }, clause: 'cat-fall', ...effects };
}

export const FEATURES = [
  ...fromBook('Player Core', [
    { name: 'Cat Fall', assumes: { catFall: 'trained' }, about: 'by the rank in Acrobatics' },
    catFall('trained', { shorterBy: 10 }),
    catFall('expert', { shorterBy: 25 }),
    catFall('master', { shorterBy: 50 }),
    catFall('legendary', { unhurt: true, upright: true }),
    { name: 'Leaf Leshy', unhurt: true },
    { name: 'Unbreakable Goblin', halfDistance: true },
    { name: 'Mountain Resilience', aliases: ['Stoneskin'], isTemporary: true, resistanceTo: { physical: 5 } },
  ]),
  ...fromBook('Player Core 2', [
    { name: 'Skyborn Tengu', unhurt: true },
    { name: 'Cloudleaper Lizardfolk', unhurt: true, ifAble: true },
    { name: 'Land on Your Feet', halfDamage: true, upright: true },
  ]),
  ...fromBook('GM Core', [
    { name: 'Jade Cat', isTemporary: true, shorterBy: 20 },
    {
      name: 'Daredevil Boots',
      shorterBy: 10,
      raises: 'catFall',
      cancels: 'handsFull',
      about: '10 ft shorter, or Cat Fall one rank up; grabs an edge with full hands',
    },
  ]),
];
