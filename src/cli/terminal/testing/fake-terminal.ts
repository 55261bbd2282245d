import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { anyGame } from '../../../engine/game.ts';
import { play } from '../../commands/play.ts';
import { scratchFolder } from '../../testing/run.ts';

const KEYS = {
  Enter: '\r',
  Escape: '\x1b',
  Tab: '\t',
  Backspace: '\x7f',
  Up: '\x1b[A',
  Down: '\x1b[B',
  Right: '\x1b[C',
  Left: '\x1b[D',
  Home: '\x1b[H',
  End: '\x1b[F',
  'Ctrl-C': '\x03',
};

function textOf(buffer) {
  return Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true)).join('\n');
}

/** A terminal emulator on injected streams, with a saves folder of its own. */
export function fakeTerminal({ columns = 80, rows = 24, noColour = false } = {}) {
  const home = scratchFolder();
  vi.stubEnv('PARLOR_HOME', home);
  vi.stubEnv('NO_COLOR', noColour ? '1' : '');
  vi.stubEnv('TERM', 'xterm-256color');
  const emulator = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  let written = '';
  const write = (chunk, _encoding, done) => {
    written += chunk;
    emulator.write(chunk);
    done();
  };
  const input = Object.assign(new PassThrough(), { isTTY: true, raw: false, setRawMode: (raw) => (input.raw = raw) });
  const output = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
  let running = Promise.resolve();
  onTestFinished(async () => {
    input.end();
    await running;
    vi.unstubAllEnvs();
    process.exitCode = undefined;
  });
  return {
    home,
    streams: { input, output, errors: output },
    /** Starts a command on the streams, which is ended with the test if it has not ended before. */
    start(command) {
      running = command(this.streams);
      return running;
    },
    /** Every byte so far. */
    written: () => written,
    text: () => textOf(emulator.buffer.active),
    /** The screen and all that scrolling back could show. */
    everything: () => textOf(emulator.buffer.active) + textOf(emulator.buffer.normal),
    press(...keys) {
      for (const key of keys) input.write(KEYS[key] ?? key);
    },
    resize(width, height) {
      emulator.resize(width, height);
      Object.assign(output, { columns: width, rows: height }).emit('resize');
    },
    shows(wanted) {
      const check = async () => {
        await new Promise((resolve) => emulator.write('', resolve));
        expect(this.text()).toMatch(wanted);
      };
      return vi.waitFor(check, { timeout: 60_000, interval: 5 });
    },
  };
}

/** Starts `parlor play` in a fake terminal. `ended` settles when the command does. */
export function playing(game, options, size) {
  const terminal = fakeTerminal(size);
  const chosen = game && { source: game.id, use: anyGame(game) };
  const ended = terminal.start((streams) => play(chosen, { seed: 1, ...options }, streams));
  return { ...terminal, ended };
}
