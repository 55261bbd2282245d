import type { Plot } from './lie.ts';

/** Small things scattered over a space, each a relative path from its foot. */
export const MOTIFS = {
  tuft: 'm-3.5-4l2.5 4l1-6l1 6l2.5-4',
  crop: 'm-6 0v-5m4 6v-5m4 4v-5m4 6v-5',
  tree: 'v-4a4 4 0 1 1 0-8a4 4 0 1 1 0 8',
  pine: 'v-2h-5l3-5h-2l4-7l4 7h-2l3 5h-5',
  hill: 'm-8 0q5-11 11-2q3-4 6 2',
  peak: 'm-7 0l4-9l3 5l2-3l5 7',
  dune: 'm-8 0q5-6 9-2t7 0',
  stone: 'm-5-5h8v4h-8zm4 4v4h8v-4z',
  spark: 'm0-9q0 4 4 4q-4 0-4 4q0-4-4-4q4 0 4-4',
  roof: 'm-4 0v-5l4-4l4 4v5z',
} as const;

export interface Look {
  readonly ground: string;
  /** The colour of the space's own drawing. */
  readonly paint: string;
  readonly motif: keyof typeof MOTIFS;
}

const look = (ground: string, paint: string, motif: Look['motif']): Look => ({ ground, paint, motif });

const TERRAINS = new Map(
  Object.entries({
    fields: look('#dfc365', '#ffe9a0', 'crop'),
    plains: look('#aecb6e', '#e0f0a4', 'tuft'),
    woods: look('#6aa55a', '#b9e282', 'tree'),
    forest: look('#3f7d55', '#8fd49a', 'pine'),
    hills: look('#93b276', '#d9e6a9', 'hill'),
    crags: look('#97a09d', '#f0f3f2', 'peak'),
    graveyard: look('#7c8c86', '#dde3e2', 'tuft'),
    village: look('#bdc47a', '#ffd7a3', 'roof'),
    city: look('#c5b190', '#fff1d8', 'roof'),
    tavern: look('#c4a062', '#ffd97a', 'roof'),
    chapel: look('#a3c48e', '#fffdf4', 'tree'),
    ruins: look('#a8ab84', '#f2e9cf', 'stone'),
    bridge: look('#9fc27c', '#ece4d2', 'tuft'),
    desert: look('#edcb8c', '#fff0c4', 'dune'),
    oasis: look('#d8c688', '#7fe0b4', 'dune'),
    runes: look('#9d93b4', '#e3d6ff', 'spark'),
    dead_magic: look('#98958f', '#dcd8d0', 'tuft'),
    chasm: look('#94705a', '#f0cfa4', 'peak'),
    rich_valley: look('#8bbf78', '#f4f0a6', 'tree'),
    temple: look('#d6b68d', '#fffaf0', 'stone'),
    castle: look('#a9b08b', '#e9eef8', 'roof'),
    gate: look('#a39684', '#e2e4ea', 'stone'),
  }),
);

const OPEN = [look('#b5c57a', '#fff3cf', 'tuft'), look('#c79c6e', '#ffe9c9', 'peak')];
const SHELTERED = [look('#554a7c', '#dcd0ff', 'stone'), look('#473d6c', '#dcd0ff', 'stone')];
const THRONE = look('#8a2c47', '#ffd977', 'spark');

/** A terrain that the designer made up takes after its region. */
export function lookOf({ space, ring }: Plot, pace: string, at: number): Look {
  if (pace === 'throne') return THRONE;
  return TERRAINS.get(space.terrain) ?? (pace === 'roll' ? OPEN[ring % OPEN.length] : SHELTERED[at % SHELTERED.length]);
}
