import { type Checked, required } from '../input/field.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey } from '../input/names.ts';
import { flag, length, number, text } from '../input/values.ts';
import { counted, feet, listed } from '../text/words.ts';
import { TYPED_DEFENCES } from './damage-types.ts';
import { wordList } from './text-forms.ts';

/** One row of a table of features: its names, and then its effects in the order in which they apply. */
export const FEATURE_FIELDS = {
  name: required(text({ label: 'Name', help: 'What players call it.' })),
  aliases: wordList({ label: 'Other names', help: 'Other ways to type it.' }, text({ label: 'Name', help: 'A name.' })),
  source: text({ label: 'Source', help: 'The book that it comes from.' }),
  ifAble: flag({ label: 'Only if able', help: 'It does nothing for a helpless creature.' }),
  floats: flag({ label: 'Floats', help: 'The creature drifts down unharmed.' }),
  shorterBy: length({ label: 'Shorter by', help: 'The distance that it takes off each drop.' }),
  unhurt: flag({ label: 'Unhurt', help: 'A fall deals no damage, though spikes still do.' }),
  unhurtUpTo: length({ label: 'Unhurt up to', help: 'The longest harmless drop. Longer ones count in full.' }),
  halfDistance: flag({ label: 'Half the distance', help: 'Each drop counts as half as long.' }),
  fewerDice: number({ label: 'Fewer dice', help: 'The dice that it takes off.' }, { min: 1, max: LIMITS.dice }),
  lowestDice: flag({ label: 'Lowest dice', help: 'Every die is a 1.' }),
  halfDamage: flag({ label: 'Half damage', help: 'A fall deals half its damage.' }),
  ...TYPED_DEFENCES,
  upright: flag({ label: 'Upright', help: 'The creature does not land prone.' }),
};

type Keys = Readonly<Record<string, string | number>>;

/** A feat, an item, a trait or a lasting spell. */
export type Feature = Checked<typeof FEATURE_FIELDS> & {
  /** A spell or a state, which counts only while it lasts. */
  readonly isTemporary?: boolean;
  /** The keys of a sheet that say the same. Whoever has those has the feature. */
  readonly sets?: Keys | undefined;
  /** It needs these keys of a sheet. Where one is not given, this value is assumed. */
  readonly assumes?: Keys;
  /** For a creature that has this key, it raises that to the next row in place of shortening the fall. */
  readonly raises?: string;
  /** A switch of the sheet that it turns off. */
  readonly cancels?: string;
  /** The type of extra damage that it gives advantage on a save against. */
  readonly advantageAgainst?: string;
  /** In place of the words for its effects. */
  readonly about?: string;
  /** The clause of its steps, if not `feature`. */
  readonly clause?: string;
};

export function fromBook(source: string, rows: readonly Feature[]): Feature[] {
  return rows.map((row) => ({ source, ...row }));
}

export function clauseOf({ clause = 'feature' }: Feature): string {
  return clause;
}

/** People leave out apostrophes, brackets and articles. */
function featureKey(name: string): string {
  return nameKey(name.replace(/^\s*(the|an?)\s|['’`´():.]/gi, ''));
}

/** The row that a name stands for, however it was typed. */
export function findFeature<Row extends Pick<Feature, 'name' | 'aliases'>>(
  typed: string,
  table: readonly Row[],
): Row | undefined {
  const wanted = featureKey(typed);
  return table.find(({ name, aliases = [] }) => [name, ...aliases].some((each) => featureKey(each) === wanted));
}

/** Such as "half damage, lands upright". */
export function effectOf(feature: Feature): string {
  const { shorterBy, unhurtUpTo, fewerDice, immuneTo, resistantTo, vulnerableTo } = feature;
  const amounts = (word: string, byType: Readonly<Record<string, number>> = {}): string[] =>
    [...new Set(Object.values(byType))].map(
      (amount) => `${word} ${amount} to ${listed(Object.keys(byType).filter((type) => byType[type] === amount))}`,
    );
  const effects = [
    feature.floats && 'floats down',
    shorterBy && `${feet(shorterBy)} shorter`,
    feature.unhurt && 'no damage',
    unhurtUpTo && `no damage from ${feet(unhurtUpTo)} or less`,
    feature.halfDistance && 'half the distance',
    fewerDice && `${counted(fewerDice, 'die', 'dice')} fewer`,
    feature.lowestDice && 'every die is a 1',
    feature.halfDamage && 'half damage',
    immuneTo && `immune to ${listed(immuneTo)}`,
    resistantTo && `resistant to ${listed(resistantTo)}`,
    vulnerableTo && `vulnerable to ${listed(vulnerableTo)}`,
    ...amounts('resistance', feature.resistanceTo),
    ...amounts('weakness', feature.weaknessTo),
    feature.advantageAgainst && 'advantage on saves against it',
    feature.upright && 'lands upright',
    feature.ifAble && 'if it can act',
  ];
  return feature.about ?? effects.filter(Boolean).join(', ');
}
