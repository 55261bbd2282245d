import { TriangleAlert } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import * as z from 'zod';
import { sameJson } from '../../../../engine/json.ts';
import { parseWhole } from '../../../../games/hoarding/files/cells.ts';
import { groupColour, vars } from '../../../design/seat.tsx';
import { type Cells, type Field, fieldsOf, isSound, type Sheet } from './sheets.ts';

/** The commonest row's cells, under the grid's headings. Its rents are shown in rising order. */
export const PROPERTY_COLUMNS: Readonly<Record<string, string>> = {
  setId: 'Set',
  idInSet: 'Id',
  price: 'Price',
  houseCost: 'House cost',
  hotelCost: 'Hotel cost',
  rent: 'Rent',
  houseRent: '1 house',
};

const WIDEST_NUMBER = 13;

function inOrder(sheet: Sheet, fields: readonly Field[]): Field[] {
  const rank = ({ key, at }: Field): number => {
    if (sheet.leading.includes(key)) return sheet.leading.indexOf(key) - sheet.leading.length;
    return key === 'hotelRent' ? Number.MAX_SAFE_INTEGER : at;
  };
  return fields.toSorted((a, b) => rank(a) - rank(b));
}

function describe({ key, label, nth }: Field): string {
  if (nth === undefined) return label;
  return key === 'moreHouseRents' ? `rent with ${nth + 2} houses` : `${label} with ${nth + 1} held`;
}

interface CellProps {
  readonly label: string;
  readonly field: Field;
  readonly cells: Cells;
  onType(text: string): void;
}

function widthFor(text: string): CSSProperties {
  return vars({ letters: Math.min(text.length, WIDEST_NUMBER) });
}

function kindText(kind: string): string {
  return kind.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function Cell({ label, field, cells, onType }: CellProps): ReactNode {
  // A file drops the spaces round a cell, which someone between two words has just typed.
  const [typed, setTyped] = useState('');
  const text = cells[field.at] ?? '';
  return (
    <input
      className={`cell ${field.key}`}
      style={widthFor(text)}
      aria-label={label}
      aria-invalid={!isSound(field, cells)}
      inputMode={field.schema instanceof z.ZodNumber && field.key !== 'steps' ? 'numeric' : undefined}
      autoComplete="off"
      spellCheck={false}
      value={typed.trim() === text ? typed : text}
      onChange={({ target }) => {
        setTyped(target.value);
        onType(target.value);
      }}
    />
  );
}

interface SheetRowProps {
  readonly sheet: Sheet;
  readonly index: number;
  readonly cells: Cells;
  /** Only the active row has fields to type in: the browser takes long over every frame of a page that has hundreds. */
  readonly active: boolean;
  /** How many cells a property has for the rents with 2 or more houses. */
  readonly houseColumns: number;
  readonly problems: readonly string[];
  onType(index: number, at: number, text: string): void;
}

function Row({ sheet, index, cells, active, houseColumns, problems, onType }: SheetRowProps): ReactNode {
  const kind = cells[sheet.tagAt];
  const isProperty = kind === 'Property';
  const set = isProperty ? parseWhole(cells[1] ?? '') : undefined;
  const control = (field: Field): ReactNode => {
    const label = `${sheet.noun} ${index}, ${describe(field)}`;
    const key = `${field.key} ${field.at}`;
    const isKind = field.at === sheet.tagAt;
    if (!active) {
      const text = isKind ? kindText(kind) : (cells[field.at] ?? '');
      return (
        <button
          key={key}
          type="button"
          className={`cell ${isKind ? 'kind' : field.key} ${isKind || isSound(field, cells) ? '' : 'unsound'}`}
          style={widthFor(text)}
          aria-label={`${label}: ${text}`}
          tabIndex={-1}
        >
          {text}
        </button>
      );
    }
    if (!isKind)
      return <Cell key={key} {...{ label, field, cells }} onType={(text) => onType(index, field.at, text)} />;
    return (
      <select
        key="kind"
        className="cell kind"
        aria-label={label}
        value={kind}
        onChange={({ target }) => onType(index, field.at, target.value)}
      >
        {[...new Set([...Object.keys(sheet.kinds), kind])].map((each) => (
          <option key={each} value={each}>
            {kindText(each)}
          </option>
        ))}
      </select>
    );
  };
  const caption = (field: Field): ReactNode =>
    !sheet.leading.includes(field.key) &&
    !field.nth &&
    (!isProperty || field.key === 'stray') && (
      <span key={`${field.key} ${field.at} caption`} className="caption" aria-hidden="true">
        {field.label}
      </span>
    );
  return (
    <li
      className={active ? 'active' : undefined}
      data-row={index}
      style={vars({ set: set === undefined ? undefined : groupColour(Math.abs(set)) })}
    >
      <div className="sheet-cells">
        <span className="row-number">{index}</span>
        {inOrder(sheet, fieldsOf(sheet, cells, isProperty ? houseColumns : undefined)).flatMap((field) => [
          caption(field),
          control(field),
        ])}
      </div>
      {problems.map((text, at) => (
        <p key={at} className="row-problem">
          <TriangleAlert /> {text}
        </p>
      ))}
    </li>
  );
}

/** Every edit reads the file again, so rows are compared by what they say. */
export const SheetRow = memo(Row, sameJson);
