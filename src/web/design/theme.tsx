import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefer, preference } from '../preferences.ts';
import { IconButton } from './button.tsx';

/** Until the player chooses, the theme follows the system's. */
export function applyTheme(theme = preference('theme')): void {
  if (theme) document.documentElement.dataset.theme = theme;
}

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (document.documentElement.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  prefer('theme', next);
  applyTheme(next);
}

export function ThemeSwitch(): ReactNode {
  return <IconButton label="Switch between light and dark" icon={<SunMoon />} onClick={switchTheme} />;
}
