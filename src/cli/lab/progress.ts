import { createColors } from 'picocolors';
import { figure } from '../../lab/figures.ts';

const REDRAW_MILLISECONDS = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export function duration(seconds: number): string {
  if (seconds < 100) return `${figure(seconds, seconds < 1 ? 2 : seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${figure(seconds / 60)} min` : `${figure(seconds / 3600, 1)} h`;
}

/** One line on a terminal's stderr, which is gone when the work is. Piped, it prints nothing. */
export class ProgressBar {
  private readonly start = performance.now();
  private readonly timer: NodeJS.Timeout | undefined;
  private done = 0;
  private total = 0;
  private note = '';

  constructor() {
    const plain = !process.stderr.isTTY || process.env.TERM === 'dumb';
    this.timer = plain ? undefined : setInterval(() => this.draw(), REDRAW_MILLISECONDS).unref();
  }

  get seconds(): number {
    return (performance.now() - this.start) / 1000;
  }

  show(done: number, total: number, note = ''): void {
    this.done = done;
    this.total = total;
    this.note = note;
  }

  /** Prints a line that stays, above the bar. */
  say(line: string): void {
    process.stderr.write(`${this.timer ? CLEAR_LINE : ''}${line}\n`);
  }

  stop(): void {
    clearInterval(this.timer);
    if (this.timer) process.stderr.write(CLEAR_LINE);
  }

  private draw(): void {
    const { done, total, note } = this;
    const { cyan, dim } = createColors(!process.env.NO_COLOR);
    const filled = total === 0 ? 0 : Math.round(BAR_WIDTH * Math.min(1, done / total));
    const left = done === 0 || done >= total ? '' : `, ${duration((this.seconds * (total - done)) / done)} left`;
    const words = `${figure(done)} of ${figure(total)} games${left}${note && `  ${note}`}`;
    const room = Math.max(0, (process.stderr.columns || 80) - BAR_WIDTH - 2);
    const bar = cyan('█'.repeat(filled)) + dim('░'.repeat(BAR_WIDTH - filled));
    process.stderr.write(`${CLEAR_LINE}${bar} ${words.slice(0, room)}`);
  }
}
