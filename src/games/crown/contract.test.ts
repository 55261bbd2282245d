import { chooseSetup } from '../../engine/setup.ts';
import { describeContract } from '../../engine/testing/contract.ts';
import { crown } from './game.ts';

const effort = { seeds: 2, turns: 40 };

for (const [preset, players] of [
  ['classic', 3],
  ['standard', 4],
  ['quick', 6],
]) {
  describeContract(`crown ${preset}`, crown, chooseSetup(crown, { preset, players }), effort);
}

const set = { deal: 'three', twoDice: true, moveUpTo: true, rounds: 25, merciless: true, heroes: 'prophetess' };
describeContract(
  'crown with the other settings',
  crown,
  chooseSetup(crown, { preset: 'classic', players: 2, set }),
  effort,
);
