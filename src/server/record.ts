import { type Checkpoint, type LogLine, MOST_LINES } from '../engine/history.ts';
import type { UndoPoint } from '../engine/match.ts';
import type { RandomState } from '../engine/random.ts';
import type { Save } from '../engine/save.ts';
import { type Recorded, Tape } from '../engine/tape.ts';
import type { GameTypes, Outcome, Seat } from '../engine/types.ts';
import { type ChatLine, MOST_CHAT } from '../protocol/messages.ts';
import { diff, type Patch, patched } from '../protocol/patch.ts';
import { appended } from '../protocol/table-state.ts';
import { extended, linesText, property } from './json-text.ts';

// All that is declared here is stored, so it changes only with a migration.

/** One with neither a bot nor a holder is open. */
export interface Chair {
  readonly name: string;
  readonly bot?: string;
  /** The hash of the token that holds it. */
  readonly holder?: string;
  /** `gone` ends when its person connects again; `idle`, when they say so. */
  readonly away?: 'gone' | 'idle';
}

export interface Seating {
  readonly host: string;
  /** A player who has the host's powers while the host is gone. */
  readonly deputy?: string;
  readonly chairs: readonly Chair[];
  readonly timer: number | null;
  readonly standIn: number | null;
  readonly speed: number;
  readonly rematch?: string;
}

export interface PlayRecord {
  /** The setup is stored once for all tables that share it, and the seating says who plays. */
  readonly save: Omit<Save<GameTypes>, 'setup' | 'seats'>;
  readonly undoPoints: readonly UndoPoint<GameTypes>[];
  /** How many of each seat's decisions have been answered or withdrawn. */
  readonly seqs: readonly number[];
  /** Answers and undos in this turn. */
  readonly spent: number;
}

export interface TableRecord {
  readonly seating: Seating;
  readonly chat: readonly ChatLine[];
  readonly play?: PlayRecord;
  /** When the open decision's timer started. */
  readonly askedAt?: number;
}

/**
 * What one answer, undo or stretch of bots' play changed. It says what came of it and not how, so reading it back
 * runs no rule and no bot: every process, and every later release, gets the same game.
 */
export interface Move {
  readonly rules: number;
  /** How many of the earlier answers stand. */
  readonly kept: number;
  readonly answers: readonly Recorded[];
  readonly midTurn: boolean;
  readonly spent: number;
  /** The seats whose decisions it closed. */
  readonly closed: readonly Seat[];
  readonly undoDepth: number;
  /** It can be taken back, to the point where it began. */
  readonly undoable?: Pick<UndoPoint<GameTypes>, 'seat' | 'random'>;
  // Each of the rest is left out when it is unchanged.
  readonly checkpoint?: Checkpoint<GameTypes>;
  /** In place of `checkpoint`: how it differs from the last. */
  readonly checkpointPatch?: Patch;
  readonly botRandom?: RandomState;
  readonly outcome?: Outcome;
  readonly lines?: readonly LogLine<GameTypes>[];
  /** A moment that was known before, or is the new checkpoint, goes by its turn. */
  readonly moments?: readonly (number | Checkpoint<GameTypes>)[];
}

/** One row of a table's log. */
export interface Entry {
  readonly seating?: Seating;
  readonly said?: ChatLine;
  readonly start?: PlayRecord;
  readonly move?: Move;
  readonly askedAt?: number;
}

/** An entry as it is stored. `last` is the latest checkpoint in the log, if it is known exactly as it stands there. */
export function entryText({ move, ...rest }: Entry, last: Checkpoint<GameTypes> | undefined): string {
  if (move === undefined) return JSON.stringify(rest);
  const { checkpoint, lines } = move;
  const bulk =
    (last && checkpoint
      ? property<Move>('checkpointPatch', diff(last, checkpoint))
      : property<Move>('checkpoint', checkpoint && JSON.stringify(checkpoint))) +
    property<Move>('lines', lines && linesText(lines));
  const others = Object.keys(rest).length === 0 ? '}' : `,${JSON.stringify(rest).slice(1)}`;
  return `{"move":${extended({ ...move, checkpoint: undefined, lines: undefined }, bulk)}${others}`;
}

function undoPointsAfter(
  { undoPoints, save }: PlayRecord,
  { undoable, undoDepth, kept }: Move,
): PlayRecord['undoPoints'] {
  if (undoable === undefined) return undoPoints.slice(0, undoDepth);
  return [...undoPoints, { ...undoable, checkpoint: save.checkpoint, answers: kept }].slice(-undoDepth);
}

function playAfter(first: PlayRecord, moves: readonly Move[]): PlayRecord {
  const tape = new Tape(first.save.answers);
  const seqs = [...first.seqs];
  const lines = [...first.save.lines];
  let play = first;
  for (const move of moves) {
    const { save } = play;
    tape.truncate(move.kept);
    for (const answer of move.answers) tape.push(answer);
    for (const seat of move.closed) seqs[seat]++;
    for (const { turn, text, onlyFor } of move.lines ?? []) lines.push({ turn, text, onlyFor });
    const checkpoint = move.checkpoint ?? patched(save.checkpoint, move.checkpointPatch);
    const { botRandom = save.botRandom, outcome = save.outcome, midTurn } = move;
    const moments =
      move.moments?.map((moment) =>
        typeof moment === 'number' ? (save.moments.find(({ turn }) => turn === moment) ?? checkpoint) : moment,
      ) ?? save.moments;
    const rulesVersion = save.rulesVersion === move.rules ? move.rules : null;
    play = {
      save: { ...save, rulesVersion, checkpoint, botRandom, outcome, midTurn, moments },
      undoPoints: undoPointsAfter(play, move),
      seqs,
      spent: move.spent,
    };
  }
  return { ...play, save: { ...play.save, answers: tape.save(), lines: lines.slice(-MOST_LINES) } };
}

export function recordAfter(record: TableRecord, entries: readonly Entry[]): TableRecord {
  const play = record.play ?? entries.find(({ start }) => start)?.start;
  const moves = entries.flatMap(({ move }) => move ?? []);
  const said = entries.flatMap((entry) => entry.said ?? []);
  return {
    seating: entries.findLast(({ seating }) => seating)?.seating ?? record.seating,
    chat: appended(record.chat, said, MOST_CHAT),
    play: play && playAfter(play, moves),
    askedAt: entries.findLast(({ askedAt }) => askedAt)?.askedAt ?? record.askedAt,
  };
}
