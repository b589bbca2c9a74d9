import type { FallerOdds, OddsResult, PreviewCheck, RollResult } from '../engine/results.ts';
import { refuse } from '../input/errors.ts';
import { findName, unknownName } from '../input/names.ts';
import { capitalized, signed } from '../text/words.ts';
import { escaped, withoutMentions } from './as-markdown.ts';
import { labelled, nameOf, type Report } from './blocks.ts';
import { explanation, type ReportOptions, sentence, splitFacts } from './brief.ts';
import { AVRAE, diceFor, FOUNDRY, ROLL20, type Syntax } from './chat-dice.ts';
import { damageWords, percent } from './figures.ts';
import { inMetres } from './metres.ts';
import { oddsHeadline } from './odds.ts';

export const CHAT_TARGETS = ['discord', 'foundry', 'roll20', 'avrae'] as const;
export type ChatTarget = (typeof CHAT_TARGETS)[number];

export type RollOrOdds = RollResult | OddsResult;

/** What one chat needs. */
interface Chat {
  /** Keeps words from being read as markup. */
  escape(words: string): string;
  /** Absent where nothing rolls dice. */
  readonly syntax?: Syntax;
  /** The command for these dice. Among words, it rolls nothing by itself. */
  command?(dice: string, isAmongWords: boolean): string;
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
    syntax: AVRAE,
    command: (dice, isAmongWords) => (isAmongWords ? `\`!r ${dice}\`` : `!r ${dice}`),
    standsAlone: true,
  },
  foundry: { escape: withoutMarkup, syntax: FOUNDRY, command: (dice) => `[[/r ${dice}]]` },
  roll20: { escape: withoutMarkup, syntax: ROLL20, command: (dice) => `/roll ${dice}`, standsAlone: true },
};

/** The short form of a roll or of odds, for `asText` or `asMarkdown`. */
export function chatReport(result: RollOrOdds, options: ReportOptions = {}): Report {
  return [
    { kind: 'title', text: chatTitle(result) },
    { kind: 'plain', lines: partsOf(result, PLAIN, options).lines },
  ];
}

/** The messages to send to one chat, in order. Only Discord, and so Avrae, can need more than one. */
export function chatMessages(result: RollOrOdds, target?: ChatTarget, options: ReportOptions = {}): string[] {
  const chat = target === undefined ? PLAIN : CHATS[targetNamed(target)];
  const title = chat.escape(chatTitle(result));
  const { lines, commands } = partsOf(result, chat, options);
  // Avrae sees a command only at the start of a message, and Roll20 at the start of any line.
  return chat.isDiscord ? [...discordMessages(title, lines), ...commands] : [[title, ...lines, ...commands].join('\n')];
}

/** The text to paste into one chat, with an empty line between messages. */
export function chatText(result: RollOrOdds, target?: ChatTarget, options?: ReportOptions): string {
  return `${chatMessages(result, target, options).join('\n\n')}\n`;
}

/** The chat that a user means by a name. */
export function targetNamed(target: string): ChatTarget {
  return findName(String(target), CHAT_TARGETS) ?? refuse([], unknownName(target, 'known chat', CHAT_TARGETS));
}

function chatTitle({ rules }: RollOrOdds): string {
  return inert(`Fall (${rules})`);
}

/** Something to roll, with what it is for. It has no dice if `purpose` says all. */
interface ToRoll {
  readonly dice?: string | undefined;
  readonly purpose: string;
}

/** A line for each faller, the reasons and the notices, and the commands that stand alone. */
function partsOf(result: RollOrOdds, chat: Chat, options: ReportOptions): { lines: string[]; commands: string[] } {
  const { fallers } = result;
  const text = (words: string): string => chat.escape(inert(inMetres(words, options.metres)));
  const { shared, own } = splitFacts(fallers);
  const commands: string[] = [];
  const lines = fallers.map((faller, index) => {
    const name = nameOf(faller, index, fallers);
    if ('summary' in faller) {
      if (!faller.done) return text(faller.summary);
      // The damage of a roll is settled, so pasting it must not roll again.
      const { dice, rest = [] } = (faller.hasDice && chat.syntax && diceFor(faller.formula, chat.syntax)) || {};
      const again = dice ? ` Dice: ${[chat.command?.(dice, true), ...rest].join(' and then ')}` : '';
      return text(labelled(name, faller.summary)) + again;
    }
    const words = [oddsHeadline({ ...faller, hasDice: false }), sentence(own[index] ?? [])].filter(Boolean);
    const parts = rollsOf(faller, chat.syntax).flatMap(({ dice, purpose }) => {
      if (!dice) return text(`${capitalized(purpose)}.`);
      if (!chat.standsAlone) return `Roll ${chat.command?.(dice, true) ?? dice} for ${text(purpose)}.`;
      commands.push(`${chat.command?.(dice, false)} for ${text(labelled(name, purpose))}`);
      return [];
    });
    return [text(labelled(name, words.join(' '))), ...parts].join(' ');
  });
  const closing = explanation(result, options).flatMap((block) => {
    if (block.kind !== 'items') return 'lines' in block ? block.lines : [];
    return block.items.map((item) =>
      labelled(block.heading ?? '', options.why ? `${item.text} (${item.tag})` : item.text),
    );
  });
  return { lines: [...lines, ...[sentence(shared), ...closing].filter(Boolean).map(text)], commands };
}

/** The checks and the damage, in the order in which they are rolled. */
function rollsOf(faller: FallerOdds, syntax: Syntax | undefined): ToRoll[] {
  const { formula, hasDice, atWorst, checks } = faller;
  const what = `damage${atWorst ? ' at worst' : ''}`;
  const { dice, rest = [], refusal = '' } = syntax ? diceFor(formula, syntax) : {};
  const damage = dice
    ? { dice, purpose: rest.length > 0 ? `${what}, then ${rest.join(', ')}` : what }
    : { purpose: `${refusal} Dice${atWorst ? ' at worst' : ''}: ${damageWords(formula)}`.trim() };
  const rolls = (isAfter: boolean): ToRoll[] =>
    checks.filter(({ afterDamage }) => (afterDamage !== undefined) === isAfter).map(checkToRoll);
  return [...rolls(false), ...(hasDice ? [damage] : []), ...rolls(true)];
}

/** Every roller reads these dice alike. */
function checkToRoll(request: PreviewCheck): ToRoll {
  const { who, faller, check, purpose, repeats, afterDamage } = request;
  const { count, sides, bonus = 0, dc, under, keep, chance } = request;
  const kept = keep && count === 2 ? ((keep === 'better') === Boolean(under) ? 'kl1' : 'kh1') : '';
  const parts = [
    `${who === faller ? '' : `${who}'s `}${check} ${purpose}`,
    keep && !kept && `twice with the ${keep} counting`,
    dc !== undefined && `${under ? `${dc} or less` : `DC ${dc}`} (${percent(chance ?? 0)})`,
    repeats && 'again until one fails',
    afterDamage !== undefined && `only after a blow of ${afterDamage} or more`,
  ];
  const dice = `${keep && !kept ? count / 2 : count}d${sides}${kept}${bonus === 0 ? '' : signed(bonus)}`;
  return { dice, purpose: parts.filter(Boolean).join(', ') };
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
