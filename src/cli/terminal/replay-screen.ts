import type { GameTypes } from '../../engine/types.ts';
import { figure } from '../../lab/figures.ts';
import type { Scene } from './front.ts';
import { NOT_EXACT, type Recording, type Still } from './recording.ts';
import type { KeyHint, Stage } from './stage.ts';
import { accented, capitalised, toned } from './text.ts';

const MS_PER_TURN = 700;
const LONGEST_TRACK = 60;

const REPLAY_HELP = {
  heading: 'In a replay',
  text: [
    '← and → step back and on; ↑ and ↓ move by ten; PgUp and PgDn by a tenth of the game; Home and End go to its ends.',
    'Type a number and Enter to go there. Space plays on by itself. Where hands are hidden, v looks from each seat.',
  ].join('\n'),
};

/** Steps through a saved game by keys. */
export class ReplayScreen<G extends GameTypes> {
  private still: Still;
  private digits = '';
  private playing = false;

  constructor(
    private readonly recording: Recording<G>,
    private readonly stage: Stage,
  ) {
    this.still = recording.at(0);
  }

  /** Ends only by throwing `Quit`. */
  async run(): Promise<never> {
    const { stage } = this;
    const hints: KeyHint[] = [
      ['←→', 'step'],
      ['0-9', 'jump'],
      ['Space', 'play'],
      ...(this.recording.game.hiddenHands ? [['v', 'seat'] as const] : []),
      ['Home End', 'ends'],
    ];
    for (;;) {
      stage.scene = this.scene();
      stage.warning = this.recording.replay.exact ? undefined : NOT_EXACT;
      stage.draw((width) => [this.drawTrack(width)], hints);
      const press = await stage.screen.key(this.playing ? MS_PER_TURN : undefined);
      if (press === undefined) this.moveBy(1);
      else if (!(await stage.look(press))) this.obey(press.name);
    }
  }

  private obey(name: string): void {
    const { recording, digits } = this;
    const { lastTurn, cast } = recording.replay;
    this.digits = /^\d$/.test(name) ? (digits + name).slice(0, 12) : name === 'backspace' ? digits.slice(0, -1) : '';
    this.playing = name === 'space' && !this.playing;
    if (name === 'v' && recording.game.hiddenHands) {
      const next = (recording.viewer ?? -1) + 1;
      recording.viewer = next < cast.names.length ? next : undefined;
      this.still = recording.at(this.still.turn);
    }
    const tenth = Math.ceil(lastTurn / 10);
    const moves = new Map(
      Object.entries({
        left: -1,
        right: 1,
        enter: digits === '' ? 1 : Number(digits) - this.still.turn,
        up: -10,
        down: 10,
        pageup: -tenth,
        pagedown: tenth,
        home: -lastTurn,
        end: lastTurn,
      }),
    );
    this.moveBy(moves.get(name) ?? 0);
  }

  private moveBy(turns: number): void {
    const { replay } = this.recording;
    const { turn } = this.still;
    if (turns !== 0)
      this.still = this.recording.at(turns > 0 ? Math.max(turn + turns, replay.after(turn)) : turn + turns);
    if (this.still.turn === replay.lastTurn) this.playing = false;
  }

  private scene(): Scene {
    const { game, replay, viewer } = this.recording;
    const { turn, lines, panels } = this.still;
    const { names } = replay.cast;
    return {
      title: `${game.title} replay${viewer === undefined ? '' : `, as ${names[viewer]} saw it`}`,
      status: `${capitalised(game.turnName)} ${figure(turn)} of ${figure(replay.lastTurn)}`,
      names,
      panels: panels(),
      log: lines.map((text, serial) => ({ serial, turn, text })),
      newFrom: 0,
      help: [REPLAY_HELP, ...game.help],
    };
  }

  private drawTrack(width: number): string {
    const { game, replay } = this.recording;
    if (this.digits !== '') return `${accented(`Go to ${game.turnName} ${this.digits}▏`)} ${toned('Enter', 'faint')}`;
    const length = Math.max(1, Math.min(LONGEST_TRACK, width - 4));
    const done = Math.round((length * this.still.turn) / Math.max(1, replay.lastTurn));
    return `${accented(`${this.playing ? '▸' : '‖'} ${'━'.repeat(done)}●`)}${toned('─'.repeat(length - done), 'faint')}`;
  }
}
