import type { JSX } from 'preact';
import type { Block, Report, Tagged } from '../../report/index.ts';

/** A report's words. Its tables and charts are drawn by whoever asks the question. */
export function Blocks({ report }: { report: Report }): JSX.Element {
  return <>{report.map(elementFor)}</>;
}

function elementFor(block: Block): JSX.Element | JSX.Element[] | null {
  if (block.kind === 'title') return <p class="hint">{block.text}</p>;
  if (block.kind === 'items') return <TaggedList {...block} />;
  if ('lines' in block) return block.lines.map((line, index) => <p key={index}>{line}</p>);
  if (block.kind !== 'headlines') return null;
  return (
    <div>
      {block.items.map(({ name, text }, index) => (
        <div key={index} class="result">
          <p class="aloud">
            {name && <strong>{name}: </strong>}
            {text}
          </p>
        </div>
      ))}
    </div>
  );
}

/** Reasons with their basis, or notices with their kind. */
export function TaggedList({ heading, items }: { heading?: string; items: readonly Tagged[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <div>
      {heading && <h3>{heading}</h3>}
      <ul class="tagged">
        {items.map(({ tag, text }, index) => (
          <li key={index}>
            <span class={`tag tag-${tag}`}>{tag}</span> <span>{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
