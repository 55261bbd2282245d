import './map.css';
import trap from 'icon:wolf-trap';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Setup } from '../../../../games/crown/content/entries.ts';
import type { Point } from '../../../../games/crown/content/grid.ts';
import type { SpaceView, TimerView } from '../../../../games/crown/types.ts';
import { Icon } from '../../../design/icon.tsx';
import { vars } from '../../../design/seat.tsx';
import { Chip } from '../cards/card.tsx';
import { cardFace } from '../entries.ts';
import { Count } from '../marks.tsx';
import { Land } from './land.tsx';
import { CELL, type Lie, lieOf, type Plot, SHORE, shapeOf } from './lie.ts';

const MOST_CHIPS = 3;
const FEW_BEACONS = 6;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A space that the open decision offers. */
export interface Beacon {
  /** The number key of its choice in the dock. */
  readonly key?: number;
  /** What lies there, in a few words. */
  readonly tag: string;
  /** The offer's own words. */
  readonly label: string;
  readonly hinted: boolean;
}

/** In hundredths of the map's width, from its corner. */
export function placed({ width }: Lie, { x, y }: Point): Point {
  const scale = 100 / (width + 2 * SHORE);
  return { x: scale * (x + SHORE), y: scale * (y + SHORE) };
}

function nearestTowards(lie: Lie, from: Plot, way: Point): Plot | undefined {
  const costs = [...lie.plots.values()].flatMap((plot) => {
    const [dx, dy] = [plot.middle.x - from.middle.x, plot.middle.y - from.middle.y];
    const ahead = dx * way.x + dy * way.y;
    return ahead > CELL / 2 ? [{ plot, cost: ahead + 3 * Math.abs(dx * way.y + dy * way.x) }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.plot;
}

interface MapProps {
  readonly setup: Setup;
  readonly lying?: readonly SpaceView[];
  readonly timers?: readonly TimerView[];
  readonly beacons?: ReadonlyMap<string, Beacon>;
  /** Who stands on a space, for a screen reader. */
  standing?(space: string): string[];
  /** Pieces and whatever else lies over the map. */
  readonly children?: ReactNode;
  onPick(space: string): void;
}

/** Any content as a map, as wide as its parent. It is one stop for the Tab key, and arrows cross it. */
export function QuestMap({ setup, lying = [], timers = [], beacons, standing, children, onPick }: MapProps): ReactNode {
  const lie = lieOf(setup);
  const [cursor, setCursor] = useState('');
  const tabbable = lie.plots.has(cursor) ? cursor : setup.spaces[0].id;
  const walk = (press: KeyboardEvent): void => {
    const from = lie.plots.get(tabbable);
    if (from === undefined || !Object.hasOwn(ARROWS, press.key)) return;
    press.preventDefault();
    const to = nearestTowards(lie, from, ARROWS[press.key]) ?? from;
    press.currentTarget.querySelector<HTMLElement>(`[data-space="${to.space.id}"]`)?.focus();
  };
  const style = vars({ cell: `${(100 * CELL) / (lie.width + 2 * SHORE)}cqw`, shape: shapeOf(setup) });

  const site = ({ space: { id, name }, middle }: Plot): ReactNode => {
    const { cards = [], gold = 0 } = lying.find(({ space }) => space === id) ?? {};
    const faces = cards.map(({ card }) => cardFace(setup, card));
    const trapped = timers.some(({ space }) => space === id);
    const beacon = beacons?.get(id);
    const about = [
      beacon?.label ?? name,
      ...(standing?.(id) ?? []),
      ...faces.map((face) => face.name),
      gold > 0 && `${gold} gold`,
      trapped && 'trapped',
    ];
    const shown = cards.length > MOST_CHIPS ? MOST_CHIPS - 1 : cards.length;
    return (
      <button
        key={id}
        type="button"
        className={`site ${beacon ? 'beacon' : ''} ${beacon?.hinted ? 'hinted' : ''}`}
        style={vars({ ...placed(lie, middle), letters: Math.max(9, name.length) })}
        data-space={id}
        tabIndex={id === tabbable ? 0 : -1}
        aria-label={about.filter(Boolean).join(', ')}
        title={beacon?.label}
        onFocus={() => setCursor(id)}
        onClick={() => onPick(id)}
      >
        <span className="site-cards">
          {cards.slice(0, shown).map(({ card, charges }, at) => (
            <Chip key={`${card} ${at}`} face={faces[at]} charges={charges} />
          ))}
          {cards.length > shown && <span className="site-more">+{cards.length - shown}</span>}
        </span>
        <span className="site-loose">
          {gold > 0 && <Count of="gold">{gold}</Count>}
          {trapped && <Icon path={trap} />}
        </span>
        <span className="site-name">{name}</span>
        {beacon && (
          <span className="site-tag">
            {beacon.key !== undefined && <b>{beacon.key}</b>}
            <span>{beacon.tag}</span>
          </span>
        )}
      </button>
    );
  };

  return (
    <div className={(beacons?.size ?? 0) > FEW_BEACONS ? 'quest-map ablaze' : 'quest-map'} style={style}>
      <Land content={setup} />
      <div role="toolbar" aria-label="The map" onKeyDown={walk}>
        {[...lie.plots.values()].map(site)}
      </div>
      {children}
    </div>
  );
}
