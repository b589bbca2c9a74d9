import type { ComponentChildren, JSX } from 'preact';

const PATHS = {
  add: 'M10 4v12M4 10h12',
  remove: 'M5 5l10 10M15 5L5 15',
  die: 'M10 2l7 4v8l-7 4-7-4V6zM10 6l4 7H6z',
  hand: 'M4 16l1-4 8.5-8.5 3 3L8 15zM11.5 5.5l3 3',
  undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 010 8H8',
  copy: 'M7 7h10v10H7zM13 7V3H3v10h4',
  link: 'M8 12l4-4M9 5.5l1.2-1.2a3.9 3.9 0 015.5 5.5L14.5 11M11 14.5l-1.2 1.2a3.9 3.9 0 01-5.5-5.5L5.5 9',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z',
  save: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  open: 'M10 13V3M6 7l4-4 4 4M4 17h12',
  more: 'M3 6h14M3 14h14M7 3.5v5M13 11.5v5',
  go: 'M3 10h14M12 5l5 5-5 5',
  theme: 'M16.5 11.5A7 7 0 018.5 3.5a7 7 0 108 8z',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface MenuProps {
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly value: string | undefined;
  readonly choices: readonly MenuItem[];
  onPick(value: string): void;
}

export function Menu({ choices, onPick, ...attributes }: MenuProps): JSX.Element {
  return (
    <select {...attributes} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
      {choices.map(optionFor)}
    </select>
  );
}

export type MenuItem = readonly [value: string, words: string];

export const optionFor = ([value, words]: MenuItem): JSX.Element => (
  <option key={value} value={value}>
    {words}
  </option>
);

interface ButtonProps {
  readonly children: ComponentChildren;
  /** With `bare`, only the icon shows. */
  readonly look?: 'primary' | 'quiet' | 'bare' | undefined;
  readonly icon?: IconName;
  /** What it acts on, for a screen reader, where several buttons have one label. */
  readonly about?: string | undefined;
  readonly title?: string;
  readonly submits?: boolean;
  readonly expanded?: boolean;
  onPress?(): void;
}

export function Button({ children, look, icon, about, title, submits, expanded, onPress }: ButtonProps): JSX.Element {
  return (
    <button type={submits ? 'submit' : 'button'} class={look} title={title} aria-expanded={expanded} onClick={onPress}>
      {icon && <Icon name={icon} />}
      <span class={look === 'bare' ? 'unseen' : undefined}>{children}</span>
      {about && <span class="unseen">: {about}</span>}
    </button>
  );
}
