import type { Game } from '../../engine/game.ts';
import type { Hoarding } from './types.ts';

export const help: Game<Hoarding>['help'] = [
  {
    heading: 'Aim',
    text: 'Buy deeds, charge rent, and outlast the others. If the game ends sooner, the highest net worth wins: cash, plus what your deeds and buildings cost.',
  },
  {
    heading: 'A turn',
    text: 'Build, sell, mortgage or trade as you like, then roll and move. Each lap pays a salary. Doubles earn another roll, but too many can land you in jail.',
  },
  {
    heading: 'Deeds',
    text: 'Land on an unowned deed and you may buy it; if you do not, it may go to auction. Land on a rival’s and you owe rent. A whole set earns more, and so does each further railway or utility.',
  },
  {
    heading: 'Buildings',
    text: 'With a whole set, build houses evenly and then a hotel. A building sells back for half its cost. The bank can run out.',
  },
  {
    heading: 'Jail',
    text: 'Pay the fee, use a pass or try for doubles. When your tries run out, the fee is due. You may still build, bid and trade.',
  },
  {
    heading: 'Mortgages and trades',
    text: 'Where the rules allow, a deed with no buildings in its set can be traded, or mortgaged for half its price. A mortgaged deed earns nothing. Lifting costs the loan and a tenth, and whoever receives one pays that tenth at once.',
  },
  {
    heading: 'Debts',
    text: 'If you cannot pay, you must sell buildings or mortgage deeds. If that is not enough, you are bankrupt, and your creditor takes what is left.',
  },
  {
    heading: 'Reading the board',
    text: 'Players go by their numbers. Cost is the rent of an owned deed (10× is ten times the dice), or else its price. After the owner, 2h is two houses, H a hotel and mtg a mortgage.',
  },
];
