import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import * as characters from '../../src/characters/index.ts';
import * as characterKinds from '../../src/characters/kind.ts';
import * as files from '../../src/files/index.ts';
import * as links from '../../src/files/link.ts';
import * as plummet from '../../src/index.ts';
import * as errors from '../../src/input/errors.ts';
import * as lengths from '../../src/input/length.ts';
import * as names from '../../src/input/names.ts';
import * as raw from '../../src/input/raw.ts';
import * as reports from '../../src/report/index.ts';
import * as words from '../../src/text/words.ts';
import { runJob } from '../../src/web/work/jobs.ts';

const ADDRESS = 'https://plummet.example/';

/** All that the state imports of the library. The tabs share it, since it keeps no state. */
const LIBRARY = {
  '../../characters/index.ts': characters,
  '../../characters/kind.ts': characterKinds,
  '../../files/index.ts': files,
  '../../files/link.ts': links,
  '../../index.ts': plummet,
  '../../input/errors.ts': errors,
  '../../input/length.ts': lengths,
  '../../input/names.ts': names,
  '../../input/raw.ts': raw,
  '../../report/index.ts': reports,
  '../../text/words.ts': words,
};

/** All of the page's state, as a function of the browser's globals, so that each tab gets a copy of its own. */
const { outputFiles } = buildSync({
  stdin: {
    contents: readdirSync('src/web/state')
      .map((name) => `export * from './${name}';`)
      .join('\n'),
    resolveDir: resolve('src/web/state'),
  },
  absWorkingDir: resolve('src/web/state'),
  bundle: true,
  write: false,
  logLevel: 'error',
  globalName: 'page',
  define: { 'import.meta.url': JSON.stringify(ADDRESS) },
  supported: { 'dynamic-import': false },
  external: Object.keys(LIBRARY),
});

const GLOBALS = 'localStorage, sessionStorage, navigator, location, history, Worker, addEventListener, setTimeout';
const loadPage = new Function(`{ require, ${GLOBALS} }`, `${outputFiles[0].text}; return page;`);

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

class Worker {
  postMessage({ name, args }) {
    runJob(name, structuredClone(args)).then(
      (outcome) => this.onmessage({ data: structuredClone(outcome) }),
      (error) => {
        this.onerror(error);
        throw error;
      },
    );
  }
  terminate() {}
}

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** A browser without a screen. Its tabs share one storage, and hear of each other's changes only when told to. */
export function newDevice(stored = {}) {
  const localStorage = Object.assign(new Storage(), stored);
  let lock = Promise.resolve();
  const navigator = {
    locks: {
      request(_, work) {
        lock = lock.then(work);
        return lock;
      },
    },
  };

  async function openTab(link = '', { state = null, session = {} } = {}) {
    const sessionStorage = Object.assign(new Storage(), session);
    const listeners = [];
    const location = new URL(link, ADDRESS);
    let isOpen = true;
    const history = {
      state,
      replaceState(next, _, address = location.href) {
        [history.state, location.href] = [next, address];
      },
    };
    const page = loadPage({
      require: (path) => LIBRARY[path],
      localStorage,
      sessionStorage,
      navigator,
      location,
      history,
      Worker,
      addEventListener: (type, listener) => type === 'storage' && listeners.push(listener),
      // Short pauses pass at once, and a toast stays for good.
      setTimeout: (act, ms) => ms <= 120 && isOpen && setImmediate(act),
    });
    await page.followAddress();
    const tab = {
      ...page,
      location,
      /** Waits until the answer has caught up, and returns it. */
      async settled() {
        do await nextTurn();
        while (page.isAnswering.peek());
        return page.shown.peek();
      },
      hear() {
        for (const listener of listeners) listener();
        return tab.settled();
      },
      reload() {
        isOpen = false;
        return openTab(location.href, { state: history.state, session: sessionStorage });
      },
      importText: (...texts) => page.importFiles(texts.map((text, index) => new File([text], `file-${index}.yaml`))),
    };
    await tab.settled();
    return tab;
  }

  const storedParty = () => JSON.parse(localStorage['plummet.party.main'] ?? '{"value":{"fallers":[]}}').value;
  return { localStorage, navigator, openTab, storedParty };
}

/** Does each thing as a user would, waiting for the answer after it. */
export async function perform(tab, ...actions) {
  for (const action of actions) {
    await action();
    await tab.settled();
  }
  return tab.shown.peek();
}

/** The answer of one of the page's questions, which is worked out only while somebody watches it. */
export async function resultOf(tab, job) {
  const stop = job.subscribe(() => undefined);
  do await tab.settled();
  while (job.peek().busy);
  stop();
  return job.peek().outcome.result;
}

export const rowOf = (tab, name) => tab.creatures.peek().find((row) => row.name === name);
export const linesOf = (tab) => tab.shown.peek().result.roll.fallers.map(({ summary }) => summary);

export function typeInto(tab, id, key, ...texts) {
  for (const text of texts) tab.changeFact(id, [key], text);
  tab.finishName(id);
}
