import { render } from 'preact';
import { App } from './app.tsx';
import { firstLook } from './panels/answer/outlook.tsx';
import { followAddress } from './state/address.ts';
import { keepSteady } from './steady.ts';

keepSteady();
// A link's fall is not known until the link has been read.
if (location.hash === '') {
  render(<App isWhole={false} />, document.body);
  await new Promise((done) => {
    const stop = firstLook.subscribe(({ outcome }) => outcome && setTimeout(() => done(stop())));
  });
}
await followAddress();
render(<App isWhole />, document.body);
