import shipped from 'icons-in:../../../games/crown/content/crown.yaml';
import unknown from 'icon:scroll-unfurled';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { Icon } from '../../design/icon.tsx';

const known = new Map(Object.entries(shipped));
const shelves = new Map<string, Promise<void>>();

/** Without its shelf a drawing is only plainer, so a failure is not worth a player's attention. */
function fetchShelf(letter: string): Promise<void> {
  const shelf =
    shelves.get(letter) ??
    fetch(`./icons/${letter}.json`)
      .then((response) => response.json())
      .then((paths: Record<string, string>) => {
        for (const [name, path] of Object.entries(paths)) known.set(name, path);
      })
      .catch(() => {});
  shelves.set(letter, shelf);
  return shelf;
}

/** The drawing that the content names. One that the game does not ship is fetched when it is first shown. */
export function Drawing({
  name,
  ...rest
}: { name: string | undefined } & Omit<ComponentProps<typeof Icon>, 'path' | 'name'>): ReactNode {
  const [, setFetched] = useState<string>();
  useEffect(() => {
    if (name !== undefined && !known.has(name)) fetchShelf(name[0]).then(() => setFetched(name));
  }, [name]);
  return <Icon path={known.get(name ?? '') ?? unknown} {...rest} />;
}
