import type { Lexicon } from '../vocabulary.ts';

export const CREATURE_WORDS: Lexicon = {
  everyone: {
    everyone: 'everyone, everybody',
    heroes: `[the |our |my ][whole |entire ](party|group|team), all of (us|you), (we|you) all, we, us, y'all,
      [all ][the ](pcs|players|heroes), all [of ]the party`,
    monsters: '[all ][of ]the (monsters|enemies|npcs), all monsters, monsters',
  },
  everyoneElse: { everyone: '(everyone|everybody) else, the (others|rest)', heroes: 'the rest of (the party|us|you)' },
  except: 'but, except, except for, apart from, other than, save for, besides, excluding, minus',
  someone: { speaker: 'i, me', stranger: 'someone, somebody' },
  another: 'another, other, more, 1 more, remaining, last',
  anyone: 'creature, character, pc, person, player, faller, stranger, target, guy',
  pronoun: { one: 'he, she, it', many: 'they', any: 'you' },
  objectPronoun: { one: 'him, her, it', many: 'them, them (all|both), (both|all) of them', any: 'you' },
  together: 'both, all',
  self: 'himself, herself, themselves, themself, itself, myself, yourself, self',
  sizeName: 'tiny, small, medium, large, huge, gargantuan, colossal',
  several: { 2: 'a pair of', 6: 'half a dozen', 12: 'a dozen' },

  /** Part of a stranger's name, as in "giant spider". */
  creatureWord: `giant, dire, young, adult, ancient, hill, frost, fire, cloud, storm, red, blue, green, black, white,
    brown, clay, flesh, city, town, enemy`,
  /** Part of a name such as "Old Mira", which does not stand for the member by itself. */
  title: `old, young, big, little, sir, lady, lord, dame, king, queen, brother, sister, father, mother, mr, mrs, dr,
    von`,

  /** Strangers. */
  creature: `goblin, hobgoblin, bugbear, kobold, orc, half orc, ogre, troll, giant, stone giant, gnoll, drow, duergar,
    lizardfolk, dwarf, elf, half elf, halfling, gnome, human, tiefling, dragonborn, goliath, skeleton, zombie, ghoul,
    ghast, wight, ghost, wraith, mummy, vampire, lich, werewolf, hag, dragon, drake, wyvern, griffon, griffin,
    hippogriff, pegasus, roc, harpy, manticore, chimera, gargoyle, golem, (stone|iron) golem, elemental,
    (earth|air|water) elemental, demon, devil, imp, minotaur, centaur, owlbear, basilisk, hydra, ettin, cyclops, yeti,
    mimic, ooze, treant, bear, wolf, worg, boar, rat, spider, snake, ape, eagle, cat, dog, horse, pony, mule, donkey,
    goat, cow, familiar, beast, bandit, brigand, thug, pirate, sailor, cultist, guard, guardsman, watchman, sentry,
    soldier, knight, archer, scout, spy, assassin, veteran, gladiator, berserker, warrior, mercenary, captain, chief,
    boss, noble, commoner, villager, peasant, merchant, priest, acolyte, necromancer, prisoner, hostage, hireling,
    porter, guide, minion, enemy, villain, climber, man, woman, child, boy, girl, kid, ally, friend`,
  /** Strangers too, but where there is a party "the wizard" is more likely one of its members. */
  class: `barbarian, bard, cleric, druid, fighter, paladin, ranger, rogue, sorcerer, warlock, wizard, mage, artificer,
    alchemist, champion, witch, thief`,
};

/** The endings of plurals, with those of their singulars. */
const PLURAL_ENDINGS = [
  ['men', 'man'],
  ['children', 'child'],
  ['ves', 'f'],
  ['ies', 'y'],
  ['es', ''],
  ['s', ''],
] as const;

export function pluralOf(word: string): string {
  if (/(drow|duergar|folk|born)$/i.test(word)) return word;
  const [ending, one] =
    PLURAL_ENDINGS.find(([, one]) => one && word.endsWith(one) && !/(human|[aeou]y)$/i.test(word)) ?? [];
  return one ? word.slice(0, -one.length) + ending : word + (/(s|x|ch|sh)$/.test(word) ? 'es' : 's');
}

/** What a word could be the plural of. */
export function singularsOf(word: string): string[] {
  return PLURAL_ENDINGS.flatMap(([ending, one]) =>
    word.endsWith(ending) ? [word.slice(0, -ending.length) + one] : [],
  );
}
