import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Menu } from '../parts/button.tsx';
import { settings } from '../state/device.ts';
import { chooseRules, chosenRules, rulesChoices } from '../state/rules.ts';

effect(() => {
  document.documentElement.dataset.theme = settings.records.value.get('theme') ?? 'system';
});

/** Away from the device's theme, or back to following it. */
function switchTheme(): void {
  const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  settings.update('theme', (theme) => (theme === other ? undefined : other));
}

export function Masthead(): JSX.Element {
  const choices = rulesChoices.value.map(({ id, label }) => [id, label] as const);
  return (
    <header class="masthead">
      <h1>
        <svg viewBox="0 0 16 28" aria-hidden="true">
          <path d="M7.3 0h1.4v9H11v2l4 4-7 13-7-13 4-4V9h2.3z" />
        </svg>
        Plummet
      </h1>
      <Menu aria-label="Ruleset" value={chosenRules.value?.id} choices={choices} onPick={chooseRules} />
      <Button look="bare" icon="theme" title="Light or dark" onPress={switchTheme}>
        Switch between light and dark
      </Button>
    </header>
  );
}
