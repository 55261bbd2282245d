import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { type ChatLine, LONGEST_CHAT } from '../../protocol/messages.ts';
import { IconButton } from '../design/button.tsx';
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

export function Chat({ link, table }: TableProps): ReactNode {
  const [text, setText] = useState('');
  const [send, refusal] = useCommands(link);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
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
              <b style={line.seat === undefined ? undefined : { color: asText(seatColour(line.seat)) }}>
                <bdi>{line.name}</bdi>
              </b>
              {line.seat === undefined && <small className="soft"> (watching)</small>} <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Problems error={refusal} />
      <form className="entry" onSubmit={submit}>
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
