import { EyeOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { GameTypes } from '../../engine/types.ts';
import { asText, seatColour } from '../design/seat.tsx';
import type { NumberedLine } from '../session/playback.ts';

interface EntryProps {
  readonly text: string;
  readonly secret: boolean;
  /** The seat whose name starts the line, or -1. */
  readonly seat: number;
  readonly name: string | undefined;
  /** Given on the first line of each turn. */
  readonly heading: string | undefined;
}

const Entry = memo(({ text, secret, seat, name = '', heading }: EntryProps) => (
  <>
    {heading && (
      <p className="eyebrow" aria-hidden="true">
        {heading}
      </p>
    )}
    <p className={secret ? 'secret' : undefined}>
      {secret && <EyeOff role="img" aria-label="Only you see this:" />}
      {name && <b style={{ color: asText(seatColour(seat)) }}>{name}</b>}
      {text.slice(name.length)}
    </p>
  </>
));

interface LogProps<G extends GameTypes> {
  readonly lines: readonly NumberedLine<G>[];
  readonly names: readonly string[];
  readonly turnName: string;
  /** Play is too fast to follow, so only the last lines are drawn and none is read aloud. */
  readonly racing: boolean;
}

const WHILE_RACING = 24;

export function Log<G extends GameTypes>({ lines, names, turnName, racing }: LogProps<G>): ReactNode {
  const shown = racing ? lines.slice(-WHILE_RACING) : lines;
  return (
    <div
      className="log"
      role="log"
      aria-label="What has happened"
      aria-live={racing ? 'off' : 'polite'}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      <div>
        {shown.length === 0 && <p className="soft">Nothing has happened yet.</p>}
        {shown.map(({ id, turn, text, onlyFor }, at) => {
          const seat = names.findIndex((name) => text.startsWith(name) && text[name.length] === ' ');
          const heading = turn === shown[at - 1]?.turn ? undefined : `${turnName} ${turn}`;
          return (
            <Entry
              key={id}
              text={text}
              secret={onlyFor !== undefined}
              seat={seat}
              name={names[seat]}
              heading={heading}
            />
          );
        })}
      </div>
    </div>
  );
}
