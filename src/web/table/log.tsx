import { EyeOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { GameTypes } from '../../engine/types.ts';
import type { NumberedLine } from '../session/playback.ts';

interface EntryProps {
  readonly text: string;
  readonly secret: boolean;
  /** Given on the first line of each turn. */
  readonly heading: string | undefined;
}

const Entry = memo(({ text, secret, heading }: EntryProps) => (
  <>
    {heading && (
      <p className="eyebrow" aria-hidden="true">
        {heading}
      </p>
    )}
    <p className={secret ? 'secret' : undefined}>
      {secret && <EyeOff role="img" aria-label="Only you see this:" />}
      {text}
    </p>
  </>
));

interface LogProps<G extends GameTypes> {
  readonly lines: readonly NumberedLine<G>[];
  readonly turnName: string;
  /** Play is too fast to follow, so only the last lines are drawn and none is read aloud. */
  readonly racing: boolean;
}

const WHILE_RACING = 24;

export function Log<G extends GameTypes>({ lines, turnName, racing }: LogProps<G>): ReactNode {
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
        {shown.map(({ id, turn, text, onlyFor }, at) => (
          <Entry
            key={id}
            text={text}
            secret={onlyFor !== undefined}
            heading={turn === shown[at - 1]?.turn ? undefined : `${turnName} ${turn}`}
          />
        ))}
      </div>
    </div>
  );
}
