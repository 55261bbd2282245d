import type { GameTypes } from '../../engine/types.ts';
import type { Command, Entry, Front, Menu, Scene, Sitting } from './front.ts';
import { drawLog } from './log-view.ts';
import { drawPrompt, MenuWidget } from './menu-widget.ts';
import { Pacer } from './pacer.ts';
import { printPanels } from './panels.ts';
import type { Recording } from './recording.ts';
import { ReplayScreen } from './replay-screen.ts';
import { type Quit, Screen, type Streams } from './screen.ts';
import { type KeyHint, Stage } from './stage.ts';
import { accented, inColour, toned, wrap } from './text.ts';

const COMMAND_KEYS: Readonly<Record<Command, { key: string; shown: string }>> = {
  back: { key: 'escape', shown: 'Esc' },
  undo: { key: 'u', shown: 'u' },
  hint: { key: 'h', shown: 'h' },
};
const LAST_LOG_ROWS = 8;

/** Play on a terminal's whole screen, by keys. */
export class ScreenFront implements Front {
  private readonly screen: Screen;
  private readonly stage: Stage;
  private readonly pacer: Pacer;

  constructor(private readonly streams: Streams) {
    this.screen = new Screen(streams);
    this.stage = new Stage(this.screen);
    this.pacer = new Pacer(this.stage);
  }

  present(scene: Scene): void {
    this.stage.scene = scene;
  }

  async choose<T>(menu: Menu<T>): Promise<T> {
    const widget = new MenuWidget(menu);
    const commands = (Object.entries(menu.commands ?? {}) as [Command, T | undefined][]).flatMap(([name, value]) =>
      value === undefined ? [] : [{ ...COMMAND_KEYS[name], name, value }],
    );
    const moving: KeyHint[] = menu.items.length > 0 ? [['↑↓', 'move']] : [];
    const hints: KeyHint[] = [
      ...moving,
      ['Enter', 'pick'],
      ...commands.map(({ shown, name }) => [shown, name] as const),
    ];
    for (;;) {
      this.stage.draw((width, height) => widget.draw(width, height), hints);
      const press = await this.screen.key();
      if (press === undefined || (await this.stage.look(press))) continue;
      const picked = commands.find(({ key }) => key === press.name) ?? widget.press(press);
      if (picked) return picked.value;
    }
  }

  async enter(entry: Entry): Promise<string> {
    let typed = '';
    for (;;) {
      const field = `${accented(`❯ ${typed}▏`)}${typed === '' ? toned(entry.initial, 'faint') : ''}`;
      this.stage.drawTyping((width) => [...drawPrompt(entry, width), ...wrap(field, width)]);
      const press = await this.screen.key();
      if (press?.name === 'escape') return entry.initial;
      if (press?.name === 'enter') return typed.trim() || entry.initial;
      typed = press?.name === 'backspace' ? [...typed].slice(0, -1).join('') : typed + (press?.text ?? '');
    }
  }

  async wait<T>(label: string, work: Promise<T>): Promise<T> {
    for (;;) {
      this.stage.draw(() => [toned(label, 'notice')], []);
      const press = await this.screen.key(work);
      if (press === undefined) return work;
      await this.stage.look(press);
    }
  }

  async handOver(scene: Scene, name: string): Promise<void> {
    this.stage.scene = scene;
    this.stage.page = 0;
    this.screen.forgetKeys();
    const seat = scene.names.indexOf(name);
    const notice = (width: number): string[] => [
      '',
      ...wrap(`${toned('Pass the keyboard to', 'strong')} ${toned(name, { seat })}. Everyone else, look away.`, width),
      `Press ${accented('r')} when you are ready.`,
    ];
    // Not a key that answers menus, or a double press would show one person another's hand.
    for (;;) {
      this.stage.draw(notice, [['r', 'ready']]);
      const press = await this.screen.key();
      if (press?.name === 'r') return;
      if (press) await this.stage.look(press);
    }
  }

  attend({ people }: Sitting): void {
    this.stage.spectating = people.length === 0;
  }

  async watch(sitting: Sitting): Promise<boolean> {
    await this.pacer.watch(sitting);
    return true;
  }

  replay<G extends GameTypes>(recording: Recording<G>): Promise<void> {
    this.stage.spectating = true;
    return new ReplayScreen(recording, this.stage).run();
  }

  warn(message: string): void {
    this.stage.warning = message;
  }

  interrupt(quit: Quit): void {
    this.screen.interrupt(quit);
  }

  close(last?: Scene): void {
    const { width, height } = this.screen;
    this.screen.close();
    if (this.stage.warning) this.streams.errors.write(`${inColour([this.stage.warning])}\n`);
    if (last === undefined) return;
    const board = printPanels(last.panels, { width, height: height >> 1, ink: inColour });
    this.streams.output.write(`${board}${drawLog(last, width, LAST_LOG_ROWS).join('\n')}\n\n`);
  }
}
