import './scoreboard.css';
import { Equal, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { figure } from '../../../lab/figures.ts';
import type { Known } from '../analysis/analysis.ts';
import type { Headline } from '../analysis/headlines.ts';
import { type Design, LAST_EDIT } from '../designs.ts';

const GAME_COUNTS = [1000, 10_000, 100_000];
const TRENDS = [TrendingDown, Equal, TrendingUp];

function Tile({ headline: { name, value, unit, interval, change } }: { headline: Headline }): ReactNode {
  const Trend = TRENDS[(change?.trend ?? 0) + 1];
  return (
    <div>
      <dt className="eyebrow clipped" title={name}>
        {name}
      </dt>
      <dd>
        <b className="display">{value}</b> {unit}
      </dd>
      <dd className="soft interval">{interval}</dd>
      <dd className={change?.trend ? 'trend found' : 'trend'}>
        {change && (
          <>
            {change.trend !== 0 && <Trend />} {change.text}
          </>
        )}
      </dd>
    </div>
  );
}

function progressOf({ figures, fresh, problems, failure }: Known, planned: number): string {
  if (failure !== undefined) return 'The games stopped';
  if (problems.length > 0) return figures ? 'Figures from before the problem' : 'Mend the problems to see figures';
  if (!figures || !fresh) return 'Dealing…';
  return figures.done
    ? `${figure(figures.games)} games played`
    : `${figure(figures.games)} of ${figure(planned)} games…`;
}

interface ScoreboardProps {
  readonly known: Known;
  readonly design: Design;
  onChange(change: Partial<Design>): void;
}

/** The few figures that a designer watches while typing, and how far the games have got. */
export function Scoreboard({ known, design: { games, against, kept }, onChange }: ScoreboardProps): ReactNode {
  const { figures, fresh } = known;
  const played = fresh && figures ? figures.games : 0;
  const done = fresh && figures?.done === true;
  return (
    <section className="panel scoreboard" aria-label="Chief figures" data-games={played} data-done={done}>
      <dl className={fresh ? undefined : 'stale'}>
        {figures?.headlines.map((headline) => (
          <Tile key={headline.key} headline={headline} />
        ))}
      </dl>
      <progress max={games} value={played} aria-label="Games played" />
      <div className="row">
        <p>{progressOf(known, games)}</p>
        <label>
          <span className="soft">Against</span>
          <select className="input" value={against} onChange={({ target }) => onChange({ against: target.value })}>
            <option value={LAST_EDIT}>Before the edit</option>
            {kept.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
            <option value="">Nothing</option>
          </select>
        </label>
        <label>
          <span className="soft">Games</span>
          <select className="input" value={games} onChange={({ target }) => onChange({ games: Number(target.value) })}>
            {GAME_COUNTS.map((count) => (
              <option key={count} value={count}>
                {figure(count)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p className="unseen" role="status">
        {done && figures?.headlines.map(({ name, value, unit }) => `${name} ${value} ${unit}.`).join(' ')}
      </p>
    </section>
  );
}
