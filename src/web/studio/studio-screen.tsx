import './studio.css';
import type { ReactNode } from 'react';
import { Loading } from '../design/page.tsx';
import { openGame } from '../open-game.ts';
import type { Route } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { Analysis } from './analysis/analysis.ts';
import { storeDesign, storedDesigns } from './designs.ts';
import { Editing } from './editing.ts';
import { Lobby } from './lobby.tsx';
import { Workbench, type WorkbenchProps } from './workbench.tsx';
import { loadWorkshop } from './workshop.ts';

async function openDesign(id: string, gone: AbortSignal): Promise<WorkbenchProps> {
  const design = await storedDesigns.get(id);
  gone.throwIfAborted();
  const editing = new Editing(design, storeDesign);
  const analysis = new Analysis(design.game, gone, (draft) => editing.provedPlayable(draft));
  const game = await openGame(design.game);
  // The chart library takes a while to start, which is best spent before any game is played.
  const [workshop] = await Promise.all([loadWorkshop(game), import('./results/results.tsx')]);
  return { game, workshop, editing, analysis };
}

function OpenDesign({ id }: { id: string }): ReactNode {
  const opened = useLoaded((gone) => openDesign(id, gone));
  return opened ? <Workbench {...opened} /> : <Loading />;
}

export default function StudioScreen({ id }: Route): ReactNode {
  return id === '' ? <Lobby /> : <OpenDesign id={id} />;
}
