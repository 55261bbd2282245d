import './table.css';
import { BookOpen, ChevronLeft, Download, Lightbulb, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { hasDecisions } from '../../engine/decision.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { countOf, figure } from '../../lab/figures.ts';
import { Button, IconButton } from '../design/button.tsx';
import { Loading, Problems, useTitle } from '../design/page.tsx';
import { vars } from '../design/seat.tsx';
import { ThemeSwitch } from '../design/theme.tsx';
import { download } from '../files.ts';
import { OwnFrame } from '../own-frame.ts';
import { Playback } from '../session/playback.ts';
import type { Session } from '../session/session.ts';
import { useLoaded } from '../use-loaded.ts';
import { type Board, type BoardProps, type DecisionProps, loadBoard } from './board.ts';
import { Asked, Confetti, Curtain, Ending, Focused, Waiting } from './dock.tsx';
import { Log } from './log.tsx';
import { OfferPanel } from './offer-panel.tsx';
import { PaceBar, usePace } from './pace.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import { useAnswering } from './use-answering.ts';
import { useKey } from './use-key.ts';

/** The session, and slots for what only some kinds of session have. */
export interface TableScreenProps<G extends GameTypes> {
  readonly session: Session<G>;
  /** Buttons for the top bar. */
  readonly actions?: ReactNode;
  /** Under the top bar: a `Notice`. */
  readonly banner?: ReactNode;
  /** Under the log, such as a chat. */
  readonly aside?: ReactNode;
  /** In the dock, under the decision: a timer or a scrubber. */
  readonly controls?: ReactNode;
  /** Buttons to offer once the game is over. */
  readonly ending?: ReactNode;
  /** Beside each seat's name on the board. */
  readonly seatStatus?: (seat: Seat) => ReactNode;
  readonly startPaused?: boolean;
}

const USUAL_BEAT = 450;

function AnyDecision<G extends GameTypes>({ prompt, hinted, answer }: DecisionProps<G>): ReactNode {
  return <OfferPanel offer={prompt.offer} hinted={hinted} answer={answer} />;
}

function Seated<G extends GameTypes>({
  session,
  board,
  ...slots
}: TableScreenProps<G> & { board: Board<G> }): ReactNode {
  const { game, setup, feed } = session;
  const { Table, Decision = AnyDecision, beat = () => USUAL_BEAT } = board;
  const [playback] = useState(() => new Playback(feed.current, beat));
  useEffect(() => feed.subscribe((update) => playback.take(update)), [feed, playback]);
  const scene = useSyncExternalStore(playback.subscribe, () => playback.scene);
  const { update, acting, step } = scene;
  const { seats, viewer, frame, ready = false, handTo } = update;

  const [rulesOpen, setRulesOpen] = useState(false);
  const fail = useCallback(
    (error: unknown) =>
      setRulesOpen(() => {
        throw error;
      }),
    [],
  );
  const choiceless = !hasDecisions(game);
  const pace = usePace(session, playback, scene, slots.startPaused ?? choiceless, fail);
  const { answer, hint, hinted, thinking, refusal } = useAnswering(session, step, fail);
  const cast = useMemo(() => ({ setup, names: seats.map(({ name }) => name) }), [setup, seats]);
  const { prompt, outcome, waitingFor, canUndo } = acting ? ({} as Partial<typeof frame>) : frame;
  const { view, events, timeline } = scene;
  const seatStatus = slots.seatStatus ?? (() => null);
  // Nothing of the last viewer's may linger once the device is to be passed on.
  const blurred = pace.blurred && handTo === undefined;
  const shown = { game, cast, seats, viewer, view, events, acting, step, timeline, turn: frame.turn };
  const props: BoardProps<G> = {
    ...shown,
    racing: pace.racing,
    blurred,
    outcome,
    waitingFor,
    prompt,
    hinted,
    answer,
    seatStatus,
  };

  const sharing = session.claim !== undefined && seats.filter(({ bot }) => bot === undefined).length > 1;
  const turnUnderWay = waitingFor === undefined ? (scene.log.at(-1)?.turn ?? frame.turn) : frame.turn + 1;

  useTitle(game.title);
  useKey((key) => {
    if (key === 'r') setRulesOpen(true);
    if (key === 'h' && prompt && session.hint) hint();
    if (key === 'u' && canUndo) session.undo?.();
  });

  const status = (): ReactNode => {
    if (outcome) {
      return (
        <Ending outcome={outcome} names={cast.names} length={countOf(frame.turn, game.turnName)}>
          {slots.ending}
        </Ending>
      );
    }
    if (prompt) {
      return (
        <Focused key={step}>
          {sharing && viewer !== undefined && <Asked seat={viewer} name={cast.names[viewer]} />}
          <Decision {...props} prompt={prompt} />
        </Focused>
      );
    }
    if (pace.mode === 'paused' && session.advance && (ready || acting)) {
      return (
        <Button look="primary large" className="next-turn" onClick={pace.step}>
          Next {game.turnName}
        </Button>
      );
    }
    const latest = pace.racing ? 'Playing on…' : (scene.log.at(-1)?.text ?? 'The game is about to begin.');
    return (
      <Waiting seat={waitingFor}>
        {waitingFor === undefined ? latest : `Waiting for ${cast.names[waitingFor]}…`}
      </Waiting>
    );
  };

  return (
    <div className="table-screen" style={vars({ tempo: pace.blurred ? 0 : 1 / pace.speed })} data-step={step}>
      <header className="table-bar">
        <a className="button quiet round" href="#/" aria-label="All games" title="All games">
          <ChevronLeft />
        </a>
        <h1 className="clipped">{game.title}</h1>
        <span className="eyebrow turn-count">
          {game.turnName} {figure(Math.max(1, turnUnderWay))}
        </span>
        {slots.actions}
        {session.save && (
          <IconButton
            label="Download a save"
            icon={<Download />}
            onClick={() => session.save?.().then(download, fail)}
          />
        )}
        <IconButton label="Rules" icon={<BookOpen />} onClick={() => setRulesOpen(true)} />
        <ThemeSwitch />
      </header>
      <div className="table-banner">{slots.banner}</div>
      <main className="stage felt">
        <OwnFrame lagging={blurred && prompt === undefined}>
          <Table {...props} />
        </OwnFrame>
      </main>
      <section className="table-side" aria-label="Log">
        {/* A new live region is silent, where a refilled one would be read out from its top. */}
        <OwnFrame lagging={blurred}>
          <Log
            key={scene.jumpedAt}
            lines={scene.log}
            names={cast.names}
            turnName={game.turnName}
            racing={pace.racing}
          />
        </OwnFrame>
        {slots.aside}
      </section>
      <section className="dock" aria-label="Controls">
        <div className="dock-body">
          {status()}
          <Problems error={refusal} />
        </div>
        <p className="unseen" role="status">
          {prompt?.offer.prompt} {hinted && 'The hint is marked.'}
        </p>
        {slots.controls}
        <div className="dock-tools">
          {!choiceless && session.undo && !frame.outcome && (
            <IconButton label="Undo" icon={<Undo2 />} disabled={!canUndo} onClick={session.undo} />
          )}
          {!choiceless && session.hint && !frame.outcome && (
            <IconButton label="Hint" icon={<Lightbulb />} disabled={!prompt} aria-busy={thinking} onClick={hint} />
          )}
          {session.advance && !outcome && <PaceBar pace={pace} ready={ready} turnName={game.turnName} />}
        </div>
      </section>
      {outcome?.ending === 'won' && step > 0 && <Confetti />}
      {rulesOpen && <RulesDialog game={game} setup={setup} onClose={() => setRulesOpen(false)} />}
      {handTo !== undefined && !acting && (
        <Curtain key={handTo} seat={handTo} name={cast.names[handTo]} onClaim={() => session.claim?.(handTo)} />
      )}
    </div>
  );
}

/** The screen of a game in play, wherever it runs. Mount it afresh for another session. */
export function TableScreen<G extends GameTypes>(props: TableScreenProps<G>): ReactNode {
  const board = useLoaded(() => loadBoard(props.session.game));
  return board ? <Seated {...props} board={board} /> : <Loading />;
}
