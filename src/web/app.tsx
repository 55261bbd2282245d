import { type ComponentType, lazy, type ReactNode, Suspense, useEffect } from 'react';
import { DeadEnd, Failure, Loading } from './design/page.tsx';
import { Home } from './home/home.tsx';
import { parseRoute, type Route, useHash } from './router.ts';

const SCREENS = new Map<string, ComponentType<Route>>([
  ['', Home],
  ['new', lazy(() => import('./setup/new-game.tsx'))],
  ['play', lazy(() => import('./local/play-screen.tsx'))],
  ['replay', lazy(() => import('./local/replay-screen.tsx'))],
  ['table', lazy(() => import('./online/online-screen.tsx'))],
  ['studio', lazy(() => import('./studio/studio-screen.tsx'))],
]);

export function App(): ReactNode {
  const hash = useHash();
  const route = parseRoute(hash);
  const Screen = SCREENS.get(route.screen);
  useEffect(() => void scrollTo(0, 0), [hash]);
  return (
    <Failure key={hash}>
      <Suspense fallback={<Loading />}>
        {Screen ? <Screen {...route} /> : <DeadEnd error={new Error('There is no such page.')} />}
      </Suspense>
    </Failure>
  );
}
