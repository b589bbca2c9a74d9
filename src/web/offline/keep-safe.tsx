import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { settings } from '../state/device.ts';
import { members } from '../state/fallers.ts';
import { warnOf } from '../state/messages.ts';

const SETTING = 'backup-offer';
const DAY_MS = 86_400_000;
const DAYS_AFTER_BACKUP = 28;
/** Less than the week after which Safari may delete the data. */
const DAYS_AFTER_REFUSAL = 5;
/** Firefox asks the user, who may never answer. */
const ANSWER_MS = 1000;

const heroCount = computed(() => members.value.filter(({ isMonster }) => !isMonster).length);
const isAtRisk = signal(false);

/** Chromium's own dialog for the home screen, where it has one to give. */
const installPrompt = signal<(Event & { prompt(): unknown }) | undefined>(undefined);
addEventListener('beforeinstallprompt', (event) => {
  installPrompt.value = event as typeof installPrompt.value;
});

/** Asks the browser to keep the saved data for good. If it will not, offers a backup and the home screen. */
export function KeepSafe(): JSX.Element | null {
  const count = heroCount.value;
  const [until = 0, covered = 0] = settings.records.value.get(SETTING)?.split(' ').map(Number) ?? [];
  const isDue = count > 0 && !(Date.now() < until && count <= covered);
  useEffect(() => {
    if (isDue) askToPersist();
  }, [isDue]);
  if (!isDue || !isAtRisk.value) return null;

  const backUp = async (): Promise<void> => {
    (await import('../state/import-export.ts')).exportFile('party');
    putOff(DAYS_AFTER_BACKUP, count);
  };
  return (
    <div class="stack" role="note" aria-label="Keep your data safe">
      <p class="hint">This browser may delete your saved party. {advice()}</p>
      <div class="buttons">
        <Button icon="save" onPress={() => backUp().catch(warnOf)}>
          Back up
        </Button>
        {installPrompt.value && <Button onPress={install}>Add to home screen</Button>}
        <Button look="quiet" onPress={() => putOff(DAYS_AFTER_REFUSAL, Infinity)}>
          Not now
        </Button>
      </div>
    </div>
  );
}

async function askToPersist(): Promise<void> {
  const unanswered = setTimeout(() => {
    isAtRisk.value = true;
  }, ANSWER_MS);
  // Plain HTTP from another machine has no such request.
  isAtRisk.value = !(await navigator.storage?.persist().catch(() => false));
  clearTimeout(unanswered);
}

/** Hides the offer until the days have passed, or until more than `covered` members are saved. */
function putOff(days: number, covered: number): void {
  settings.update(SETTING, () => `${Date.now() + days * DAY_MS} ${covered}`);
}

function advice(): string {
  // Only an iPhone or an iPad has both. It is false in a tab, and true on the home screen.
  const isAppleTab = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
  return isAppleTab
    ? 'Safari does so after a week without a visit, but not on the home screen. Back up, tap Share and then Add to Home Screen, and import the backup there.'
    : 'A backup is one file, which Import brings back.';
}

function install(): void {
  installPrompt.peek()?.prompt();
  // It can be shown only once.
  installPrompt.value = undefined;
}
