import { type Command, Option } from 'commander';
import { type Input, type Ruleset, sceneInputs } from '../index.ts';
import { quote, refuse } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { type Entries, isEmpty } from '../input/raw.ts';
import { type GroupFlag, readGroups } from './group-flags.ts';
import { flagOf, flagSource, type Source } from './sources.ts';

/** What commander collected, by each flag's camel-case name. */
export type Flags = Record<string, unknown>;

/** An input of a scene, with the flag that gives it. */
export interface InputFlag {
  readonly input: Input;
  readonly option: Option;
  /** Where its value goes. */
  readonly part: 'scene' | 'onTheWay' | 'faller';
}

const GROUPS: Readonly<Record<string, readonly [unnamed: string[], help: string, example: string]>> = {
  handhold: [['after'], 'Something to catch, by its distance from the top', '10ft,dcShift=-5'],
  obstacle: [['after', 'effect'], 'Something to crash through', '30ft,soften'],
  ledge: [['after', 'onto'], 'A surface on the way', '45ft,stone,stops'],
  checks: [['skill', 'dc', 'pass'], 'A check of your own', 'reflex,12,half or athletics,15,stop,after=10ft'],
  spell: [['effect'], 'A spell on the way down', 'featherFall,by=Mira or teleport,tier=5'],
  allies: [['name'], 'Someone who tries a grab', 'Brann or Guard,athletics=8'],
  favoredTerrain: [['terrain'], 'Bonuses in one terrain', 'mountain,athletics=2'],
  landsOn: [['name'], 'A creature at the bottom', 'Ogre,reflex=4,hp=59'],
};

/** `--height` is the whole fall's. */
const FALLER_FLAG_NAMES = { height: 'startsAt' };

/** `--who` takes a flag's name for its key too. */
export function fallerKeyOf(typed: string): string {
  return Object.entries(FALLER_FLAG_NAMES).find(([, flag]) => findName(typed, [flag]))?.[0] ?? typed;
}

/** A list with commas, which a second use of the flag goes on with. */
export function listOption(flags: string, help: string): Option {
  return new Option(flags, help).argParser((value, earlier) => (earlier ? `${earlier},${value}` : value));
}

export function repeatable(flags: string, help: string): Option {
  return new Option(flags, help).argParser((value: string, earlier: string[] = []) => [...earlier, value]);
}

type PlacedInput = Omit<InputFlag, 'option'>;

/** The inputs of every built-in ruleset and of these, each with its part of the scene. */
export function inputsOf(rulesets: readonly Ruleset[]): { ofFall: PlacedInput[]; ofFaller: PlacedInput[] } {
  const games = [undefined, ...rulesets].map((rules) => sceneInputs(rules));
  const list = (key: string, inputs: Input[]): Input => ({ key, kind: 'list', label: key, help: '', inputs });
  const ofFall = games.flatMap(({ scene, things, check }): PlacedInput[] => [
    ...scene.map((input) => ({ input, part: 'scene' as const })),
    ...Object.entries(things).map(([kind, inputs]) => ({ input: list(kind, inputs), part: 'onTheWay' as const })),
    { input: list('checks', check), part: 'scene' },
  ]);
  // A helper lists only its usual keys, but takes any of a faller's.
  const ofSheets = games.flatMap(({ faller }) =>
    faller.map((input) => (['allies', 'landsOn'].includes(input.key) ? { ...input, inputs: faller } : input)),
  );
  return { ofFall, ofFaller: ofSheets.map((input) => ({ input, part: 'faller' })) };
}

function optionFor({ key, kind, help, options, inputs, default: usual }: Input, flag: string): Option {
  const [, about, example] = GROUPS[key] ?? [];
  if (inputs) return repeatable(`${flag} <values>`, about ? `${about}, such as ${example}.` : help);
  if (/^features$|[a-z]To$/.test(key)) return listOption(`${flag} <list>`, help);
  if (kind === 'flag')
    return new Option(flag, usual ? `${help} It is on unless you give --no-${flag.slice(2)}.` : help);
  const value = options && options.join('|').length < 24 ? options.join('|') : (VALUE_NAMES[kind] ?? kind);
  // "--who Odo --hp 3 --who Brann --hp 5" must not give 5 to both.
  return new Option(`${flag} <${value}>`, help).argParser((typed, earlier) =>
    earlier === undefined || earlier === typed
      ? typed
      : refuse([flag], `This is given twice. Keep one. A key for one member goes after its name: --who Mira,hp=3.`),
  );
}

const VALUE_NAMES: Partial<Record<Input['kind'], string>> = { number: 'n', other: 'value' };

/** Adds a flag for each of the inputs, unless the command has one of that name already. */
export function addInputFlags(command: Command, inputs: readonly PlacedInput[] = []): InputFlag[] {
  const taken = new Set(command.options.map(({ long }) => long));
  return inputs.flatMap(({ input, part }) => {
    const flag = flagOf(input.key, part === 'faller' ? FALLER_FLAG_NAMES : undefined);
    if (taken.has(flag)) return [];
    taken.add(flag);
    const option = optionFor(input, flag);
    command.addOption(option);
    if (input.kind === 'flag') command.addOption(new Option(`--no-${flag.slice(2)}`).hideHelp());
    return [{ input, option, part }];
  });
}

function readFlag({ input: { key, kind, inputs }, option, part }: InputFlag, typed: unknown): unknown {
  if (!inputs) return typed;
  if (part === 'faller' && (typed as string[]).every(isEmpty)) return '';
  const [unnamed = [], , example = `${inputs[0]?.key}=1`] = GROUPS[key] ?? [];
  const group: GroupFlag = { flag: option.long as string, inputs, unnamed, example };
  const groups = readGroups(typed, group);
  if (kind === 'list') return groups;
  if (kind === 'named')
    return Object.fromEntries(groups.map(({ [unnamed[0] ?? '']: name = '', ...rest }) => [name, rest]));
  return groups.length === 1 ? groups[0] : refuse([group.flag], `Give only one, such as ${example}.`);
}

function valuesOf(flags: Flags, inputFlags: readonly InputFlag[], part: InputFlag['part']): Entries {
  const given = inputFlags.filter((each) => each.part === part && flags[each.option.attributeName()] !== undefined);
  return Object.fromEntries(given.map((each) => [each.input.key, readFlag(each, flags[each.option.attributeName()])]));
}

/** What the flags say of the fall. */
export function sceneFlagSource(flags: Flags, inputFlags: readonly InputFlag[]): Source {
  for (const intent of ['jump', 'dive']) {
    if (flags[intent] && !findName(String(flags.intent), [intent])) {
      refuse([`--${intent}`], '--intent says otherwise. Keep one.');
    }
  }
  const onTheWay = Object.entries(valuesOf(flags, inputFlags, 'onTheWay')).flatMap(([kind, things]) =>
    (things as Entries[]).map((thing) => ({ ...thing, kind })),
  );
  const rulings = rulingPairs(flags).map(([key, value]) => [
    key,
    value || refuse(['--ruling'], `${quote(key)} has no value. Write key=value; "plummet rules NAME" lists them.`),
  ]);
  return flagSource({
    ...valuesOf(flags, inputFlags, 'scene'),
    ...(onTheWay.length > 0 && { onTheWay }),
    ...(rulings.length > 0 && { rulings: Object.fromEntries(rulings) }),
  });
}

/** What the flags say of everyone who falls. */
export function fallerFlagSource(flags: Flags, inputFlags: readonly InputFlag[]): Source {
  return flagSource(valuesOf(flags, inputFlags, 'faller'), FALLER_FLAG_NAMES);
}

/** Reads each `--ruling key=value` as its key and its value, if it has one. */
export function rulingPairs(flags: Flags): [key: string, value: string | undefined][] {
  return ((flags.ruling ?? []) as string[]).map((typed) => {
    const [, key = typed, value] = /^([^=:]*)[=:](.*)$/s.exec(typed) ?? [];
    return [key, value];
  });
}
