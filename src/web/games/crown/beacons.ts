import { sameJson } from '../../../engine/json.ts';
import type { Setup } from '../../../games/crown/content/entries.ts';
import type { Crown, View } from '../../../games/crown/types.ts';
import type { BoardProps } from '../../table/board.ts';
import { NUMBER_KEYS } from '../../table/offer-panel.tsx';
import { type AnyChoice, spaceOf } from './aiming.ts';
import { cardFace, glanceAt } from './entries.ts';
import type { Beacon } from './map/map.tsx';

const WAYS: Readonly<Record<string, string>> = {
  bridge: 'Cross over',
  gate: 'Try the lock',
  stay: 'Stay',
  rest: 'Rest',
  back: 'Turn back',
};

/** The most pressing thing on a space: an enemy, a rival, any other card, or else what the space itself does. */
function tagOf(setup: Setup, view: View, names: readonly string[], space: string): string {
  const faces = view.spaces.find((each) => each.space === space)?.cards.map(({ card }) => cardFace(setup, card)) ?? [];
  const enemy = faces.find(({ strength, craft }) => strength ?? craft);
  const rival = view.sheets.find((sheet) => sheet.space === space && sheet.seat !== view.seat);
  const more = faces.length > 1 ? ` +${faces.length - 1}` : '';
  if (enemy) return `${enemy.name} ${enemy.strength ?? enemy.craft}${more && ' …'}`;
  if (faces.length > 0) return faces[0].name + more;
  return rival ? names[rival.seat] : glanceAt(setup, space);
}

/** The spaces that these choices name, numbered as the dock numbers them. */
export function beaconsOf(
  { view, hinted, cast: { setup, names } }: BoardProps<Crown>,
  choices: readonly AnyChoice[],
): Map<string, Beacon> {
  const beacons = new Map<string, Beacon>();
  for (const [at, { answer, label, detail }] of choices.entries()) {
    const space = spaceOf(answer);
    if (space === undefined) continue;
    const isHinted = hinted !== undefined && sameJson(hinted.answer, answer);
    if (beacons.has(space) && !isHinted) continue;
    const way = typeof answer === 'object' && answer !== null && 'by' in answer ? WAYS[answer.by] : undefined;
    const key = at < NUMBER_KEYS ? at + 1 : undefined;
    beacons.set(space, {
      key,
      tag: way ?? tagOf(setup, view, names, space),
      label: detail ? `${label}: ${detail}` : label,
      hinted: isHinted,
    });
  }
  return beacons;
}
