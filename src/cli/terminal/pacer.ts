import { figure } from '../../lab/figures.ts';
import type { Sitting } from './front.ts';
import type { KeyHint, Stage } from './stage.ts';
import { toned, wrap } from './text.ts';

const SPEEDS = [
  { name: 'slow', factor: 2 },
  { name: 'normal', factor: 1 },
  { name: 'fast', factor: 0.35 },
  { name: 'very fast', factor: 0.08 },
  { name: 'flat out', factor: 0 },
];
const MS_PER_LINE = 230;
const LONGEST_DELAY = 1500;
/** A person has just made this happen, and needs less time to take it in. */
const DELAY_AFTER_ANSWER = 450;
const MS_PER_REDRAW = 100;

/** Plays the bots' turns at a pace that can be read, under the keys that pause, step, speed and skip. */
export class Pacer {
  private speed = 1;
  private paused = false;
  private skipping = false;
  private endless = false;
  private begun = false;

  constructor(private readonly stage: Stage) {}

  async watch(sitting: Sitting): Promise<void> {
    let delay = this.firstDelay(sitting);
    // A step that tells nothing, such as the one up to a person's first decision, is not stopped for.
    let redrawAt = performance.now() + MS_PER_REDRAW;
    this.skipping = false;
    while (sitting.botsToPlay) {
      if (sitting.turn >= sitting.stopsAt) {
        this.endless = this.paused = true;
        this.skipping = false;
      }
      const isSilent = delay === 0 && !this.paused && !this.skipping && performance.now() < redrawAt;
      if (!isSilent) {
        await this.linger(sitting, this.skipping ? 0 : delay);
        redrawAt = performance.now() + MS_PER_REDRAW;
      }
      if (!sitting.botsToPlay) return;
      if (this.endless) sitting.persist();
      this.endless = false;
      const told = sitting.told;
      await this.play(sitting);
      delay = Math.min(LONGEST_DELAY, MS_PER_LINE * (sitting.told > told ? sitting.told - told + 1 : 0));
    }
  }

  private firstDelay({ people, hasBots }: Sitting): number {
    const isOpening = !this.begun;
    this.begun = true;
    if (isOpening) return people.length === 0 ? LONGEST_DELAY / 2 : 0;
    return hasBots ? DELAY_AFTER_ANSWER : 0;
  }

  /** Shows the game until it is time for the next step. */
  private async linger(sitting: Sitting, delay: number): Promise<void> {
    const since = performance.now();
    const undo = sitting.undoFor(sitting.onlooker);
    this.stage.scene = sitting.scene(sitting.onlooker);
    for (;;) {
      this.draw(sitting, undo ? [['u', 'undo']] : []);
      const left = Math.max(0, since + delay * SPEEDS[this.speed].factor - performance.now());
      if (!(await this.listen(this.paused ? undefined : left, undo))) return;
    }
  }

  /** Takes a key if one comes within the limit. False when play should go on now. */
  private async listen(limit?: number | Promise<unknown>, undo?: () => void): Promise<boolean> {
    const press = await this.stage.screen.key(limit);
    if (press === undefined) return false;
    if (await this.stage.look(press)) return true;
    const { name } = press;
    if (name === 'u' && undo) {
      undo();
      return false;
    }
    if (name === '+' || name === '=' || name === 'up') this.speed = Math.min(SPEEDS.length - 1, this.speed + 1);
    if (name === '-' || name === 'down') this.speed = Math.max(0, this.speed - 1);
    if (!['space', 'p', 'escape', 'n', 'right', 's'].includes(name)) return true;
    const steps = name === 'n' || name === 'right';
    this.skipping = name === 's';
    this.paused = steps || (!this.skipping && !this.paused);
    return this.paused && !steps;
  }

  private async play(sitting: Sitting): Promise<void> {
    const until = performance.now() + MS_PER_REDRAW;
    let thinking = this.skipping ? sitting.hurry() : sitting.step();
    while (this.skipping && !thinking && sitting.botsToPlay && sitting.turn < sitting.stopsAt) {
      if (performance.now() > until) return;
      thinking = sitting.hurry();
    }
    if (thinking === undefined) return;
    let done = false;
    const settled = thinking.finally(() => {
      done = true;
    });
    while (!done) {
      this.draw(sitting);
      await this.listen(settled);
    }
    await settled;
  }

  /** It never says that a bot is thinking, which could betray a secret decision. */
  private status({ turn, turnName }: Sitting): string {
    if (this.endless) return toned(`No end in sight after ${figure(turn)} ${turnName}s: it may never end.`, 'notice');
    if (this.skipping) return toned('» Skipping ahead…', 'notice');
    if (this.paused) return toned('‖ Paused', 'notice');
    return toned(`▸ Playing (speed: ${SPEEDS[this.speed].name})`, 'faint');
  }

  private draw(sitting: Sitting, extra: readonly KeyHint[] = []): void {
    const hints: KeyHint[] = [
      ...extra,
      ['Space', this.paused ? 'go on' : 'pause'],
      ['n', 'step'],
      ['+-', 'speed'],
      ['s', sitting.people.length > 0 ? 'skip ahead' : 'skip to the end'],
    ];
    this.stage.draw((width) => wrap(this.status(sitting), width), hints);
  }
}
