import type { Formula } from '../engine/notation.ts';
import type { FallerOdds, FallerRoll, OddsResult, RollResult } from '../engine/results.ts';
import { quote, refuse } from '../input/errors.ts';
import { findName, suggest } from '../input/names.ts';
import { capitalized } from '../text/words.ts';
import { escaped, withoutMentions } from './as-markdown.ts';
import { labelled, nameOf, noticeItems, type Report } from './blocks.ts';
import { avraeCommand, type DiceCommand, foundryCommand, roll20Command } from './chat-dice.ts';
import { chancesOf } from './figures.ts';
import { damageSentences } from './odds.ts';

export const CHAT_TARGETS = ['discord', 'foundry', 'roll20', 'avrae'] as const;
export type ChatTarget = (typeof CHAT_TARGETS)[number];

export type RollOrOdds = RollResult | OddsResult;

/** What one chat needs. */
interface Chat {
  /** Keeps words from being read as markup. */
  escape(words: string): string;
  /** Absent where nothing rolls dice. */
  readonly command?: (formula: Formula) => DiceCommand;
  /** How a command stands after other words, where it rolls nothing by itself. */
  readonly quoted?: (command: string) => string;
  /** A command that is there to be rolled stands alone, with words after it that say what it is for. */
  readonly standsAlone?: boolean;
  readonly isDiscord?: boolean;
}

const DISCORD_LENGTH = 2000;
/** Leaves room for the title, with its "12 of 34". */
const TITLE_ROOM = 20;

const PLAIN: Chat = { escape: (words) => words };
const CHATS: Record<ChatTarget, Chat> = {
  discord: { escape: escaped, isDiscord: true },
  avrae: {
    escape: escaped,
    isDiscord: true,
    command: avraeCommand,
    quoted: (command) => `\`${command}\``,
    standsAlone: true,
  },
  foundry: { escape: withoutMarkup, command: foundryCommand },
  roll20: { escape: withoutMarkup, command: roll20Command, standsAlone: true },
};

/** The short form of a roll or of odds, for `asText` or `asMarkdown`. */
export function chatReport(result: RollOrOdds): Report {
  return [
    { kind: 'title', text: titleOf(result) },
    { kind: 'plain', lines: partsOf(result, PLAIN).lines },
  ];
}

/** The messages to send to one chat, in order. Only Discord, and so Avrae, can need more than one. */
export function chatMessages(result: RollOrOdds, target?: ChatTarget): string[] {
  const chat = target === undefined ? PLAIN : CHATS[targetNamed(target)];
  const title = chat.escape(titleOf(result));
  const { lines, commands } = partsOf(result, chat);
  // Avrae sees a command only at the start of a message, and Roll20 at the start of any line.
  return chat.isDiscord ? [...discordMessages(title, lines), ...commands] : [[title, ...lines, ...commands].join('\n')];
}

/** The text to paste into one chat, with an empty line between messages. */
export function chatText(result: RollOrOdds, target?: ChatTarget): string {
  return `${chatMessages(result, target).join('\n\n')}\n`;
}

/** The chat that a user means by a name. */
export function targetNamed(target: string): ChatTarget {
  const name = findName(String(target), CHAT_TARGETS);
  return name ?? refuse([], `${quote(target)} is not a known chat. ${suggest(String(target), CHAT_TARGETS)}`);
}

function titleOf({ rules }: RollOrOdds): string {
  return inert(`Fall (${rules})`);
}

/** A line for each faller and each notice, and the commands that stand alone. */
function partsOf({ fallers, notices }: RollOrOdds, chat: Chat): { lines: string[]; commands: string[] } {
  const text = (words: string): string => chat.escape(inert(words));
  const commands: string[] = [];
  const lines = fallers.map((faller, index) => {
    const name = nameOf(faller, index, fallers);
    const isRoll = 'summary' in faller;
    if (isRoll && !faller.done) return text(faller.summary);
    const { command, note = '' } = (faller.hasDice && chat.command?.(faller.formula)) || {};
    const sentences = isRoll ? rollSentences(faller) : oddsSentences(faller);
    const facts = faller.facts && `${capitalized(faller.facts)}.`;
    const words = labelled(name, [...sentences, ...faller.timing, facts, note].filter(Boolean).join(' '));
    const diceLabel = !isRoll && faller.hasChecks ? 'Dice at worst' : 'Dice';
    if (!command) {
      const needsDice = faller.hasDice && !sentences.some((sentence) => sentence.includes(faller.notation));
      return text(needsDice ? `${words} ${diceLabel}: ${faller.notation}` : words);
    }
    // The damage of a roll is settled, so pasting it must not roll again.
    if (isRoll || !chat.standsAlone) return `${text(words)} ${diceLabel}: ${chat.quoted?.(command) ?? command}`;
    commands.push(`${command} ${text(`Fall damage${faller.hasChecks ? ' at worst' : ''}${name && ` for ${name}`}`)}`);
    return text(words);
  });
  return { lines: [...lines, ...noticeItems(notices).map((notice) => text(notice.text))], commands };
}

function rollSentences({ failedChecks, summary }: FallerRoll): string[] {
  return [...failedChecks, summary];
}

function oddsSentences(faller: FallerOdds): string[] {
  const { conditions = {} } = faller;
  const possible = Object.keys(conditions).filter((condition) => conditions[condition]);
  const chances = possible.length > 0 ? [`${capitalized(chancesOf(conditions, possible))}.`] : [];
  return [...damageSentences({ ...faller, hasDice: false }), ...chances];
}

/**
 * Any chat may be the one that plain text is pasted into. A space of no width breaks up a mention, an inline roll, a
 * macro, and a name that would start its line with a command.
 */
function inert(words: string): string {
  return withoutMentions(words).replace(/^(?=[^\p{L}\p{N}])|(?<=\[)(?=\[)|(?<=[@%?&])(?=\{)/gu, '\u200b');
}

/** Foundry and Roll20 have no escapes, so their marks become the full-width characters that look like them. */
function withoutMarkup(words: string): string {
  const FULL_WIDTH = 0xfee0;
  return words.replace(/[[\]{}*`#]|<(?![\d ])|&(?=[\w#])|:(?=\/\/)|(?<=www)\./gi, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) + FULL_WIDTH),
  );
}

/** Every line is a list item, so that no message starts with a name that a bot could take for a command. */
function discordMessages(title: string, lines: readonly string[]): string[] {
  const room = DISCORD_LENGTH - title.length - TITLE_ROOM;
  // A line that is too long for a message is cut at a space.
  const pieces = new RegExp(String.raw`\S.{0,${room - 4}}(?= |$)`, 'g');
  const bodies: string[] = [];
  for (const piece of lines.flatMap((line) => line.match(pieces) ?? [])) {
    const item = `\n- ${piece}`;
    const last = bodies.at(-1);
    if (last !== undefined && last.length + item.length <= room) bodies[bodies.length - 1] = last + item;
    else bodies.push(item);
  }
  const count = bodies.length;
  return bodies.map((body, index) => `**${title}${count > 1 ? `, ${index + 1} of ${count}` : ''}**${body}`);
}
