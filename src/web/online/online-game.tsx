import { Bot, Users, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { hasDecisions } from '../../engine/decision.ts';
import type { Frame } from '../../engine/frame.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { SeatInfo } from '../../protocol/messages.ts';
import { Button, IconButton } from '../design/button.tsx';
import { Confirm, Dialog } from '../design/dialog.tsx';
import { Problems } from '../design/page.tsx';
import { download } from '../files.ts';
import { navigate } from '../router.ts';
import { Notice } from '../table/notice.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { Chat, ChatToast } from './chat.tsx';
import { Countdown } from './countdown.tsx';
import { Invite } from './invite.tsx';
import { OnlineSession } from './online-session.ts';
import { Seats } from './seats.tsx';
import { TableOptions } from './table-options.tsx';
import type { TableProps } from './use-table.ts';

function SeatStatus({ open, away, present }: SeatInfo): ReactNode {
  const label = open || away ? 'A bot is standing in' : 'Not connected';
  if (!open && !away && present !== false) return null;
  return (
    <span className="seat-status" role="img" aria-label={label} title={label}>
      {open || away ? <Bot /> : <WifiOff />}
    </span>
  );
}

function PeopleDialog({ onClose, ...props }: TableProps & { onClose(): void }): ReactNode {
  const { game, link, table } = props;
  const { seat, frame } = table.picture;
  const [leaving, setLeaving] = useState(false);
  const playing = seat !== undefined && frame?.outcome === undefined && hasDecisions(game);
  return (
    <Dialog title="At this table" onClose={onClose}>
      <div className="stack">
        <Seats {...props} />
        {playing && (
          <div className="row">
            <Button onClick={() => link.send({ type: 'away', away: true }).then(onClose)}>
              Let a bot play for a while
            </Button>
            <Button look="danger" onClick={() => setLeaving(true)}>
              Give up my seat
            </Button>
          </div>
        )}
        {frame?.outcome === undefined && <TableOptions {...props} />}
        <Invite table={link.id} />
      </div>
      {leaving && (
        <Confirm
          title="Give up your seat?"
          action="Give it up"
          onConfirm={() => link.send({ type: 'stand' })}
          onClose={() => setLeaving(false)}
        >
          A bot plays on in your place, until anyone who has the link takes the seat.
        </Confirm>
      )}
    </Dialog>
  );
}

function Afterwards({ link, table, session }: TableProps & { session: OnlineSession }): ReactNode {
  const { seat, host, table: info } = table.picture;
  const [failure, setFailure] = useState<unknown>();
  const rematch = async (): Promise<void> => {
    const { refusal, result } = info.rematch
      ? { refusal: undefined, result: info.rematch }
      : await link.send({ type: 'rematch' });
    if (typeof result !== 'string') return setFailure(refusal);
    navigate(`/table/${result}`);
  };
  return (
    <>
      {(seat !== undefined || host || info.rematch) && (
        <Button look="primary" onClick={rematch}>
          {info.rematch ? 'Join the rematch' : 'Rematch'}
        </Button>
      )}
      <Button onClick={() => session.save?.().then(download, setFailure)}>Download the game</Button>
      <Problems error={failure} />
    </>
  );
}

interface OnlineGameProps extends TableProps {
  readonly frame: Frame<GameTypes>;
  readonly banner: ReactNode;
}

export function OnlineGame({ frame, banner, ...props }: OnlineGameProps): ReactNode {
  const { game, link, table } = props;
  const { seat, host, deadline, table: info } = table.picture;
  const [session] = useState(() => new OnlineSession(game, link, table, frame));
  useEffect(() => session.follow(), [session]);
  const [peopleOpen, setPeopleOpen] = useState(false);
  const showPeople = (): void => setPeopleOpen(true);

  const notice = (): ReactNode => {
    const awaited = info.seats[frame.waitingFor ?? -1];
    if (frame.outcome) return null;
    if (seat !== undefined && info.seats[seat].away) {
      return (
        <Notice>
          {info.seats.some(({ present, away }) => present && !away)
            ? 'A bot is playing for you.'
            : 'The game waits while everyone is away.'}{' '}
          <Button onClick={() => link.send({ type: 'away', away: false })}>Take my seat back</Button>
        </Notice>
      );
    }
    if (seat === undefined && info.seats.some(({ open }) => open)) {
      return (
        <Notice>
          You are watching, and a seat is open. <Button onClick={showPeople}>Take it</Button>
        </Notice>
      );
    }
    if (awaited?.present === false && !awaited.away) {
      return (
        <Notice>
          {awaited.name} is not connected. {host && <Button onClick={showPeople}>Replace them</Button>}
        </Notice>
      );
    }
    if (info.hostPaced && !host && frame.turn === 0) return <Notice>The host sets the pace of this game.</Notice>;
    return null;
  };

  return (
    <>
      <TableScreen
        session={session}
        actions={<IconButton label="Players and link" icon={<Users />} onClick={showPeople} />}
        banner={<div className="online-banner">{banner || notice()}</div>}
        aside={<Chat {...props} />}
        controls={
          deadline !== undefined &&
          info.timer !== null && (
            <Countdown deadline={deadline - link.skew} seconds={info.timer} yours={frame.waitingFor === seat} />
          )
        }
        ending={<Afterwards {...props} session={session} />}
        seatStatus={(at) => <SeatStatus {...info.seats[at]} />}
      />
      <ChatToast {...props} />
      {peopleOpen && <PeopleDialog {...props} onClose={() => setPeopleOpen(false)} />}
    </>
  );
}
