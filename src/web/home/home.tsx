import './home.css';
import { ArrowRight, PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATALOGUE } from '../../games/catalogue.ts';
import { Page } from '../design/page.tsx';
import { OnlineShelf } from '../online/online-shelf.tsx';
import { Cover } from './cover.tsx';
import { Shelf } from './shelf.tsx';

export function Home(): ReactNode {
  return (
    <Page>
      <div className="home">
        <div className="welcome">
          <h1>
            Pull up a chair<span>.</span>
          </h1>
          <p>Tabletop games to play with friends or bots, by your own house rules.</p>
        </div>
        <ul className="boxes">
          {Object.entries(CATALOGUE).map(([id, { title, summary }]) => (
            <li key={id}>
              <a className="panel box" href={`#/new/${id}`}>
                <Cover id={id} />
                <div>
                  <h2>{title}</h2>
                  <p className="soft">{summary}.</p>
                  <span className="button primary">
                    Play <ArrowRight />
                  </span>
                </div>
              </a>
            </li>
          ))}
        </ul>
        <OnlineShelf />
        <Shelf />
        <a className="panel studio-door" href="#/studio">
          <PencilRuler />
          <div>
            <h2>The studio</h2>
            <p className="soft">Redraw a board or change a rule, and see at once whether the game is still fair.</p>
          </div>
          <ArrowRight />
        </a>
      </div>
    </Page>
  );
}
