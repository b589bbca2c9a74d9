import type { Ruleset } from '../engine/ruleset.ts';
import { quote } from '../input/errors.ts';
import { AMBIGUOUS_GAME_NAMES, GAME_NAMES } from '../input/everyday-names.ts';
import type { NameOr } from '../input/materials.ts';
import { findEverydayName, findName, unknownName } from '../input/names.ts';
import { listed } from '../text/words.ts';
import { dicePool } from './dice-pool/index.ts';
import { srd51 } from './fifth-edition/srd-5.1.ts';
import { srd52 } from './fifth-edition/srd-5.2.ts';
import { halfDistance } from './half-distance/index.ts';
import { pf2 } from './pf2/index.ts';
import { pf1 } from './third-edition/pf1.ts';
import { srd35 } from './third-edition/srd-3.5.ts';
// These files add keys to the public types, and only a bare import keeps them in the published declarations.
import './common/open-games.ts';
import './common/rounds.ts';
import './dice-pool/definition.ts';
import './fifth-edition/srd-5.1.ts';
import './half-distance/definition.ts';
import './pf2/definition.ts';
import './third-edition/definition.ts';

const BY_NAME = {
  'dice-pool': dicePool,
  'half-distance': halfDistance,
  'srd-5.1': srd51,
  'srd-5.2': srd52,
  'srd-3.5': srd35,
  pf1,
  pf2,
};

type BuiltInName = keyof typeof BY_NAME;

export type RulesetName = NameOr<BuiltInName>;

export const DEFAULT_RULESET: Ruleset = dicePool;
export const RULESETS: readonly Ruleset[] = Object.values(BY_NAME);
export const RULESET_NAMES = Object.keys(BY_NAME) as BuiltInName[];

/** By its own name, or by one that a table uses for the game. */
export function findRuleset(typed: unknown): Ruleset | undefined {
  if (typeof typed !== 'string') return undefined;
  const name = findName(typed, RULESET_NAMES) ?? findEverydayName(typed, GAME_NAMES);
  return name === undefined ? undefined : BY_NAME[name as BuiltInName];
}

export function unknownRuleset(typed: unknown): string {
  const word = typeof typed === 'string' && findName(typed, Object.keys(AMBIGUOUS_GAME_NAMES));
  if (!word) return unknownName(typed, 'ruleset', RULESET_NAMES);
  return `${quote(typed)} could be more than one game. Write ${listed(AMBIGUOUS_GAME_NAMES[word] ?? [], 'or')}.`;
}
