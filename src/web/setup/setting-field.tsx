import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { SettingInfo, SettingValue } from '../../engine/settings.ts';
import { IconButton } from '../design/button.tsx';

interface FieldProps {
  readonly info: SettingInfo;
  readonly value: SettingValue;
  /** A number comes as it was typed, for `changeSetup` to read and check. */
  onChange(value: SettingValue): void;
}

function Control({ id, info, value, onChange }: FieldProps & { id: string }): ReactNode {
  const { type, min = -Infinity, max = Infinity, whole, description } = info;
  if (type === 'switch') {
    return (
      <input
        id={id}
        type="checkbox"
        className="switch"
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  const typed = {
    id,
    className: 'input',
    value: String(value),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (type === 'choice') {
    return (
      <select {...typed}>
        {info.choices?.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  if (type === 'text') return <input {...typed} />;
  const number = Number(value);
  const nudge = (by: number) => () => onChange(Math.max(min, Math.min(max, number + by)));
  return (
    <span className="stepper">
      <IconButton
        label={`Less: ${description}`}
        look=""
        icon={<Minus />}
        disabled={number <= min}
        onClick={nudge(-1)}
      />
      <input type="number" step={whole ? 1 : 'any'} min={info.min} max={info.max} required {...typed} />
      <IconButton label={`More: ${description}`} look="" icon={<Plus />} disabled={number >= max} onClick={nudge(1)} />
    </span>
  );
}

/** One setting from `describeSettings`, with its description as its label. */
export function SettingField(props: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{props.info.description}</label>
      <Control id={id} {...props} />
    </div>
  );
}
