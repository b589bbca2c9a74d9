import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Input, TableResult } from '../../../index.ts';
import { asText, type Block, tableReport } from '../../../report/index.ts';
import { counted } from '../../../text/words.ts';
import { bindingOf } from '../../form/binding.ts';
import { Controls } from '../../form/fields.tsx';
import { Button } from '../../parts/button.tsx';
import { Blocks, GridTable } from '../../parts/report.tsx';
import { copy } from '../../state/clipboard.ts';
import { defaultTableHeights, gmTable, tableMetres, tableOptions } from '../../state/questions.ts';
import { Awaited } from './awaited.tsx';

/** Laying out thousands of rows after each keystroke would hold up typing. */
const FIRST_ROWS = 100;

const TABLE = <Awaited job={gmTable}>{(result) => <GmTable result={result} />}</Awaited>;

export function TableTab(): JSX.Element {
  const { to, step } = defaultTableHeights.value;
  const first = String(tableOptions.value.step ?? step);
  const inputs: Input[] = [
    { key: 'from', kind: 'length', label: 'From', help: 'The first row.', default: first },
    { key: 'to', kind: 'length', label: 'To', help: 'The last row.', default: to },
    { key: 'step', kind: 'length', label: 'Step', help: 'The distance between rows.', default: step },
    { key: 'bySurface', kind: 'flag', label: 'A column per surface', help: 'One of each kind.', default: false },
  ];
  return (
    <>
      <div class="table-options">
        <Controls inputs={inputs} binding={bindingOf(tableOptions)} />
      </div>
      {TABLE}
    </>
  );
}

function GmTable({ result }: { result: TableResult }): JSX.Element {
  const [shownWhole, showWhole] = useState<TableResult>();
  const isWhole = shownWhole === result;
  const report = tableReport(result, { metres: tableMetres.value });
  const [title, grid] = report as [Extract<Block, { kind: 'title' }>, Extract<Block, { kind: 'grid' }>];
  const hiddenRows = isWhole ? 0 : Math.max(0, grid.rows.length - FIRST_ROWS);

  // The browser's own Print gets every row too.
  useEffect(() => {
    const showForPrint = (): void => showWhole(result);
    addEventListener('beforeprint', showForPrint);
    return () => removeEventListener('beforeprint', showForPrint);
  }, [result]);
  const printWhole = (): void => {
    showWhole(result);
    // Nothing is drawn during a script's own call of print, so the rows come first.
    setTimeout(print);
  };

  return (
    <>
      <div class="buttons">
        <Button icon="copy" about="the table" onPress={() => copy(asText(report), 'the table')}>
          Copy
        </Button>
        <Button icon="print" onPress={printWhole}>
          Print
        </Button>
        {grid.rows.length > FIRST_ROWS && (
          <Button onPress={() => showWhole(isWhole ? undefined : result)}>
            {isWhole ? `Show the first ${FIRST_ROWS} rows` : `Show all ${counted(grid.rows.length, 'row')}`}
          </Button>
        )}
      </div>
      <div class="stack printed">
        <GridTable
          grid={{ ...grid, rows: grid.rows.slice(0, grid.rows.length - hiddenRows) }}
          caption={title.text}
          pinsLast={grid.wordColumns < grid.columns.length}
        />
        {hiddenRows > 0 && <p class="hint">{counted(hiddenRows, 'more row is', 'more rows are')} not shown.</p>}
        <Blocks report={report.slice(2)} />
      </div>
    </>
  );
}
