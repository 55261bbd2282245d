import draw from 'icon:card-random';
import flag from 'icon:flying-flag';
import jail from 'icon:imprisoned';
import bulb from 'icon:light-bulb';
import bench from 'icon:park-bench';
import pay from 'icon:pay-money';
import railway from 'icon:steam-locomotive';
import tap from 'icon:tap';
import whistle from 'icon:whistle';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/narrator.ts';
import type { SpaceType } from '../../../games/hoarding/setup/content.ts';
import type { SpaceView } from '../../../games/hoarding/types.ts';
import { Icon } from '../../design/icon.tsx';
import { groupColour, vars } from '../../design/seat.tsx';

const DRAWINGS: Record<Exclude<SpaceType, 'Property'>, string> = {
  Go: flag,
  FreeParking: bench,
  Pay: pay,
  Jail: jail,
  GoToJail: whistle,
  Railway: railway,
  Utility: bulb,
  Draw: draw,
};

/** Properties have none: they go by their set's colour and letter. */
export function drawingOf({ type, name }: SpaceView): string | undefined {
  if (type === 'Utility' && /water|well|pump/i.test(name)) return tap;
  return type === 'Property' ? undefined : DRAWINGS[type];
}

export function colourOf({ type, group = 0 }: SpaceView): string {
  return type === 'Property' ? groupColour(group) : 'var(--line-strong)';
}

/** Names a set for those who cannot go by its colour. */
export function setLetter({ group = 0 }: SpaceView): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export function buildingsText({ hotel, houses = 0 }: SpaceView): string | undefined {
  if (hotel) return 'a hotel';
  return houses === 0 ? undefined : counted(houses, 'house');
}

/** A deed at the size of a letter. */
export function DeedChip({ space }: { space: SpaceView }): ReactNode {
  const drawing = drawingOf(space);
  return (
    <span
      className={space.mortgaged ? 'deed-chip mortgaged' : 'deed-chip'}
      style={vars({ set: colourOf(space) })}
      title={space.name}
      aria-hidden="true"
    >
      {drawing ? <Icon path={drawing} /> : setLetter(space)}
    </span>
  );
}
