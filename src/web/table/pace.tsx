import { ChevronsRight, Pause, Play, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { GameTypes } from '../../engine/types.ts';
import { IconButton } from '../design/button.tsx';
import { callOff, inOwnFrame } from '../own-frame.ts';
import { prefer, preference } from '../preferences.ts';
import { BLUR, type Playback, type Scene } from '../session/playback.ts';
import type { Session } from '../session/session.ts';
import { useKey } from './use-key.ts';

const SPEEDS = [0.5, 1, 1.5, 2, 3, 4, 8, 16, 64, 256, 1024];
/** Between turns at normal speed, and between updates at any speed, in milliseconds. */
const BREATH = 350;
const SHORTEST_BREATH = 60;

type Mode = 'paused' | 'playing' | 'skipping';

export interface Pace {
  readonly mode: Mode;
  readonly speed: number;
  /** The pace is too fast to act anything out. */
  readonly blurred: boolean;
  /** Play is going on at such a pace. */
  readonly racing: boolean;
  setMode(mode: Mode): void;
  setSpeed(speed: number): void;
  step(): void;
}

/** Asks the session to play on whenever the screen has caught up with it. */
export function usePace<G extends GameTypes>(
  session: Session<G>,
  playback: Playback<G>,
  { update, acting }: Scene<G>,
  startPaused: boolean,
  fail: (error: unknown) => void,
): Pace {
  const { game } = session;
  const [mode, setMode] = useState<Mode>(startPaused ? 'paused' : 'playing');
  const [speed, setSpeed] = useState(() => SPEEDS.find((each) => String(each) === preference(`speed.${game.id}`)) ?? 1);
  const skippedFrom = useRef(0);
  const { ready, frame } = update;
  const blurred = mode === 'skipping' || speed >= BLUR;

  useEffect(() => {
    playback.speed = mode === 'skipping' ? BLUR : speed;
    if (playback.speed >= BLUR) playback.hurry();
  }, [playback, mode, speed]);

  useEffect(() => {
    if (mode !== 'skipping') skippedFrom.current = frame.turn;
    if (acting || mode === 'paused') return;
    if (mode === 'skipping' && !ready) {
      const slowDown = (): void => setMode('playing');
      inOwnFrame(slowDown);
      return () => callOff(slowDown);
    }
    // Some games among bots never end.
    if (frame.turn - skippedFrom.current > game.maxTurns) return setMode('paused');
    if (!ready) return;
    const turns = mode === 'skipping' ? Number.POSITIVE_INFINITY : Math.ceil(speed / (2 * BLUR));
    const breath = mode === 'skipping' ? 0 : Math.max(SHORTEST_BREATH, BREATH / speed);
    const timer = setTimeout(() => session.advance?.(turns).catch(fail), breath);
    return () => clearTimeout(timer);
  }, [session, game, frame, ready, acting, mode, speed, fail]);

  return {
    mode,
    speed,
    blurred,
    racing: blurred && ready === true && mode !== 'paused',
    setMode,
    setSpeed(chosen) {
      // A blur is for getting through one game, and would be a poor start to the next.
      if (chosen < BLUR) prefer(`speed.${game.id}`, String(chosen));
      setSpeed(chosen);
    },
    step() {
      setMode('paused');
      playback.hurry();
      session.advance?.(1).catch(fail);
    },
  };
}

export function PaceBar({ pace, ready, turnName }: { pace: Pace; ready: boolean; turnName: string }): ReactNode {
  const { mode, speed, setMode, setSpeed, step } = pace;
  const paused = mode === 'paused';
  const toggle = (): void => setMode(paused ? 'playing' : 'paused');
  useKey((key) => {
    if (key === 'p') toggle();
    if (key === 'n' && ready) step();
  });
  return (
    <div className="pace">
      <IconButton label={paused ? 'Play' : 'Pause'} icon={paused ? <Play /> : <Pause />} onClick={toggle} />
      <IconButton label={`One ${turnName}`} icon={<StepForward />} disabled={!ready} onClick={step} />
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={`${speed} times`}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        onChange={({ target }) => setSpeed(SPEEDS[target.valueAsNumber])}
      />
      <span aria-hidden="true">{speed}×</span>
      <IconButton label="Skip ahead" icon={<ChevronsRight />} disabled={!ready} onClick={() => setMode('skipping')} />
    </div>
  );
}
