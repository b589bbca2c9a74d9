import { render } from 'preact';
import { App } from './app.tsx';
import { firstLook } from './panels/answer/outlook.tsx';
import { keepSteady } from './steady.ts';

/** With `showsDiceFirst`, nothing more is fetched until the first screen has the fall's dice. */
export async function start(showsDiceFirst: boolean): Promise<void> {
  keepSteady();
  if (showsDiceFirst) {
    render(<App isWhole={false} />, document.body);
    await new Promise((done) => {
      const stop = firstLook.subscribe(({ outcome }) => outcome && setTimeout(() => done(stop())));
    });
  }
  const href = new URL('rest.css', import.meta.url).href;
  const styled = new Promise((onload) =>
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror: onload }),
    ),
  );
  // It brings the whole engine, which a roll needs. If it fails to load, the page says so in its place.
  const [rest] = await Promise.all([import('./rest.tsx').catch(() => undefined), styled]);
  await rest?.followAddress();
  render(<App isWhole />, document.body);
}
