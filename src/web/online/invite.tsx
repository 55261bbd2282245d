import { Check, Copy } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { Button } from '../design/button.tsx';
import { invitationTo } from './served.ts';

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares} />
    </svg>
  );
}

export function Invite({ table }: { table: string }): ReactNode {
  const { link, local } = invitationTo(table);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, as on a home network.
    setCopied(document.execCommand('copy'));
  };
  return (
    <section className="invite" aria-label="Invitation">
      {!local && <QrCode text={link} />}
      <div className="stack">
        {local ? (
          <p>
            Only this computer can open the link. For friends on your Wi-Fi, stop Parlor and start it with{' '}
            <code>parlor serve --share</code>. This table will still be here.
          </p>
        ) : (
          <p>Send friends the link, or let them scan the code. Anyone who has it can take an open seat, or watch.</p>
        )}
        <div className="entry">
          <input
            ref={field}
            className="input"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
            {copied ? <Check /> : <Copy />} {copied ? 'Copied' : 'Copy'}
          </Button>
        </div>
      </div>
    </section>
  );
}
