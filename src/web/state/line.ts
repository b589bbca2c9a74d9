import '../work/whole-engine.ts';
import type {
  GivenDie,
  LineReading,
  OpenSceneInput,
  Party,
  RespondOptions,
  RollRequest,
  RollResult,
} from '../../index.ts';
import { healthText, identify, parseAnswer, respond } from '../../index.ts';
import { refuse } from '../../input/errors.ts';
import { METRES_PER_FOOT } from '../../input/length.ts';
import { metresOf } from '../../report/index.ts';
import { clearRolls, currentAnswer, giveDice } from './answer.ts';
import { applyDamage, canAdd, canApply, changeHealth } from './apply.ts';
import { party, settings } from './device.ts';
import { agree, type Facts, omit } from './facts.ts';
import { members, pickedId, type Row, rows, whatIsSaid } from './fallers.ts';
import { change, undo } from './history.ts';
import { confirm } from './messages.ts';
import { openScene } from './place-scene.ts';
import { game, rulesIdOf, savedRulingsOf } from './rules.ts';
import { changeSetup, fall, type Setup, setup } from './session.ts';

/** The strangers that were made by hand, which a line leaves as they are. */
function ownStrangers(): Facts[] {
  const { strangers, byHand } = setup.peek();
  return strangers.filter(({ id }) => byHand.includes(String(id)));
}

/** Whom a line can be about. "The party" leaves out monsters, and so must leave out strangers. */
function everyone(): Party {
  return {
    ...party.peek(),
    fallers: [...party.peek().fallers, ...ownStrangers().map((each) => ({ ...each, npc: true }))],
  };
}

/** The fall that is set up, as if a line had said it. Whoever is in `known` needs only an id and a part. */
function currentFall(known: Party): RespondOptions['current'] {
  const said = omit(
    whatIsSaid(true, (row) => !isIn(known, row)),
    'rules',
  );
  const { world, asked } = setup.peek();
  const question = asked?.question === 'why' ? undefined : asked?.question;
  const given = { ...said, rulings: world.rulings } as OpenSceneInput;
  return { id: fall.peek().id, given, scene: game.peek(), ...(question && { question }) };
}

const isIn = ({ fallers }: Party, { memberId }: Row): boolean => fallers.some(({ id }) => id === memberId);

/**
 * Does what a line says, and returns whether it set up a fall. If the line is not sure, it throws a `LineError` with
 * any offers, and nothing has changed.
 */
export async function say(text: string): Promise<boolean> {
  const known = everyone();
  const evening = { who: rows.peek().flatMap((row) => (isIn(known, row) ? row.id : [])), ...game.peek() };
  const reply = respond(text, { ...evening, party: known }, { resolve: false, current: currentFall(known) });
  if (reply.kind === 'offers') throw reply.error;
  if (reply.kind === 'reading') await takeReading(reply.reading, text);
  if (reply.kind === 'dice') await (reply.faces ? takeFaces(reply.faces) : rollAsSaid(() => undefined));
  if (reply.kind === 'undo') await undo();
  if (reply.kind === 'apply') await applyAsSaid();
  if (reply.kind === 'why') setup.value = { ...setup.peek(), asked: { question: 'why' } };
  if (reply.kind === 'party') confirm(members.peek().map(statusOf).join('\n') || 'The party has nobody in it.');
  if (reply.kind === 'change') {
    // Once more, on the party as it is stored now.
    await changeHealth(`"${text}"`, (party, { id, seed }) => {
      return respond(text, { ...evening, party }, { resolve: false, id, seed }) as typeof reply;
    });
  }
  return reply.kind === 'reading';
}

const statusOf = ({ name, health }: Row): string => `${name}: ${healthText(health)}.`;

async function rollAsSaid(diceFor: (request: RollRequest) => readonly GivenDie[] | undefined): Promise<void> {
  const { next, dice } = await openRoll();
  const request = next ?? refuse([], dice.length > 0 ? 'This fall is rolled already.' : 'This fall needs no roll.');
  const fault = await giveDice(diceFor(request));
  if (fault) refuse([], fault);
}

/** They go on with a roll that waits, or take the place of a finished one. */
async function takeFaces(faces: string): Promise<void> {
  const { next, dice } = await openRoll();
  const replaces = !next && dice.length > 0;
  if (replaces) clearRolls();
  await rollAsSaid((request) => {
    const given = parseAnswer(faces, request);
    if (given.length >= request.count || given.some((die) => typeof die === 'object')) return given;
    return refuse([], `${request.text}. Give all ${request.count} faces, or their total.`);
  }).catch(async (error) => {
    if (replaces) await undo();
    throw error;
  });
}

/** The roll so far, of a fall that makes sense and is not applied. */
async function openRoll(): Promise<RollResult> {
  const { result, issues, isApplied } = await currentAnswer();
  if (isApplied) refuse([], 'That fall has been applied already. Say "undo", or say the next fall.');
  return result?.roll ?? refuse([], issues?.[0]?.message ?? '');
}

async function applyAsSaid(): Promise<void> {
  const [{ next }, answer] = [await openRoll(), await currentAnswer()];
  if (canApply(answer)) return applyDamage(answer);
  if (next) refuse([], 'There is nothing to apply until the fall is rolled. Say "roll", or what you rolled.');
  const advice = canAdd(answer) ? ' Press "Add to the monsters" first.' : '';
  refuse([], `There is nothing to apply, since this fall wounds nobody in the party.${advice}`);
}

async function takeReading(reading: LineReading, said: string): Promise<void> {
  const { question, understood, dice } = reading;
  const given = identify(everyone(), reading.given) as Facts;
  const asked = question && { question };
  change('the line', () => {
    if (question && question !== 'safeHeight' && addsNothing(given)) changeSetup({ asked });
    else changeSetup({ ...setUp(given, reading.metres), asked, line: { said, understood } });
  });
  pickedId.value = String((given.fallers as Facts[] | undefined)?.[0]?.id);
  if (dice) await rollAsSaid(() => dice);
}

/** Then a question, such as "should I jump?", is about the fall that is set up. */
function addsNothing({ fallers = [], intent: _, ...facts }: Facts): boolean {
  const isFalling = ({ id, intent: _, ...own }: Facts): boolean =>
    agree(own, {}) && (id === undefined || rows.peek().some((row) => row.id === id));
  return agree(facts, {}) && (fallers as Facts[]).every(isFalling);
}

/** Sets up the fall that a line tells of. Of the last one it keeps the rules, and the height if it gives none. */
function setUp({ rules: named, rulings, height, ...given }: Facts, isMetric?: true): Partial<Setup> {
  const [{ world, byHand }, own] = [setup.peek(), ownStrangers()];
  const rules = named ?? world.rules;
  const id = rulesIdOf(rules);
  const played = { rules, rulings: { ...(id ? savedRulingsOf(rules) : game.peek().rulings), ...(rulings as Facts) } };
  const metres = metresOf(played, isMetric);
  const length = metres ? `${Number((Number(height) * METRES_PER_FOOT[metres]).toFixed(4))} m` : `${height} ft`;
  openScene({ ...played, ...given, height: typeof height === 'number' ? length : (height ?? world.height) }, 'line');
  if (id && named) settings.update('rules', () => id);
  return { strangers: [...own, ...setup.peek().strangers], byHand };
}
