import { effect, signal } from '@preact/signals';
import { followScene, keptRolls, question } from './answer.ts';
import { newId, separateMembers } from './device.ts';
import { tidy } from './facts.ts';
import { followCreatures } from './fallers.ts';
import { steps } from './history.ts';
import { warnOf } from './messages.ts';
import { fall, setup } from './session.ts';

/** Safari refuses more than about ten changes of address in a second. */
const PAUSE_MS = 120;
const SESSION_KEY = 'plummet.session';
const SESSION_FORMAT = 2;
/** The session is written at each keystroke, so only so many steps can be undone after a reload. */
const STEPS_STORED = 30;

/** Names this entry of the tab's history, so that a reload can be told from a link that was opened in the same tab. */
const visit = signal('');

export async function linkToAnswer(): Promise<string> {
  const asked = question.peek();
  const { encodeLink } = await import('../../files/link.ts');
  const link = await encodeLink({
    scene: tidy(asked.scene),
    rolls: keptRolls(asked),
    isAsking: asked.fall.isAsking || undefined,
    fallId: asked.fall.id,
  });
  return new URL(`#${link}`, location.href).href;
}

/** Opens the link in the address bar, and from then on keeps the two in step. */
export async function followAddress(): Promise<void> {
  if (separateMembers.records.peek().size > 0)
    await import('./upgrade.ts').then((upgrade) => upgrade.adoptSeparateMembers()).catch(warnOf);
  const isRestored = await restoreAfterReload().catch(() => false);
  if (!isRestored) await openAddress();
  const opened = isRestored ? undefined : question.peek();
  followCreatures();
  followScene();
  addEventListener('hashchange', openAddress);
  effect(saveSession);

  let writing = Promise.resolve();
  effect(() => {
    const asked = question.value;
    // The address that was opened, even a bare or a damaged one, stays until something is changed.
    if (asked === opened) return;
    writing = writing.then(() => (asked === question.peek() ? writeAddress() : undefined)).catch(warnOf);
  });
}

async function openAddress(): Promise<void> {
  visit.value = '';
  try {
    const text = location.hash.slice(1);
    const links = text === '' ? undefined : await import('./link.ts');
    const shared = await links?.readLink(text);
    if (shared) links?.openLink(shared);
  } catch (error) {
    warnOf(error);
  }
  visit.value = newId();
  history.replaceState({ visit: visit.peek() }, '');
}

async function writeAddress(): Promise<void> {
  const before = location.href;
  const link = await linkToAnswer();
  // Unless another link is being opened.
  if (location.href === before && visit.peek()) history.replaceState({ visit: visit.peek() }, '', link);
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/** The address lags behind, and holds neither what can be undone nor the strangers who stay out of the fall. */
function saveSession(): void {
  const session = { setup: setup.value, fall: fall.value, steps: steps.value.slice(-STEPS_STORED) };
  try {
    sessionStorage.removeItem(SESSION_KEY);
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ format: SESSION_FORMAT, visit: visit.value, session }));
  } catch {
    // With no session stored, a reload opens the link instead.
  }
}

async function restoreAfterReload(): Promise<boolean> {
  const { format, session, ...stored } = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? '{}');
  // A reload that overtakes a change of address loses the history's state.
  const isReload = (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload';
  if (!(format <= SESSION_FORMAT) || !(isReload || stored.visit === history.state?.visit)) return false;
  if (format === 1) (await import('./upgrade.ts')).restoreGuests(session);
  else [setup.value, fall.value, steps.value] = [session.setup, session.fall, session.steps];
  visit.value = stored.visit;
  return true;
}
