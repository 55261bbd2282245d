import { counted, listed } from '../../engine/narrator.ts';
import type { Setup } from './setup/schema.ts';
import type { Terms } from './types.ts';

/** `$1500`, `$12,500`. `toLocaleString` would take most of a printed turn's time. */
export function money(amount: number): string {
  return amount < 10_000 ? `$${amount}` : `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

/** `no buildings`, `2 houses`, `a hotel`. */
export function buildingsAt(level: number, { settings }: Setup): string {
  if (level === 0) return 'no buildings';
  return level > settings.housesBeforeHotel ? 'a hotel' : counted(level, 'house');
}

/** The building that takes a property to this level. */
export function buildingOf(level: number, { settings }: Setup): string {
  return level > settings.housesBeforeHotel ? 'hotel' : 'house';
}

export function triesLeftText(tries: number): string {
  return tries === 0 ? 'the fee is due next turn' : `${counted(tries, 'try', 'tries')} left`;
}

function goods(deeds: readonly number[], cash: number, passes: number, { board }: Setup): string {
  const items = deeds.map((space) => board[space].name);
  if (cash > 0) items.push(money(cash));
  if (passes > 0) items.push(counted(passes, 'jail pass', 'jail passes'));
  return listed(items) || 'nothing';
}

/** `Eel Alley and $50 for Kipper Quay`. */
export function termsText(terms: Terms, setup: Setup): string {
  const given = goods(terms.giveDeeds, terms.giveCash, terms.givePasses, setup);
  return `${given} for ${goods(terms.takeDeeds, terms.takeCash, terms.takePasses, setup)}`;
}
