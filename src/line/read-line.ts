import { collectIssues, type Issue, refuse } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import { type Entries, peek } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import { readParty } from '../party/party.ts';
import { partyCreatures } from '../party/roster.ts';
import type { OpenSceneInput, SceneInput } from '../resolve/checked-scene.ts';
import { parseScene } from '../resolve/checked-scene.ts';
import { preview } from '../resolve/preview.ts';
import type { RulesInput } from '../resolve/rules.ts';
import { formatNumber } from '../text/words.ts';
import { Draft, type Person } from './draft.ts';
import { LineError } from './error.ts';
import { finish } from './finish.ts';
import { gameIn } from './game.ts';
import { readPhrases } from './phrases.ts';
import type { LineOffer, LineReading } from './reading.ts';
import { rulesWords } from './rules-words.ts';
import { givenScene, wholeScene } from './to-scene.ts';
import { type Token, tokenize } from './tokens.ts';
import { inWords } from './understood.ts';
import { fixedVocabulary, partyVocabulary } from './word-lists.ts';

export interface LineOptions {
  /** A party file's data. */
  readonly party?: unknown;
  /** The rules in force. They win over the party's, and a game that the line names wins over them. */
  readonly rules?: RulesInput | undefined;
  readonly rulings?: Readonly<Record<string, string>> | undefined;
  /** False for a question about many heights. */
  readonly needsHeight?: boolean | undefined;
}

const MAX_LINE_LENGTH = 1000;

/** The scene that a line such as "Odo is shoved 40 ft onto cobbles" means. `party` is a party file's data. */
export function parseLine(text: string, party?: unknown): SceneInput {
  const scene = readLine(text, { party }).scene as SceneInput;
  // This refuses what `roll` and `odds` would, such as a fall in which everyone is dead already.
  preview(scene);
  return scene;
}

/**
 * Reads a line, or throws a `LineError` that points at the words at fault. A fault that is not the line's, such as one
 * on a member's sheet, is left for whoever resolves the scene.
 */
export function readLine(text: string, options: LineOptions = {}): LineReading {
  try {
    return readSure(text, options);
  } catch (error) {
    if (error instanceof LineError && text.length <= MAX_LINE_LENGTH) error.offers = offersFor(error, options);
    throw error;
  }
}

/** Leaves out the words at fault until the rest can be read. */
function offersFor({ text, start, end }: LineError, options: LineOptions, unused: string[] = []): LineOffer[] {
  if (start === end || unused.length > 8) return [];
  const line = `${text.slice(0, start)} ${text.slice(end)}`.replace(/\s+/g, ' ').trim();
  const dropped = [...unused, text.slice(start, end)];
  try {
    return [{ ...readSure(line, options), line, unused: dropped }];
  } catch (error) {
    return error instanceof LineError ? offersFor(error, options, dropped) : [];
  }
}

function readSure(text: string, options: LineOptions): LineReading {
  const tokens = tokensOf(text);
  const party = readParty(options.party ?? []);
  const mention = gameIn(text, tokens);
  const game = mention?.game;
  const rules = game ?? options.rules ?? party.rules;
  const rulings = { ...party.rulings, ...options.rulings };
  const words = rulesWords(rules);
  const { vocabulary, metres, sceneInputs, fallerInputs } = words;

  const creatures = partyCreatures(party);
  // The first meaning of a word wins, so a house rule's own "moss" is not taken for grass.
  const common = [vocabulary, fixedVocabulary()];
  const members = creatures.length > 0 ? partyVocabulary(creatures, tokens, common) : undefined;
  const isExact = /exact/i.test(String(peek(rulings, 'metres') ?? metres));
  const line = new Draft(text, creatures, words, isExact ? 'exact' : 'game');
  readPhrases(tokens, { common, party: members }, line);
  if (mention && !line.gameMentions.some(({ start, end }) => start <= mention.start && mention.end <= end)) {
    line.refuse(mention, 'This could be a game or a number. Put the game first, or write the number another way.');
  }
  const fall = finish(line, options.needsHeight ?? true);

  const named = settingOf(game, line.rulings);
  const scene = { ...settingOf(rules, withValues(rulings, line.rulings)), ...wholeScene(fall, fallerInputs) };
  refuseBadValues(scene, line);
  const meaning = inWords({ ...fall, scene: { ...fall.scene, ...named } }, [...fallerInputs, ...sceneInputs]);
  return {
    scene,
    understood: [meaning, ...line.conversions].join(' '),
    given: { ...named, ...givenScene(fall, fallerInputs) },
    members: { falling: memberNames(fall.fallers), helping: memberNames(fall.helpers) },
  };
}

function tokensOf(text: string): Token[] {
  if (typeof text !== 'string') refuse([], 'A line is text, such as "Odo falls 40 ft".');
  if (text.length <= MAX_LINE_LENGTH) return tokenize(text);
  const message = `A line has at most ${formatNumber(MAX_LINE_LENGTH)} characters.`;
  throw new LineError(text, { start: MAX_LINE_LENGTH, end: text.length }, message);
}

function settingOf(rules: RulesInput | undefined, rulings: Entries): OpenSceneInput {
  return {
    ...(rules !== undefined && { rules }),
    ...(Object.keys(rulings).length > 0 && { rulings: rulings as Record<string, string> }),
  };
}

function memberNames(people: readonly Person[]): string[] {
  return people.flatMap(({ member }) => (member ? [member.name || member.who] : []));
}

/** Has the engine check the scene, and points its refusal of a value at the words that gave that value. */
function refuseBadValues(scene: OpenSceneInput, line: Draft): void {
  const issues: Issue[] = [];
  collectIssues(issues, () => parseScene({ ...scene, height: scene.height ?? LIMITS.height }));
  for (const { keys, message } of issues) {
    const value = keys.reduce<unknown>((part, key) => (part as Entries | undefined)?.[key], scene);
    const source = line.sourceOf(keys.at(-1), value);
    if (source) line.refuse(source, message);
  }
}
