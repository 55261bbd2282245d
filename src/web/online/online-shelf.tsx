import { EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../design/button.tsx';
import { Shelved, titleOf } from '../home/shelved.tsx';
import { keep, type TableKey, tableKeys } from './keyring.ts';
import { SERVED } from './served.ts';

const MOST_SHOWN = 6;

/** The unfinished online tables that this browser has been to. */
export function OnlineShelf(): ReactNode {
  const [keys, setKeys] = useState(tableKeys);
  const listed = keys.filter(({ names }) => names).slice(0, MOST_SHOWN);
  const hide = (key: TableKey): void => {
    keep({ ...key, names: undefined });
    setKeys(tableKeys());
  };
  if (!SERVED || listed.length === 0) return null;
  return (
    <section className="stack shelf">
      <h2>Your online tables</h2>
      <ul>
        {listed.map((key) => (
          <Shelved
            key={key.id}
            href={`#/table/${key.id}`}
            game={key.game}
            heading={titleOf(key.game)}
            about={key.names?.join(', ') ?? ''}
          >
            <IconButton label="Hide from this list" icon={<EyeOff />} onClick={() => hide(key)} />
          </Shelved>
        ))}
      </ul>
    </section>
  );
}
