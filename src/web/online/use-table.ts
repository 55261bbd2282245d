import { useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { Command } from '../../protocol/requests.ts';
import type { TableState } from '../../protocol/table-state.ts';
import type { Link } from './link.ts';

/** What every part of an online table's screen is given. */
export interface TableProps {
  readonly game: Game<GameTypes>;
  readonly link: Link;
  readonly table: TableState;
}

/** A way to send commands, which resolves to whether one was taken, and the reason why the last was not. */
export function useCommands(link: Link): [send: (command: Command) => Promise<boolean>, refusal: string | undefined] {
  const [refusal, setRefusal] = useState<string>();
  const send = async (command: Command): Promise<boolean> => {
    const reply = await link.send(command);
    setRefusal(reply.refusal);
    return reply.refusal === undefined;
  };
  return [send, refusal];
}
