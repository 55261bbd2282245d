import { chooseSetup } from './setup.ts';
import { bluff } from './testing/bluff.ts';
import { describeContract } from './testing/contract.ts';

describeContract('a game with dice, secrets, a range and a form', bluff, chooseSetup(bluff, { players: 3 }));
