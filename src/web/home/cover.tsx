import dice from 'icon:rolling-dices';
import { type ComponentType, memo, type ReactNode } from 'react';
import { Icon } from '../design/icon.tsx';

const COVERS = import.meta.glob<ComponentType>('../games/*/cover.tsx', { eager: true, import: 'default' });

function PlainCover(): ReactNode {
  return (
    <>
      <rect width="400" height="300" fill="#14584a" />
      <Icon path={dice} x={110} y={60} size={180} fill="#f0c566" />
    </>
  );
}

/** The lid of a game's box: the default export of `games/ID/cover.tsx`, drawn 400 by 300. */
export const Cover = memo(({ id }: { id: string }): ReactNode => {
  const Art = COVERS[`../games/${id}/cover.tsx`] ?? PlainCover;
  return (
    <svg className="cover" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Art />
    </svg>
  );
});
