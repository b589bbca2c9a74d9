import { readdirSync, readFileSync } from 'node:fs';

const textOf = (path: string): string => readFileSync(path, 'utf8');

/** The manual does not go with a bundle, so a link to one of its pages becomes that link's words. */
const withoutLinks = (page: string): string =>
  page.replace(/\[([^\]]*)\]\(([^)]*)\)/g, (_, words, to) => (/^https?:/.test(to) ? `${words} (${to})` : words));

/** The notices that must go with a bundle of these files: ours, the games' and those of the libraries in it. */
export function licencesFor(sources: readonly string[]): string {
  const games = readdirSync('docs/rulesets').flatMap((page) => {
    const [, notice] = textOf(`docs/rulesets/${page}`).split('## Source and licence');
    return notice ? `The ruleset ${page.replace(/\.md$/, '')}${notice}` : [];
  });
  const folders = sources.flatMap(
    (path) => path.replaceAll('\\', '/').match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const libraries = [...new Set(folders)].map((folder) => {
    const { name, license, author } = JSON.parse(textOf(`${folder}/package.json`));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `The library ${name}\n\n${file ? textOf(`${folder}/${file}`) : `${license} licence, © ${author.name}\n`}`;
  });
  const ours = [...games, textOf('docs/open-game-license.md')].map(withoutLinks);
  const notices = [`Plummet\n\n${textOf('LICENSE')}`, ...ours, ...libraries];
  // Without the mark, a browser would guess the encoding from whatever the host says.
  return `\ufeff${notices.join('\n----------\n\n')}`;
}
