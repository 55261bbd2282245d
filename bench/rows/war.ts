import { type Row, simulationRate } from '../measure.ts';

const MEGA_WAR_PEER = 6.18e6;
const ORDINARY_PEER = 65.9e6;

export function* rows(): Iterable<Row> {
  const unit = 'battles/s';
  yield {
    work: 'Mega War, 3 decks, 5 players',
    value: simulationRate('war --decks 3 --players 5 --games 60000'),
    unit,
    peer: MEGA_WAR_PEER,
    must: 2.5 * MEGA_WAR_PEER,
    aim: 5 * MEGA_WAR_PEER,
  };
  const ordinary = { unit, peer: ORDINARY_PEER, must: 0.25 * ORDINARY_PEER, aim: ORDINARY_PEER };
  yield { work: 'Ordinary War', value: simulationRate('war --preset ordinary --games 600000'), ...ordinary };
  const winnerFirst = simulationRate('war --preset ordinary --set pickup=winner-first --games 600000');
  yield { work: 'Ordinary War, winner-first', value: winnerFirst, ...ordinary };
  yield {
    work: 'Mega War, 100 decks, 200 players',
    value: simulationRate('war --decks 100 --players 200 --games 30'),
    unit,
  };
}
