import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../report/blocks.ts';
import type { Block, Report, Tagged } from '../../report/index.ts';

/** A report's words. Whoever asks the question places its tables and charts. */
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

interface GridTableProps {
  readonly grid: Grid;
  readonly caption: string;
  /** Keeps the last column in view, like the first, while a wide table is scrolled. */
  readonly pinsLast?: boolean;
}

export function GridTable({ grid, caption, pinsLast }: GridTableProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [isTooWide, setTooWide] = useState(false);
  useEffect(() => {
    const frame = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setTooWide(frame.scrollWidth > frame.clientWidth));
    for (const element of [frame, ...frame.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const classOf = (column: number): string | undefined => (column < grid.wordColumns ? undefined : 'number');
  return (
    <figure class="grid">
      <figcaption>{caption}</figcaption>
      {isTooWide && <p class="hint unprinted">Scroll sideways for more columns.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
      <div ref={scroller} class="scroller" tabIndex={0}>
        <table class={pinsLast ? 'pins-last' : undefined} aria-label={caption}>
          <thead>
            <tr>
              {grid.columns.map((title, column) => (
                <th key={column} scope="col" class={classOf(column)}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map(([head, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{head}</th>
                {cells.map((cell, index) => (
                  <td key={index} class={classOf(index + 1)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
