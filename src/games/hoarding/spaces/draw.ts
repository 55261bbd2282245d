import type { Board } from '../board.ts';
import { drawCard } from '../decks.ts';
import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { type Arrival, type Fact, Space } from './space.ts';

export class Draw extends Space {
  private readonly deckName: string;

  constructor(
    index: number,
    { name, deck: deckName }: SpaceSpec<'Draw'>,
    private readonly deck: number,
  ) {
    super(index, name);
    this.deckName = deckName;
  }

  activate(player: Player, state: State, table: HoardingTable): Arrival | undefined {
    table.step();
    const card = drawCard(this.deck, state);
    // A deck of nothing but passes can run out.
    if (card === undefined) return undefined;
    table.reveal();
    table.log.drew?.({ seat: player.seat, card: card.number });
    return card.play(player, state, table);
  }

  display(): SpaceView {
    return { type: 'Draw', name: this.name };
  }

  facts(): Fact[] {
    return [['On landing', `Draw a card from ${this.deckName}`]];
  }

  override leadsTo(board: Board): (number | undefined)[] {
    return board.decks[this.deck].map((card) => board.cards[card].destination(this.index, board));
  }
}
