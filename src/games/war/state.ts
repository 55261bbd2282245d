import { CycleWatch } from './cycle-watch.ts';
import { LostAndFound } from './lost-and-found.ts';
import { Player } from './player.ts';
import type { WarSettings, WarSetup } from './setup.ts';
import { WarPile } from './war-pile.ts';

export class WarState {
  readonly settings: WarSettings;
  readonly shufflesPickup: boolean;
  readonly players: Player[] = [];
  /** The players who still hold cards, in seat order. */
  fighters: Player[];
  readonly warPile = new WarPile();
  readonly lostAndFound = new LostAndFound();
  readonly cycleWatch = new CycleWatch();
  battles = 0;
  cycled = false;

  constructor({ players, settings }: WarSetup) {
    this.settings = settings;
    this.shufflesPickup = settings.pickup === 'shuffled';
    for (let seat = 0; seat < players; seat++) this.players.push(new Player(seat));
    this.fighters = this.players;
  }

  dismissEmptyHanded(): void {
    const fighters: Player[] = [];
    for (const player of this.fighters) if (player.ring.size > 0) fighters.push(player);
    this.fighters = fighters;
  }
}
