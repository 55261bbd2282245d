import type { ReactNode } from 'react';
import { CATALOGUE } from '../../games/catalogue.ts';
import { Cover } from './cover.tsx';

export const when = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
});

export function titleOf(game: string): string {
  return CATALOGUE[game]?.title ?? game;
}

interface ShelvedProps {
  readonly href: string;
  readonly game: string;
  readonly heading: ReactNode;
  readonly about: string;
  readonly note?: string;
  /** Its buttons. */
  readonly children: ReactNode;
}

/** One thing on a shelf: a game, a table or a design. */
export function Shelved({ href, game, heading, about, note, children }: ShelvedProps): ReactNode {
  return (
    <li className="panel shelved">
      <a href={href}>
        <Cover id={game} />
        <div>
          <h3 className="clipped">{heading}</h3>
          <p className="clipped">{about}</p>
          {note && <p className="clipped soft">{note}</p>}
        </div>
      </a>
      <div>{children}</div>
    </li>
  );
}
