import { useEffect, useEffectEvent } from 'react';

const TYPING = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';

/** Hears single keys, except while the player types or a dialog is open. */
export function useKey(onKey: (key: string) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector('dialog[open]'))
      return;
    if (!(event.target instanceof Element && event.target.matches(TYPING))) onKey(event.key.toLowerCase());
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
