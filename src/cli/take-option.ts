import type { Option } from 'commander';
import { type AdviceOption, advise, type SceneInput } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { findName, suggest } from '../input/names.ts';
import { type Entries, overlay } from '../input/raw.ts';
import { countOf } from '../party/party.ts';
import { labelled, nameOf } from '../report/blocks.ts';
import { counted } from '../text/words.ts';
import type { LoadedScene } from './load-scene.ts';
import { listOption } from './scene-flags.ts';

export function optionFlag(): Option {
  return listOption(
    '--option <n|best>',
    'Take an option that "plummet advise" lists, such as 2, best or Mira=2,Brann=best.',
  );
}

/** The scene in which each faller takes the option that `--option` gives it. */
export function withOption(loaded: LoadedScene, typed: unknown): LoadedScene {
  if (typed === undefined) return loaded;
  const { fallers } = loaded.check((scene) => advise(scene));
  const names = fallers.map((faller, index) => nameOf(faller, index, fallers));
  const ranks = new Map<string | undefined, string>();
  for (const part of String(typed).split(',')) {
    const [, name, rank = part] = /^(.*)=(.*)$/s.exec(part) ?? [];
    const known =
      name &&
      (findName(name, names) ??
        refuse(['--option'], `${quote(name)} is not one of the fallers. ${suggest(name, names)}`));
    if (ranks.has(known))
      refuse(['--option'], 'Give one option for all, or one for each name, as in Mira=2,Brann=best.');
    ranks.set(known, rank.trim());
  }
  const chosen = fallers.map(({ options }, index): AdviceOption | undefined => {
    const rank = ranks.get(names[index]) ?? ranks.get(undefined);
    if (rank === undefined) return undefined;
    const has = `${names[index] || 'The faller'} has ${counted(options.length, 'option')}`;
    return (
      options[findName(rank, ['best']) ? 0 : Number(rank) - 1] ??
      refuse(['--option'], `${quote(rank)} is not an option. ${has}; "plummet advise" lists them.`)
    );
  });
  const taking = (scene: SceneInput): SceneInput => {
    let index = 0;
    const listed = (scene.fallers ?? []).map((faller) => {
      const count = countOf(faller as Entries);
      const [option, ...others] = chosen.slice(index, index + count);
      if (others.some((other) => other?.label !== option?.label)) {
        refuse(['--option'], 'Creatures that share a count take the same option. Give one for them all.');
      }
      index += count;
      return overlay(faller, option?.choice ?? {});
    });
    return { ...scene, fallers: listed as SceneInput['fallers'] };
  };
  const lines = chosen.flatMap((option, index) =>
    option ? labelled(names[index] || 'Chosen', `${option.label}.`) : [],
  );
  return {
    ...loaded,
    check: (use) => loaded.check((scene) => use(taking(scene))),
    preface: { ...loaded.preface, before: [...(loaded.preface.before ?? []), { kind: 'plain', lines }] },
  };
}
