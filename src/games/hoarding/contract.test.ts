import { chooseSetup } from '../../engine/setup.ts';
import { describeContract } from '../../engine/testing/contract.ts';
import { hoarding } from './game.ts';

for (const preset of Object.keys(hoarding.setups.presets)) {
  describeContract(preset, hoarding, chooseSetup(hoarding, { preset }), { seeds: 2, turns: 90 });
}
