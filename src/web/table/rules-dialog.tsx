import './rules-dialog.css';
import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { describeSettings } from '../../engine/settings.ts';
import type { GameTypes } from '../../engine/types.ts';
import { Dialog } from '../design/dialog.tsx';

const KEYS = [
  ['1–9', 'Choose an answer'],
  ['H', 'Hint'],
  ['U', 'Undo'],
  ['P', 'Play or pause'],
  ['N', 'Next turn, while paused'],
  ['R', 'Rules'],
];

function valueText(value: unknown): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'Yes' : 'No';
}

interface RulesProps<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: G['setup'];
  onClose(): void;
}

export function RulesDialog<G extends GameTypes>({ game, setup, onClose }: RulesProps<G>): ReactNode {
  const values = new Map(Object.entries(setup.settings));
  return (
    <Dialog title={`How to play ${game.title}`} className="rules" onClose={onClose}>
      {game.help.map(({ heading, text }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section>
        <h3>At this table</h3>
        <dl>
          {describeSettings(game.setups.settings).map(({ key, description }) => (
            <div key={key}>
              <dt>{description}</dt>
              <dd>{valueText(values.get(key))}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h3>Keys</h3>
        <dl>
          {KEYS.map(([key, job]) => (
            <div key={key}>
              <dt>{job}</dt>
              <dd>
                <kbd>{key}</kbd>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}
