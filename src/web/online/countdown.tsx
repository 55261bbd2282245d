import { Hourglass } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { vars } from '../design/seat.tsx';

const TICK_MS = 250;
const HURRY_SECONDS = 10;

interface CountdownProps {
  /** By this browser's clock. */
  readonly deadline: number;
  readonly seconds: number;
  readonly yours: boolean;
}

export function Countdown({ deadline, seconds, yours }: CountdownProps): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(ticks);
  }, []);
  const left = Math.max(0, Math.min(seconds, Math.ceil((deadline - now) / 1000)));
  const hurry = yours && left <= HURRY_SECONDS;
  return (
    <div className={hurry ? 'countdown hurry' : 'countdown'} style={vars({ left: left / seconds })}>
      <Hourglass />
      <span role="timer" aria-label="Time left">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </span>
      <i />
      <span className="unseen" role="status">
        {hurry && 'Your time is nearly up.'}
      </span>
    </div>
  );
}
