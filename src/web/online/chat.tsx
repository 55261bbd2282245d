import { SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type ChatLine, LONGEST_CHAT } from '../../protocol/messages.ts';
import { IconButton } from '../design/button.tsx';
import { submitting } from '../design/forms.ts';
import { Problems } from '../design/page.tsx';
import { asText, seatColour } from '../design/seat.tsx';
import { preference } from '../preferences.ts';
import { type TableProps, useCommands } from './use-table.ts';

/** Lines carry no number, and a screen reader would read all of them again if their keys shifted. */
const keys = new WeakMap<ChatLine, number>();
let lastKey = 0;

function keyOf(line: ChatLine): number {
  const key = keys.get(line) ?? ++lastKey;
  keys.set(line, key);
  return key;
}

function Said({ name, seat, text }: ChatLine): ReactNode {
  return (
    <>
      <b style={seat === undefined ? undefined : { color: asText(seatColour(seat)) }}>
        <bdi>{name}</bdi>
      </b>
      {seat === undefined && <small className="soft"> (watching)</small>} <bdi>{text}</bdi>
    </>
  );
}

const TOAST_MS = 6000;

/** On a phone the chat lies far below the board, so another's new line is also shown for a moment at the top. */
export function ChatToast({ table: { chat, picture } }: TableProps): ReactNode {
  const latest = chat.at(-1);
  const said = JSON.stringify(latest);
  const [seen, setSeen] = useState(said);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(said), TOAST_MS);
    return () => clearTimeout(timer);
  }, [said]);
  if (latest === undefined || said === seen || (latest.seat !== undefined && latest.seat === picture.seat)) return null;
  return (
    <p className="panel chat-toast clipped" aria-hidden="true">
      <Said {...latest} />
    </p>
  );
}

export function Chat({ link, table }: TableProps): ReactNode {
  const [text, setText] = useState('');
  const [send, refusal] = useCommands(link);
  const submit = async (): Promise<void> => {
    if (text.trim() === '') return;
    setText('');
    const taken = await send({ type: 'chat', text, name: preference('name') || undefined });
    if (!taken) setText((typed) => typed || text);
  };
  return (
    <div className="chat">
      <div className="chat-lines" role="log" aria-label="Chat" tabIndex={table.chat.length > 0 ? 0 : -1}>
        <div>
          {table.chat.map((line) => (
            <p key={keyOf(line)}>
              <Said {...line} />
            </p>
          ))}
        </div>
      </div>
      <Problems error={refusal} />
      <form className="entry" onSubmit={submitting(submit)}>
        <input
          className="input"
          aria-label="Say something"
          placeholder="Say something"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LONGEST_CHAT}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <IconButton type="submit" look="" label="Send" icon={<SendHorizontal />} />
      </form>
    </div>
  );
}
