import { memo, type ReactNode } from 'react';
import { sameJson } from '../../../engine/json.ts';
import type { SpaceView } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { Icon } from '../../design/icon.tsx';
import { seatColour, Token, vars } from '../../design/seat.tsx';
import { buildingsText, colourOf, drawingOf, setLetter } from './marks.tsx';
import type { Plot } from './plots.ts';

const MOST_HOUSES_DRAWN = 4;

function Buildings({ space }: { space: SpaceView }): ReactNode {
  const { hotel, houses = 0 } = space;
  if (hotel) return <i className="building hotel" />;
  if (houses === 0) return <b>{setLetter(space)}</b>;
  if (houses <= MOST_HOUSES_DRAWN)
    return Array.from({ length: houses }, (_, at) => <i key={at} className="building" />);
  return (
    <>
      <i className="building" />
      <b>{houses}</b>
    </>
  );
}

function figureOf({ type, price, amount, owner, rent, mortgaged }: SpaceView): string | undefined {
  if (mortgaged) return 'Mortgaged';
  if (owner !== undefined && rent !== undefined) return type === 'Utility' ? `${rent} × dice` : `Rent ${money(rent)}`;
  const figure = price ?? (type === 'Jail' ? undefined : amount);
  return figure ? money(figure) : undefined;
}

interface TileProps {
  readonly index: number;
  readonly space: SpaceView;
  readonly plot: Plot;
  readonly ownerName: string | undefined;
  /** `offered` for a target of the open decision, and `lit` for the space in the spotlight. */
  readonly mark: 'offered' | 'lit' | undefined;
  /** Whether it is the one space in the tab order. */
  readonly tabbable: boolean;
}

function Tile({ index, space, plot: { side, ...box }, ownerName, mark, tabbable }: TileProps): ReactNode {
  const { name, type, owner, mortgaged } = space;
  const drawing = drawingOf(space);
  const figure = figureOf(space);
  const about = [name, figure, ownerName && `owned by ${ownerName}`, buildingsText(space)];
  const seat = owner === undefined ? undefined : seatColour(owner);
  const longestWord = Math.max(...name.split(/[\s-]/).map(({ length }) => length));
  return (
    <button
      type="button"
      className={`tile ${side} ${type} ${mark ?? ''} ${mortgaged ? 'mortgaged' : ''} ${seat ? 'owned' : ''}`}
      style={vars({ ...box, set: colourOf(space), owner: seat, letters: longestWord })}
      data-space={index}
      tabIndex={tabbable ? 0 : -1}
      aria-label={about.filter(Boolean).join(', ')}
      title={name}
    >
      <span className="tile-face">
        {type === 'Property' && (
          <span className="band">
            <Buildings space={space} />
          </span>
        )}
        <span className="tile-words">
          <span className="tile-name">{name}</span>
          {drawing && <Icon path={drawing} />}
          {figure && <span className="tile-figure">{figure}</span>}
        </span>
      </span>
      {owner !== undefined && <Token key={owner} seat={owner} />}
    </button>
  );
}

/** Every view is a fresh copy, but few spaces change from one to the next. */
export const SpaceTile = memo(Tile, sameJson);
