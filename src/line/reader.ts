import type { GivenDie } from '../engine/results.ts';
import { collectIssues, type Issue } from '../input/errors.ts';
import { LIMITS } from '../input/limits.ts';
import type { Entries } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import { type Party, readParty } from '../party/party.ts';
import { type PartyCreature, partyCreatures } from '../party/roster.ts';
import { sceneFor } from '../party/scene-for.ts';
import { type OpenSceneInput, parseScene, type SceneInput } from '../resolve/checked-scene.ts';
import { impliedBonus } from '../resolve/implied-bonus.ts';
import { roll } from '../resolve/roll.ts';
import { Draft } from './draft.ts';
import { LineError } from './error.ts';
import { finish, unlessEmpty } from './finish.ts';
import { type Game, gameOf } from './game.ts';
import type { Match } from './match.ts';
import type { LineOptions, LineReading } from './reading.ts';
import { Scan } from './scan.ts';
import { inWords } from './understood.ts';

/** The line is sure, but its dice cannot have been rolled. An offer without them would only hide the reason. */
export class BadDice extends LineError {}

/** Reads plain lines for one party under one set of rules. Nothing else makes a scene from words. */
export class Reader {
  readonly creatures: readonly PartyCreature[];
  private readonly options: LineOptions;
  private readonly party: Party;
  private game: Game | undefined;

  constructor(options: LineOptions) {
    this.options = options;
    const { rules, rulings, fallers } = readParty(options.party ?? []);
    this.party = { rules: options.rules ?? rules, rulings: { ...rulings, ...options.rulings }, fallers };
    this.creatures = partyCreatures(this.party);
  }

  /** Whether a line that names no faller is about some of the members. */
  get hasSpeakers(): boolean {
    return Boolean(this.options.who?.length);
  }

  scan(text: string, patterns?: Readonly<Record<string, string>>): Scan {
    return new Scan(text, this.creatures, () => this.gameInForce(), patterns);
  }

  attempt(text: string): LineReading | LineError {
    try {
      return this.read(text);
    } catch (error) {
      if (error instanceof LineError) return error;
      throw error;
    }
  }

  private gameInForce(): Game {
    this.game ??= gameOf(this.party.rules);
    return this.game;
  }

  private read(text: string): LineReading {
    const scan = this.scan(text);
    const { game, namedGame } = scan;
    const { rules, fallers } = this.party;
    // Rulings are made for one game.
    const isOtherGame = namedGame && rules !== undefined && this.gameInForce().description.name !== namedGame.name;
    const rulings = isOtherGame ? {} : (this.party.rulings ?? {});
    const isExact = /exact/i.test(String(rulings.metres ?? game.setting('metres')));
    const line = new Draft(text, this.creatures, game, isExact ? 'exact' : 'game');
    scan.readInto(line);
    if (/\?\s*$/.test(text)) line.question ??= 'odds';
    const who = this.creatures.filter(({ id }) => this.options.who?.includes(id));
    const named = withValues({}, { rules: namedGame?.name, rulings: unlessEmpty(line.rulings) });
    const given: Entries = { ...named, ...finish(line, this.options.needsHeight ?? true, who) };
    const party = withValues({ fallers }, { rules, rulings: unlessEmpty(rulings) });
    let scene = sceneFor(party, given);
    refuseBadValues(withHeight(scene), line);
    const bonus = line.rolled && impliedBonus(withHeight(scene), Number(line.rolled.all('number')[0]?.value));
    if (bonus) {
      given.fallers = [{ ...(given.fallers as Entries[] | undefined)?.[0], ...bonus }];
      scene = sceneFor(party, given);
    }
    const dice = line.rolled && diceIn(line.rolled, withHeight(scene), line);
    const [falling = [], helping = []] = [scene.fallers, line.helpers].map((people) =>
      this.creatures.filter(({ id }) => people?.some((each) => each.id === id)).map(({ name, id }) => name || id),
    );
    return {
      scene,
      understood: inWords(given, line),
      given,
      members: { falling, helping },
      ...withValues({}, { question: line.question, dice, metres: line.isMetric || undefined }),
    };
  }
}

/** A line need not give a height, but the engine needs one to check the rest. */
function withHeight(scene: OpenSceneInput): SceneInput {
  return { height: LIMITS.height, ...scene } as SceneInput;
}

/** Has the engine check the scene, and points its refusal of a value at the words that gave that value. */
function refuseBadValues(scene: OpenSceneInput, line: Draft): void {
  const issues: Issue[] = [];
  collectIssues(issues, () => parseScene(scene));
  for (const { keys, message } of issues) {
    const value = keys.reduce<unknown>((part, key) => (part as Entries | undefined)?.[key], scene);
    const source = line.sourceOf(keys.at(-1), value);
    if (source) line.refuse(source, message);
  }
}

/** Each number is the total of a roll, unless there is one for each die of the first. They must fit what is asked for. */
function diceIn(rolled: Match, scene: SceneInput, line: Draft): GivenDie[] {
  const numbers = rolled.all('number').map((number) => line.number(number));
  const { next } = roll(scene, { dice: [] });
  if (!next) return line.refuse(rolled, 'Nothing is rolled in this fall.');
  line.notes.add(`rolled ${numbers.join(', ')} ${next.check ? next.purpose : 'for damage'}`);
  const isForDamage = /(damage|dmg)$/i.test(line.typed(rolled));
  if (next.check ? isForDamage : rolled.has('skill', 'natural')) line.refuse(rolled, `First comes this. ${next.text}.`);
  const areFaces = rolled.has('natural') || (numbers.length > 1 && numbers.length === next.count);
  const dice = areFaces ? numbers : numbers.map((total) => ({ total }));
  const issues: Issue[] = [];
  collectIssues(issues, () => roll(scene, { dice }));
  if (issues[0]) throw new BadDice(line.text, rolled, issues[0].message);
  return dice;
}
