import type { Input, RulesDescription } from '../analysis/describe-rules.ts';
import { SURFACE_CLASSES } from '../input/materials.ts';
import type { ActionResult } from '../resolve/can-act.ts';
import { capitalized } from '../text/words.ts';
import { itemsBlock, nameOf, noticeItems, type Report, stepItem, type Tagged } from './blocks.ts';
import { inUnits, noticesFor, type ReportOptions, titleBlock } from './brief.ts';
import { checkSentence } from './figures.ts';

export function rulesetsReport(rulesets: readonly { name: string; title: string }[]): Report {
  return itemsBlock(rulesets.map(({ name, title }) => ({ tag: name, text: title })));
}

function inputItem({ key, help, options, default: usual }: Input): Tagged {
  const choices = options && !options.every((option) => help.includes(option)) ? ` One of: ${options.join(', ')}.` : '';
  return { tag: key, text: `${help}${choices}${usual === undefined ? '' : ` Default: ${usual}.`}` };
}

export function rulesReport(rules: RulesDescription): Report {
  const { name, title, conditions, inputs, materials, rulings, parameters } = rules;
  const ofClass = (kind: string): string[] => Object.keys(materials).filter((material) => materials[material] === kind);
  const surfaces = SURFACE_CLASSES.map((kind) => ({ tag: kind, text: ofClass(kind).join(', ') }));
  const features = rules.features.map(({ name, effect }) => ({ tag: name, text: `${capitalized(effect)}.` }));
  const things = Object.entries(inputs.things).map(([kind, keys]) => ({
    tag: kind,
    text: keys.map(({ key }) => key).join(', '),
  }));
  return [
    { kind: 'title', text: name },
    { kind: 'lead', lines: [title, `Conditions, the mildest first: ${conditions.join(', ')}.`] },
    ...itemsBlock(inputs.scene.map(inputItem), 'Scene'),
    ...itemsBlock(things, 'On the way'),
    ...itemsBlock(inputs.faller.map(inputItem), 'Faller'),
    ...itemsBlock(inputs.check.map(inputItem), "A check of the GM's"),
    ...itemsBlock(surfaces, 'Materials'),
    ...itemsBlock(features, 'Features'),
    ...itemsBlock(rulings.map(inputItem), 'Rulings'),
    ...itemsBlock(parameters.map(inputItem), 'Parameters that a house rule can change'),
  ];
}

export function actionReport({ rules, fallers, notices }: ActionResult, options: ReportOptions = {}): Report {
  const items = fallers.map(({ name, allowed, check }, index) => ({
    name: nameOf({ name }, index, fallers),
    text: allowed ? `Yes.${check ? ` ${checkSentence(check)}` : ''}` : 'No.',
  }));
  const reasons = new Map(fallers.map(({ reason }) => [reason.text, stepItem(reason)]));
  const shown = noticesFor(notices, [{ steps: fallers.map(({ reason }) => reason) }], options.why);
  const closing = itemsBlock([...reasons.values(), ...noticeItems(shown)]);
  return inUnits([titleBlock([rules], [], options), { kind: 'headlines', items }, ...closing], options);
}
