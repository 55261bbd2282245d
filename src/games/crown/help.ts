export const HELP = [
  {
    heading: 'Aim',
    text: 'Grow strong in the two outer rings, find a Key, get through the Citadel and take the Throne. From there, cast the Command until you are the last one left. In the quick game, reaching the Throne is enough.',
  },
  {
    heading: 'A turn',
    text: 'Roll a die and move exactly that far, either way round. Then encounter the space or one character on it. A space draws cards up to its number; events come first, then enemies, strangers, things to pick up and places.',
  },
  {
    heading: 'Fights',
    text: 'Add a die to your Strength and one weapon, or to your Craft against spirits. The higher total wins. Losing costs a life, which armour may save in a battle. A tie or a loss ends your turn. Beat a character to take a life, an object or 1 gold.',
  },
  {
    heading: 'Growing',
    text: 'Slain enemies are trophies: hand them in for Strength, or spirits for Craft. You can carry 4 objects and any number of followers. Craft 3 holds one spell, 4 holds two and 6 holds three. Fate rolls one of your own dice again.',
  },
  {
    heading: 'The way in',
    text: 'Cross the river by the guarded Bridge, a raft or the ferry from the Tavern. The Keysmith gives a Key for a quest. The Iron Gate opens on two dice at or under your Strength or Craft. Inside you move one space a turn, by a way that tests Strength or one that tests Craft: about 10 is enough.',
  },
  {
    heading: 'Spells',
    text: 'You are asked when a spell of yours suits the moment. In your own turn you may cast as many as you began it with, and in any other turn one.',
  },
  {
    heading: 'Death',
    text: 'With no lives left you start again as someone new. Once anyone has reached the Throne, death is final.',
  },
];
