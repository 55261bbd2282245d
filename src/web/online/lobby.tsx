import '../setup/setup.css';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../design/button.tsx';
import { Page, Problems } from '../design/page.tsx';
import { Cover } from '../home/cover.tsx';
import { RulesDialog } from '../table/rules-dialog.tsx';
import { Chat } from './chat.tsx';
import { Invite } from './invite.tsx';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import { type TableProps, useCommands } from './use-table.ts';

export function Lobby({ banner, ...props }: TableProps & { banner: ReactNode }): ReactNode {
  const { game, link, table } = props;
  const { host, table: info } = table.picture;
  const [send, refusal] = useCommands(link);
  const [rulesOpen, setRulesOpen] = useState(false);
  const hostName = info.seats.find((seat) => seat.host)?.name ?? 'the host';
  return (
    <Page title={`A table of ${game.title}`}>
      {banner}
      <div className={host ? 'lobby hosting' : 'lobby'}>
        <header>
          <Cover id={game.id} />
          <div>
            <p className="eyebrow">Online table</p>
            <h1>{game.title}</h1>
            <Button look="quiet" onClick={() => setRulesOpen(true)}>
              <BookOpen /> Rules
            </Button>
          </div>
        </header>
        <div className="panel lobby-invite">
          <Invite table={link.id} />
        </div>
        <div className="panel stack lobby-seats">
          <Seats {...props} />
          <TableOptions {...props} />
          <Problems error={refusal} />
          {host ? (
            <Button look="primary large" onClick={() => send({ type: 'start' })}>
              {info.seats.some(({ open }) => open) ? 'Start, with bots in open seats' : 'Start game'}
            </Button>
          ) : (
            <p className="waiting" role="status">
              Waiting for {hostName} to start the game…
            </p>
          )}
        </div>
        <div className="panel lobby-chat">
          <Chat {...props} />
        </div>
      </div>
      {rulesOpen && <RulesDialog game={game} setup={table.setup} onClose={() => setRulesOpen(false)} />}
    </Page>
  );
}
