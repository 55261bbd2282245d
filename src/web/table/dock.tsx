import trophy from 'icon:laurels-trophy';
import { type ReactNode, useEffect, useRef } from 'react';
import { describeOutcome } from '../../engine/narrator.ts';
import type { Outcome, Seat } from '../../engine/types.ts';
import { Button } from '../design/button.tsx';
import { Icon } from '../design/icon.tsx';
import { groupColour, Token, vars } from '../design/seat.tsx';

/** Wraps what the player must act on. It takes the focus if the last control has gone, so the keyboard plays on. */
export function Focused({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, []);
  return (
    <fieldset ref={box} className="focused" tabIndex={-1} aria-label="Your decision">
      {children}
    </fieldset>
  );
}

/** Questions say "you", so people who share a device must be told whose this one is. */
export function Asked({ seat, name }: { seat: Seat; name: string }): ReactNode {
  return (
    <p className="asked eyebrow">
      <Token seat={seat} />
      <span className="clipped">{name}</span>
    </p>
  );
}

interface EndingProps {
  readonly outcome: Outcome;
  readonly names: readonly string[];
  readonly length: string;
  readonly children: ReactNode;
}

export function Ending({ outcome, names, length, children }: EndingProps): ReactNode {
  return (
    <div className="ending">
      {outcome.winners.length > 0 && <Icon path={trophy} />}
      <div>
        <h2>{describeOutcome(outcome, names)}</h2>
        <p className="soft">After {length}</p>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

const CONFETTI = Array.from({ length: 48 }, (_, piece) =>
  vars({
    across: (piece * 37) % 100,
    late: ((piece * 53) % 48) / 48,
    drift: ((piece * 29) % 21) - 10,
    hue: groupColour(piece),
  }),
);

export function Confetti(): ReactNode {
  return (
    <div className="confetti">
      {CONFETTI.map((style, piece) => (
        <i key={piece} style={style} />
      ))}
    </div>
  );
}

export function Waiting({ seat, children }: { seat: Seat | undefined; children: ReactNode }): ReactNode {
  return (
    <p className="waiting">
      {seat !== undefined && <Token seat={seat} />}
      <span>{children}</span>
    </p>
  );
}

/** Covers the table until the next person has the device. Behind it is only a spectator's view. */
export function Curtain({ seat, name, onClaim }: { seat: Seat; name: string; onClaim(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="curtain felt"
      aria-label={`Pass the device to ${name}`}
      closedby="none"
      onClose={({ currentTarget }) => currentTarget.showModal()}
    >
      <Token seat={seat} />
      <h2>Pass the device to {name}</h2>
      <p>Everyone else, look away: what comes next is secret.</p>
      <Button look="primary large" onClick={onClaim}>
        I am {name}
      </Button>
    </dialog>
  );
}
