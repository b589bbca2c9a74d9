import { describe, expect, test } from 'vitest';
import { houseRule, odds, roll } from '../src/index.ts';
import {
  asMarkdown,
  asText,
  CHAT_TARGETS,
  chatMessages,
  chatReport,
  chatText,
  damageWords,
} from '../src/report/index.ts';

const fifth = (faller, scene = {}) => ({ rules: 'srd-5.1', height: 60, fallers: [faller], ...scene });
const capped = houseRule({ format: 1, extends: 'srd-5.1', name: 'capped', damage: { maxDamage: 20 } });
const cappedHigher = houseRule({ format: 1, extends: 'srd-5.1', name: 'capped', damage: { maxDamage: 45 } });
const ledges = (count, step) =>
  Array.from({ length: count }, (_, index) => ({ kind: 'ledge', after: step * (index + 1) }));

/** The dice in the command that odds give for one chat. */
function diceFor(scene, target) {
  return /\[\[\/r (.*)\]\]|^(?:\/roll|!r) (.*) for damage/m
    .exec(chatText(odds(scene), target))
    ?.slice(1)
    .join('');
}

describe('dice', () => {
  test.each([
    ['bare', fifth({}), '6d6', '6d6', '6d6'],
    ['not below 0', fifth({ monkLevel: 5 }), 'max(6d6 - 25, 0)', '{6d6-25, 0d0}kh1', '(6d6-25,0)kh1'],
    ['halved', fifth({ resistant: true }), 'floor(6d6 / 2)', 'floor(6d6/2)', '6d6//2'],
    ['capped', fifth({}, { rules: capped }), 'min(6d6, 20)', '{6d6, 0d0+20}kl1', '(6d6,20)kl1'],
    ['a doubled difference', fifth({ resistance: 2, vulnerable: true }), '(6d6 - 2) * 2', '(6d6-2)*2', '(6d6-2)*2'],
    ['a halved sum', fifth({ weakness: 3, resistant: true }), 'floor((6d6 + 3) / 2)', 'floor((6d6+3)/2)', '(6d6+3)//2'],
    [
      'lessened twice',
      fifth({ monkLevel: 4, resistance: 3 }),
      'max(max(6d6 - 20, 0) - 3, 0)',
      '{6d6-20-3, 0d0}kh1',
      '((6d6-20,0)kh1-3,0)kh1',
    ],
    [
      'partly non-lethal',
      { rules: 'pf1', height: 30, onto: 'mud' },
      '1d6[nonlethal] + 2d6',
      '1d6[nonlethal]+2d6',
      '1d6[nonlethal]+2d6',
    ],
    ['999', { height: 9990 }, '999d6', '999d6', '999d6'],
    ['1,000', { height: 10_000 }, '999d6 + 1d6', '999d6+1d6', '1000d6'],
    [
      '1,001, halved',
      { height: 10_010, fallers: [{ resistant: true }] },
      'floor((999d6 + 2d6) / 2)',
      'floor((999d6+2d6)/2)',
      undefined,
    ],
  ])('%s', (_, scene, ...expected) => {
    expect(['foundry', 'roll20', 'avrae'].map((target) => diceFor(scene, target))).toEqual(expected);
  });

  test('Avrae is not given more dice than it rolls, or more than a message holds', () => {
    expect(chatText(odds({ height: 10_010 }), 'avrae')).toContain('at most 1,000. Dice: 1001d6');
    const bumpy = fifth({ resistance: 2, resistant: true }, { height: 1000, onTheWay: ledges(99, 10) });
    expect(chatText(odds(bumpy), 'avrae')).toContain('too long for one command');
  });

  test('Roll20 gets no group inside a group, and the rest in words', () => {
    const scene = fifth({ monkLevel: 4, resistant: true }, { rules: cappedHigher, height: 100 });
    expect(chatText(odds(scene), 'roll20')).toContain('/roll {10d6, 0d0+45}kl1 for damage, then less 20, halved\n');
  });

  test.each(['foundry', 'roll20', 'avrae'])('in %s, a weakness is not added to no damage', (target) => {
    const text = chatText(odds(fifth({ monkLevel: 4, weakness: 2, resistance: 5 })), target);
    expect(text).toMatch(/20, ?0(d0}kh1|\)\]\]|\)kh1) for damage, then plus 2 if any is left, less 5/);
    expect(diceFor(fifth({ resistance: 5, weakness: 2 }), target).replaceAll(' ', '')).toBe('6d6+2-5');
  });

  test('dice that no one command can roll are given in words', () => {
    const scene = fifth({ monkLevel: 4, weakness: 2 }, { onTheWay: ledges(1, 10) });
    expect(chatText(odds(scene), 'roll20')).toMatch(/No one command.*\(5d6, less 20, plus 2 if any is left\)/);
  });

  test.each(['roll20', 'avrae'])('a roll pasted into %s is not rolled again', (target) => {
    const text = chatText(roll(fifth({ resistant: true }), { dice: [{ total: 21 }] }), target);
    expect(text).toMatch(/10 damage\..* Dice: `?(\/roll floor\(6d6\/2\)|!r 6d6\/\/2)/);
    expect(text).not.toMatch(/^[/!]|\[\[/m);
  });

  test.each(CHAT_TARGETS)('a fall with no dice has no command for %s', (target) => {
    expect(chatText(odds({ rules: 'pf2', height: 60 }), target)).toMatch(/30 damage\.\n(- )?From 60 ft\.\n/);
  });
});

describe('odds say what to roll, in order', () => {
  const commands = (scene, target = 'roll20') => chatText(odds(scene), target).match(/^(\/roll|!r) .*/gm);

  test("a jumper's checks come before the dice that they thin", () => {
    expect(commands({ height: 60, intent: 'jump', fallers: [{ dex: 16 }] })).toEqual([
      '/roll 1d20 for Dexterity to remove a die, 16 or less (80%), again until one fails',
      '/roll 6d6 for damage at worst',
    ]);
  });

  test('a check is there although the damage has no dice', () => {
    const scene = { rules: 'pf2', height: 60, onTheWay: [{ kind: 'handhold', after: 0 }], fallers: [{ reflex: 7 }] };
    expect(chatText(odds(scene), 'foundry')).toContain('[[/r 1d20+7]] for Reflex to catch the edge, DC 15 (65%).');
    expect(chatText(odds(scene))).toContain('Roll 1d20+7 for Reflex');
  });

  test('a save against the damage comes after it', () => {
    expect(commands({ rules: 'srd-3.5', height: 200, fallers: [{ hp: 200, fortitude: -1 }] }, 'avrae')).toEqual([
      '!r 20d6 for damage',
      '!r 1d20-1 for Fortitude to survive massive damage, DC 15 (25%), only after a blow of 50 or more',
    ]);
  });

  test.each([
    ['advantage', '2d20kh1+3'],
    ['disadvantage', '2d20kl1+3'],
  ])('%s keeps one of two dice', (key, dice) => {
    const scene = fifth({ [key]: true, reflex: 3 }, { checks: [{ skill: 'reflex', dc: 15, pass: 'half' }] });
    expect(commands(scene)[0]).toContain(`/roll ${dice} for Dexterity save`);
  });

  test('dice that only a knock-out brings on are not the plain damage', () => {
    const scene = fifth({ monkLevel: 10, hp: 8, maxHp: 80 }, { height: 100, onTheWay: ledges(1, 20) });
    expect(commands(scene)).toEqual(['/roll 10d6 for damage at worst']);
  });
});

describe('words', () => {
  test('a roll has its failed catch, its facts and its assumptions', () => {
    const scene = {
      rules: 'pf2',
      height: 60,
      onTheWay: [{ kind: 'handhold', after: 0 }],
      fallers: [{ name: 'Mira', hp: 40, maxHp: 50, reflex: 2 }],
    };
    const text = asText(chatReport(roll(scene, { dice: [9] })));
    expect(text).toMatch(/^Mira: Fails.* catch .*30 damage\. Hurt, 10 of 50 hp left\..*\n.*at 40 of 50 hp/m);
    expect(text).toMatch(/no Climb DC was given.* 15/i);
  });

  test.each([roll, odds])('the seconds and the AP are there', (ask) => {
    expect(chatText(ask({ height: 1000 }))).toMatch(/7\.41 s.* 4 AP/);
  });

  test('odds have the chance of each condition that can come, and dice at worst', () => {
    const scene = { rules: 'srd-5.2', height: 10, onto: 'water', fallers: [{ hp: 4, maxHp: 40, athletics: 4 }] };
    // The check passes half the time, and then no face deals 4. Otherwise three faces of six do.
    expect(chatText(odds(scene))).toMatch(/No damage 8\.3%, down 25%\..*Dice at worst: 1d6\.\n/);
  });

  test('a roll that waits asks for its die', () => {
    expect(chatText(roll(fifth({ name: 'Mira' }), { dice: [] }), 'avrae')).toMatch(/Mira: .*6d6[^`]*$/);
  });

  test('an unknown chat is refused', () => {
    expect(() => chatText(odds(fifth({})), 'rol20')).toThrow('Did you mean "roll20"?');
  });
});

describe('names stay text', () => {
  const FORMS = [
    ['plain', (result) => asText(chatReport(result))],
    ['Markdown', (result) => asMarkdown(chatReport(result))],
    ...CHAT_TARGETS.map((target) => [target, (result) => chatText(result, target)]),
  ];
  /** With the name on a faller, on one who is landed on, and on the rules. */
  const textsWith = (name, write) => {
    const rules = houseRule({ format: 1, extends: 'srd-5.1', name });
    const scene = fifth({ name, hp: 9, landsOn: { name: `${name} 2` } }, { rules });
    return [roll(scene, { seed: 1 }), odds(scene)].map(write).join('');
  };

  test.each(FORMS)('in %s, nobody is pinged', (_, write) => {
    const text = textsWith('@everyone @here <@123> <@!123> <@&123>', write);
    expect(text).toContain('everyone');
    expect(text.replaceAll('\\', '')).not.toMatch(/@(everyone|here|[!&]?123)/);
  });

  test.each(FORMS)('in %s, no name is a command, an inline roll or a macro', (_, write) => {
    for (const name of ['/w gm boo', '!ban boo', '[[9d9]] @{boo} %{boo} ?{boo}']) {
      const text = textsWith(name, write);
      expect(text).toContain('boo');
      expect(text).not.toMatch(/^(\/w|!ban)|\[\[9d9|[@%?]\{/m);
    }
  });

  test.each(['foundry', 'roll20'])('in %s, no name is markup or a link', (target) => {
    const text = textsWith('<img src=x> &lt; *a* `b` [c](http://d) @UUID[e] #f', (result) => chatText(result, target));
    expect(text).toContain('＜img src=x> ＆lt; ＊a＊ ｀b｀ ［c］(http：//d) @UUID［e］ ＃f');
    expect(text).not.toMatch(/<img|&lt|\*a|`b|\[[ce]|:\/\/|#f/);
  });

  test('in Discord, marks are escaped', () => {
    expect(chatText(odds(fifth({ name: 'a*b*_c_||d||' })), 'discord')).toContain(String.raw`- a\*b\*\_c\_\|\|d\|\|: `);
  });
});

describe('Discord takes 2,000 characters a message', () => {
  const crowd = odds(fifth({ name: 'Goblin of the lower caves', hp: 7, maxHp: 7, count: 100 }));

  test.each(['discord', 'avrae'])('a crowd is cut into numbered messages for %s, and nobody is lost', (target) => {
    const messages = chatMessages(crowd, target).filter((message) => !message.startsWith('!r '));
    expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000);
    expect(Math.min(...messages.slice(0, -1).map(({ length }) => length))).toBeGreaterThan(1700);
    expect(messages[1]).toMatch(new RegExp(`^\\*\\*Fall \\(srd-5.1\\), 2 of ${messages.length}\\*\\*\n- Goblin`));
    expect(messages.join('\n').match(/^- Goblin of the lower caves \d+: Damage/gm)).toHaveLength(100);
  });

  test('a line that is longer than a message is cut between words', () => {
    const result = odds(fifth({ resistance: 2, resistant: true }, { height: 1000, onTheWay: ledges(99, 10) }));
    const messages = chatMessages(result, 'discord');
    expect(messages.length).toBeGreaterThan(1);
    expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000);
    expect(messages.join(' ').replace(/\*\*.*\*\*\n- |\n- /g, (cut) => (cut[0] === '*' ? '' : ' '))).toContain(
      damageWords(result.fallers[0].formula),
    );
  });

  test('other chats get one message', () => {
    expect(chatMessages(crowd, 'roll20')).toHaveLength(1);
  });
});
