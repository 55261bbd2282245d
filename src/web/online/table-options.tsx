import '../setup/setup.css';
import { type ReactNode, useId } from 'react';
import { hasDecisions } from '../../engine/decision.ts';
import { counted } from '../../engine/narrator.ts';
import type { TableOptions as Options } from '../../protocol/messages.ts';
import { Problems } from '../design/page.tsx';
import { type TableProps, useCommands } from './use-table.ts';

interface Field {
  readonly key: keyof Options;
  readonly label: string;
  readonly values: readonly (number | null)[];
  describe(value: number | null): string;
}

const duration = (none: string) => (seconds: number | null) => {
  if (seconds === null) return none;
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
};

const FIELDS: readonly Field[] = [
  {
    key: 'timer',
    label: 'Time for each decision',
    values: [null, 15, 30, 60, 120, 300],
    describe: duration('No limit'),
  },
  {
    key: 'standIn',
    label: 'Time offline until a bot stands in',
    values: [15, 60, 300, null],
    describe: duration('Never'),
  },
  { key: 'speed', label: 'Speed of bots', values: [0.5, 1, 2, 4, 16], describe: (speed) => `${speed}×` },
];

/** The host sets them, at any time; others read them. */
export function TableOptions({ game, link, table }: TableProps): ReactNode {
  const { host, table: info } = table.picture;
  const [send, refusal] = useCommands(link);
  const id = useId();
  if (!hasDecisions(game)) return null;
  return (
    <div className="table-options">
      {FIELDS.map(({ key, label, values, describe }) => (
        <div key={key} className="setting">
          <label htmlFor={id + key}>{label}</label>
          <select
            id={id + key}
            className="input"
            disabled={!host}
            value={JSON.stringify(info[key])}
            onChange={({ target }) => send({ type: 'options', [key]: JSON.parse(target.value) })}
          >
            {[...new Set([...values, info[key]])].map((value) => (
              <option key={value} value={JSON.stringify(value)}>
                {describe(value)}
              </option>
            ))}
          </select>
        </div>
      ))}
      <Problems error={refusal} />
    </div>
  );
}
