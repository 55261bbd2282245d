// A bot for any game. It tries each answer in the same few futures, and takes the one that leaves it best placed.
const FUTURES = 20;
const TURNS = 30;

/** @type {import('parlor').UsersBot} */
export default function lookahead({ seat, answers, usual, playOut }) {
  const worth = (answer) => {
    let total = 0;
    for (let future = 0; future < FUTURES; future++) {
      const { ending, winners, standings } = playOut(answer, { turns: TURNS, future });
      if (ending === 'unfinished') total += standings[seat] / standings.reduce((sum, each) => sum + each);
      else if (winners.includes(seat)) total += 1;
    }
    return total;
  };
  // The usual bot's answer comes first, so that it wins a tie.
  const tried = [usual, ...answers].map((answer) => ({ answer, worth: worth(answer) }));
  return tried.reduce((best, each) => (each.worth > best.worth ? each : best)).answer;
}
