import { EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CATALOGUE } from '../../games/catalogue.ts';
import { IconButton } from '../design/button.tsx';
import { Cover } from '../home/cover.tsx';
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
          <li key={key.id} className="panel shelved">
            <a href={`#/table/${key.id}`}>
              <Cover id={key.game} />
              <div>
                <h3 className="clipped">{CATALOGUE[key.game]?.title ?? key.game}</h3>
                <p className="clipped">{key.names?.join(', ')}</p>
              </div>
            </a>
            <div>
              <IconButton label="Hide from this list" icon={<EyeOff />} onClick={() => hide(key)} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
