import { type ReactNode, useState } from 'react';
import { botName } from '../../engine/bot.ts';
import { counted } from '../../engine/narrator.ts';
import { LONGEST_NAME } from '../../engine/save.ts';
import { usualName } from '../../engine/seat-names.ts';
import type { Seat } from '../../engine/types.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { Button } from '../design/button.tsx';
import { submitting } from '../design/forms.ts';
import { Problems } from '../design/page.tsx';
import { Token } from '../design/seat.tsx';
import { prefer, preference } from '../preferences.ts';
import { botSummaries } from '../setup/seating.ts';
import { type TableProps, useCommands } from './use-table.ts';

function describe({ bot, open, present, away, host }: SeatInfo, yours: boolean, begun: boolean): string {
  if (open) return begun ? 'Open: a bot is playing it' : 'A bot plays it if nobody sits';
  if (bot) return `${botName(bot)} bot`;
  const notes = [yours && 'you', host && 'host', !present && 'not connected', away && 'a bot is standing in'];
  return notes.filter(Boolean).join(' · ') || (begun ? 'playing' : 'ready');
}

/** Who sits where, with the buttons to sit down and, for the host, to seat bots and free seats. */
export function Seats({ game, link, table }: TableProps): ReactNode {
  const { seat: mine, host, frame, table: info } = table.picture;
  const [send, refusal] = useCommands(link);
  const [name, setName] = useState(() => (mine === undefined ? (preference('name') ?? '') : info.seats[mine].name));
  const begun = frame !== undefined;
  const changeable = frame?.outcome === undefined;
  const firstOpen = info.seats.findIndex(({ open }) => open);
  const maySit = changeable && (mine === undefined ? firstOpen >= 0 : !begun);
  const bots = Object.keys(botSummaries(game));
  const sit = (seat: Seat): void => void send({ type: 'sit', seat, name: name.trim() || usualName(seat, false) });
  const rename = (typed: string): void => {
    setName(typed);
    prefer('name', typed.trim());
  };

  const assigner = ({ bot, open, present, away }: SeatInfo, seat: Seat): ReactNode => {
    if (!host || !changeable || seat === mine || (begun && present && !away)) return null;
    return (
      <select
        className="input"
        aria-label={`Change seat ${seat + 1}`}
        value="keep"
        onChange={({ target }) => send({ type: 'assign', seat, bot: target.value || null })}
      >
        <option value="keep" hidden>
          {open || bot ? 'Change' : 'Replace'}
        </option>
        {!open && <option value="">Open the seat</option>}
        {(bots.length > 0 ? bots : [game.defaultBot(table.setup)]).map((each) => (
          <option key={each} value={each}>
            {bots.length > 0 ? `Seat the ${each} bot` : 'Seat a bot'}
          </option>
        ))}
      </select>
    );
  };

  return (
    <section className="stack" aria-label="Seats">
      {maySit && (
        <form className="entry" onSubmit={submitting(() => sit(mine ?? firstOpen))}>
          <input
            className="input"
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="nickname"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => rename(target.value)}
            onBlur={() => mine !== undefined && name.trim() !== info.seats[mine].name && sit(mine)}
          />
          <Button type="submit" look={mine === undefined ? 'primary' : ''}>
            {mine === undefined ? 'Take a seat' : 'Rename'}
          </Button>
        </form>
      )}
      <Problems error={refusal} />
      <ol className="chairs">
        {info.seats.map((chair, seat) => (
          <li key={seat} className={chair.open ? 'open' : ''}>
            <Token seat={seat} />
            <div>
              <b className="clipped">{chair.open && !begun ? 'Open seat' : chair.name}</b>
              <small>{describe(chair, seat === mine, begun)}</small>
            </div>
            {chair.open && maySit && (
              <Button aria-label={`Sit in seat ${seat + 1}`} onClick={() => sit(seat)}>
                Sit
              </Button>
            )}
            {seat === mine && !begun && (
              <Button look="quiet" onClick={() => send({ type: 'stand' })}>
                Just watch
              </Button>
            )}
            {assigner(chair, seat)}
          </li>
        ))}
      </ol>
      {info.spectators > 0 && (
        <p className="soft">
          {counted(info.spectators, 'person', 'people')} watching{mine === undefined && ', you included'}.
        </p>
      )}
    </section>
  );
}
