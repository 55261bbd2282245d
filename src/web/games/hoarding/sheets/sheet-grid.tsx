import './sheets.css';
import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight, Copy, Plus, Trash2 } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { counted } from '../../../../engine/narrator.ts';
import { readRules } from '../../../../games/hoarding/files/rules-file.ts';
import { Button, IconButton } from '../../../design/button.tsx';
import type { EditorProps } from '../../../studio/workshop.ts';
import { PROPERTY_COLUMNS, SheetRow } from './sheet-row.tsx';
import {
  BOARD,
  type Cells,
  copyOf,
  fileOf,
  rearranged,
  rowOfKind,
  rowsOf,
  type Sheet,
  withCell,
  withRows,
} from './sheets.ts';

const PAGE = 60;
const PROPERTY_CELLS = Object.keys(BOARD.kinds.Property.shape).length - 1;
const ROW_KEYS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1, PageUp: -10, PageDown: 10 };

function cellsIn(row: Element | null | undefined): HTMLElement[] {
  return [...(row?.querySelectorAll<HTMLElement>('.cell') ?? [])];
}

function enter(cell: HTMLElement | undefined): void {
  cell?.focus();
  if (cell instanceof HTMLInputElement) cell.select();
}

/** Left and right leave a cell only from the ends of its text. */
function sideways({ key, target }: KeyboardEvent): number {
  const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
  if (!(target instanceof HTMLInputElement)) return step;
  return (step > 0 ? target.selectionStart === target.value.length : target.selectionEnd === 0) ? step : 0;
}

function Headings({ sheet, houseColumns }: { sheet: Sheet; houseColumns: number }): ReactNode {
  const houses = Array.from({ length: houseColumns }, (_, at) => ['', `${at + 2} houses`]);
  const columns =
    sheet === BOARD
      ? [['kind', 'Type'], ['name', 'Name'], ...Object.entries(PROPERTY_COLUMNS), ...houses, ['', 'Hotel']]
      : [
          ['deck', 'Deck'],
          ['text', 'Text'],
          ['kind', 'Action'],
        ];
  return (
    <div className="sheet-cells sheet-headings" aria-hidden="true">
      <span className="row-number" />
      {columns.map(([key, heading]) => (
        <span key={heading} className={`cell ${key}`}>
          {heading}
        </span>
      ))}
    </div>
  );
}

/** A board or its cards, a row each. Tab stays in one row, and the arrows move between them. */
export function SheetGrid({
  sheet,
  file,
  files,
  problems,
  reveal,
  onChange,
}: EditorProps & { sheet: Sheet }): ReactNode {
  const read = useMemo(() => rowsOf(sheet, file), [sheet, file.text]);
  const rows = read ?? [];
  const all = rows.map(({ cells }) => cells);
  const rules = fileOf(files, 'rules');
  const houses = useMemo(() => readRules(rules).value.housesBeforeHotel, [rules]);
  const houseColumns = Math.max(
    0,
    houses - 1,
    ...all.map((cells) => (cells[0] === 'Property' ? cells.length - PROPERTY_CELLS : 0)),
  );
  /** With `column`, the focus is to go there. */
  const [place, setPlace] = useState<{ row: number; column?: number }>({ row: 0 });
  const active = Math.max(0, Math.min(place.row, rows.length - 1));
  const first = active - (active % PAGE);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    if (place.column === undefined) return;
    const cells = cellsIn(list.current?.querySelector('.active'));
    enter(
      cells.find((cell) => place.column === -1 && cell.ariaInvalid === 'true') ??
        cells[Math.max(0, Math.min(place.column, cells.length - 1))],
    );
  }, [place]);
  useEffect(
    () => reveal && setPlace({ row: rows.findLastIndex(({ line }) => line <= reveal.line), column: -1 }),
    [reveal],
  );

  const type = useRef((_index: number, _at: number, _text: string) => {});
  type.current = (index, at, text) => {
    const cells = at === sheet.tagAt ? rowOfKind(sheet, text, all[index], all) : withCell(all[index], at, text);
    onChange(withRows(files, sheet, all.with(index, cells)), `${sheet.role} ${index} ${at}`);
  };
  const onType = useCallback((index: number, at: number, text: string) => type.current(index, at, text), []);

  const arrange = (row: number, start: number, count: number, ...added: (number | Cells)[]): void => {
    const order: (number | Cells)[] = [...all.keys()];
    onChange(rearranged(files, sheet, order.toSpliced(start, count, ...added)));
    setPlace({ row, column: added.some((each) => typeof each !== 'number') ? 1 : undefined });
  };
  const add = (cells: Cells): void => arrange(active + 1, active + 1, 0, cells);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (altKey || ctrlKey || metaKey || shiftKey || !(target instanceof HTMLElement)) return;
    const [down, across] = [
      key === 'Enter' && target instanceof HTMLSelectElement ? 0 : (ROW_KEYS[key] ?? 0),
      sideways(event),
    ];
    if (down === 0 && across === 0) return;
    event.preventDefault();
    setPlace({ row: active + down, column: Math.max(0, cellsIn(target.closest('li')).indexOf(target) + across) });
  };

  const textsAt = (wanted: (line: number | undefined) => boolean): string[] =>
    problems.filter(({ line }) => wanted(line)).map(({ cause, mend }) => `${cause} ${mend}`);
  if (read === undefined)
    return (
      <p className="problems sheet-refusal">This file cannot be shown as a grid. Choose Text to mend it, or Undo.</p>
    );
  const empty = rows.length === 0;
  return (
    <div className={`sheet ${sheet.role}`}>
      <div className="sheet-tools">
        <Button look="quiet" onClick={() => add(rowOfKind(sheet, sheet.newKind, [], all))}>
          <Plus /> Add {sheet.noun}
        </Button>
        <IconButton
          label={`Copy ${sheet.noun} ${active}`}
          icon={<Copy />}
          disabled={empty}
          onClick={() => add(copyOf(sheet, all[active], all))}
        />
        <IconButton
          label={`Move ${sheet.noun} ${active} up`}
          icon={<ArrowUp />}
          disabled={active === 0}
          onClick={() => arrange(active - 1, active - 1, 2, active, active - 1)}
        />
        <IconButton
          label={`Move ${sheet.noun} ${active} down`}
          icon={<ArrowDown />}
          disabled={active >= rows.length - 1}
          onClick={() => arrange(active + 1, active, 2, active + 1, active)}
        />
        <IconButton
          label={`Delete ${sheet.noun} ${active}`}
          icon={<Trash2 />}
          disabled={empty || (sheet === BOARD && rows.length === 1)}
          onClick={() => arrange(active, active, 1)}
        />
        <span className="soft">{counted(rows.length, sheet.noun)}</span>
        {rows.length > PAGE && (
          <>
            <IconButton
              label="Earlier rows"
              icon={<ChevronLeft />}
              disabled={first === 0}
              onClick={() => setPlace({ row: first - PAGE })}
            />
            <IconButton
              label="Later rows"
              icon={<ChevronRight />}
              disabled={first + PAGE >= rows.length}
              onClick={() => setPlace({ row: first + PAGE })}
            />
          </>
        )}
      </div>
      <div className="sheet-scroll">
        <Headings sheet={sheet} houseColumns={houseColumns} />
        <ol
          ref={list}
          onKeyDown={onKeyDown}
          onClick={({ target }) => {
            if (!(target instanceof HTMLButtonElement)) return;
            const row = target.closest('li');
            setPlace({ row: Number(row?.dataset.row), column: cellsIn(row).indexOf(target) });
          }}
        >
          {rows.slice(first, first + PAGE).map(({ line, cells }, at) => (
            <SheetRow
              key={first + at}
              {...{ sheet, cells, houseColumns, onType }}
              index={first + at}
              active={first + at === active}
              problems={textsAt((each) => each === line)}
            />
          ))}
        </ol>
      </div>
    </div>
  );
}
