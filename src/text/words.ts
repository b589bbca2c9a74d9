/** 1500 as "1,500". By hand, since loading Intl takes a third of the command's start-up. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  if (Number.isInteger(value) && value > 0 && value < 1e6)
    return `${Math.floor(value / 1000)},${String(1000 + (value % 1000)).slice(1)}`;
  const rounded = Math.round(value * 100) / 100;
  // 9.999 ft must not read as 10 ft, which has one more die.
  const shown = Number.isInteger(rounded) ? Number(value.toFixed(6)) : rounded;
  return Math.abs(shown) < 1000
    ? String(shown)
    : String(shown).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function feet(distance: number): string {
  return `${formatNumber(distance)} ft`;
}

export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

const MAX_NAMES = 4;

/** Such as "Goblin 1, Goblin 2, Goblin 3 and 9 more". */
export function listedNames(names: readonly string[]): string {
  const more = names.length - MAX_NAMES + 1;
  return listed(more > 1 ? [...names.slice(0, MAX_NAMES - 1), `${more} more`] : names);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `slowFall` as "slow fall". */
export function spaced(key: unknown): string {
  return String(key).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
