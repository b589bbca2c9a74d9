import { listRulesets } from '../analysis/describe-rules.ts';
import * as everyday from '../input/everyday-names.ts';
import { peek } from '../input/raw.ts';
import type { PartyCreature } from '../party/roster.ts';
import { DAMAGE_TYPES } from '../scene/damage-types.ts';
import { grammarWords } from './grammar/index.ts';
import { ACTION_WORDS } from './lexicon/actions.ts';
import { CREATURE_WORDS, singularsOf } from './lexicon/creatures.ts';
import { PLACE_WORDS } from './lexicon/places.ts';
import { SHEET_WORDS } from './lexicon/sheet.ts';
import { SMALL_WORDS } from './lexicon/small-words.ts';
import { spelling, type Token } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

/** The words of the rules in force, and the fixed ones. */
type Common = readonly Vocabulary[];

/** All the words that one line may use. */
export interface Words {
  readonly common: Common;
  /** Absent if there is no party. */
  readonly party: Vocabulary | undefined;
}

let fixed: Vocabulary | undefined;

/** The words of every line. They are gathered on first use, so that a program that reads no line pays nothing. */
export function fixedVocabulary(): Vocabulary {
  if (fixed) return fixed;
  const words = new Vocabulary();
  const lexicons = { ...SMALL_WORDS, ...ACTION_WORDS, ...PLACE_WORDS, ...CREATURE_WORDS, ...SHEET_WORDS };
  for (const [name, lists] of Object.entries(lexicons)) {
    if (typeof lists === 'string') words.addList(name, lists);
    else for (const [value, list] of Object.entries(lists)) words.addList(name, list, value);
  }
  for (const { name } of listRulesets()) words.add('game', spelling(name), name);
  for (const name of Object.keys(everyday.AMBIGUOUS_GAME_NAMES)) words.add('games', spelling(name), name);
  addNames(words, 'game', everyday.GAME_NAMES);
  addNames(words, 'material', everyday.MATERIAL_NAMES);
  addNames(words, 'numberKey', everyday.SKILL_NAMES);
  for (const name of Object.values(everyday.HAZARD_NAMES).flat()) words.add('hazard', name);
  for (const type of DAMAGE_TYPES) words.add('damageType', type);
  fixed = words;
  return words;
}

function addNames(words: Vocabulary, name: string, names: everyday.EverydayNames): void {
  for (const [value, others] of Object.entries(names)) {
    for (const phrase of [value, ...others]) words.add(name, spelling(phrase), value);
  }
}

/** Whether a word means something already, and so cannot be taken for a name. */
export function isTaken(word: string, common: Common): boolean {
  return common.some((each) => each.starts(word)) || grammarWords().has(word);
}

/** The members' names, the parts of them that are no other word, and the terrains that the members favour. */
export function partyVocabulary(party: readonly PartyCreature[], tokens: readonly Token[], common: Common): Vocabulary {
  const words = new Vocabulary();
  const names = party.map(({ name }) => spelling(name));
  const said = new Set(tokens.flatMap(({ text }) => [text, ...singularsOf(text)]));
  party.forEach(({ member, number, faller, isMonster }, place) => {
    const name = names[place] as string;
    if (name !== '') words.add('member', name, String(place));
    for (const terrain of Object.keys(peek(faller, 'favoredTerrain') ?? {})) {
      for (const form of [spelling(terrain), `${spelling(terrain)}s`]) words.add('favouredTerrain', form, terrain);
    }
    const [kind, value, shared] = number ? ['crowd', member, name.replace(/ \d+$/, '')] : ['member', place, name];
    for (const form of number ? [shared, ...singularsOf(shared)] : []) words.add(kind, form, String(value));
    for (const part of shared.split(' ').filter((each) => said.has(each) && /^[^\d'-]./.test(each))) {
      // A cliff troll is "the troll", unless another monster is one too.
      const isKind = isMonster && shared.endsWith(part);
      const isShared = isKind && party.some((other, at) => other.member !== member && names[at]?.includes(part));
      const isFree = isKind ? !isShared : !number && !names.includes(part) && !isTaken(part, common);
      if (isFree) words.add(kind, part, String(value));
    }
  });
  return words;
}
