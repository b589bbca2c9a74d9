import { render } from 'preact';
import { App } from './app.tsx';
import { followAddress } from './state/address.ts';
import { keepSteady } from './steady.ts';

await followAddress();
render(<App />, document.body);
keepSteady(document.querySelector('main') as Element);
