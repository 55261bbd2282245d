import { EyeOff } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { GameTypes } from '../../engine/types.ts';
import { figure } from '../../lab/figures.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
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

interface EntriesProps<G extends GameTypes> {
  readonly lines: readonly NumberedLine<G>[];
  readonly names: readonly string[];
  readonly turnName: string;
}

function Entries<G extends GameTypes>({ lines, names, turnName }: EntriesProps<G>): ReactNode {
  return lines.map(({ id, turn, text, onlyFor }, at) => {
    const seat = names.findIndex((name) => text.startsWith(name) && text[name.length] === ' ');
    const heading = turn === lines[at - 1]?.turn ? undefined : `${turnName} ${figure(turn)}`;
    return (
      <Entry key={id} text={text} secret={onlyFor !== undefined} seat={seat} name={names[seat]} heading={heading} />
    );
  });
}

/** How much of the log is drawn beside the table: in letters, as one line can name every seat. */
const USUAL_LENGTH = 2400;
const WHILE_RACING = 900;

function lastLines<L extends { text: string }>(lines: readonly L[], letters: number): readonly L[] {
  let from = lines.length;
  for (let left = letters; from > 0 && left > 0; ) left -= lines[--from].text.length;
  return lines.slice(from);
}

/** While `racing`, play is too fast to follow, so little is drawn and nothing is read aloud. */
export function Log<G extends GameTypes>({ racing, ...all }: EntriesProps<G> & { racing: boolean }): ReactNode {
  const [reading, setReading] = useState<EntriesProps<G>>();
  const lines = lastLines(all.lines, racing ? WHILE_RACING : USUAL_LENGTH);
  return (
    <>
      <div
        className="log"
        role="log"
        aria-label="What has happened"
        aria-live={racing ? 'off' : 'polite'}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <div className="entries">
          {lines.length === 0 && <p className="soft">Nothing has happened yet.</p>}
          {lines.length < all.lines.length && !racing && (
            <Button look="quiet" onClick={() => setReading(all)}>
              Read further back
            </Button>
          )}
          <Entries {...all} lines={lines} />
        </div>
      </div>
      {reading && (
        <Dialog title="The recent log" onClose={() => setReading(undefined)}>
          <div className="entries">
            <Entries {...reading} />
          </div>
        </Dialog>
      )}
    </>
  );
}
