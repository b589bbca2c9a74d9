/** About as long as systems wait for the second tap of a pair. */
const DOUBLE_TAP_MS = 450;

/** Nothing may change under a finger or slip from the keyboard, though what is around it does. */
export function keepSteady(): void {
  ignoreSecondTaps();
  keepFocus();
  holdPlace();
  // Each form acts by script, and none may load a page.
  addEventListener('submit', (event) => event.preventDefault(), true);
}

/** A button would act twice, or has given its place to another. For a moment, a cover over the spot takes the tap. */
function ignoreSecondTaps(): void {
  addEventListener(
    'click',
    ({ target, detail, clientX, clientY }) => {
      const button = (target as Element).closest('button');
      // The keyboard gives no count of clicks, and aims at no spot.
      if (detail === 0 || !button) return;
      const cover = document.createElement('div');
      cover.className = button.closest('.faces') ? 'tap-cover after-face' : 'tap-cover';
      Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
      // Or the tap would take the focus away.
      cover.addEventListener('mousedown', (event) => event.preventDefault());
      document.body.append(cover);
      setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
    },
    true,
  );
}

/** When the control that has the focus goes, the focus stays in the nearest thing around it, on its next step. */
function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath() as HTMLElement[];
  });
  new MutationObserver(() => {
    const around = path.find(({ isConnected }) => isConnected);
    if (!around || around === path[0] || document.activeElement !== document.body) return;
    const next = around.querySelector<HTMLElement>('.next-step button') ?? around;
    if (next.tabIndex < 0) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/**
 * On a phone the answer is above the other panels, and grows and shrinks as they are used. The page scrolls by as
 * much, so that the control in use stays put. Browsers' own anchoring holds the topmost thing, and Safari has none.
 */
function holdPlace(): void {
  let held: { control: Element; top: number } | undefined;
  const topOf = (control: Element): number => control.getBoundingClientRect().top + scrollY;
  const hold = ({ target }: Event): void => {
    const control = target as Element;
    held = control.closest('.answer, .messages, .masthead') ? undefined : { control, top: topOf(control) };
  };
  for (const type of ['click', 'input']) addEventListener(type, hold, true);
  new ResizeObserver(() => {
    if (!held?.control.isConnected) return;
    const top = topOf(held.control);
    if (held.top > scrollY && held.top < scrollY + innerHeight) scrollBy(0, top - held.top);
    held.top = top;
  }).observe(document.body);
}
