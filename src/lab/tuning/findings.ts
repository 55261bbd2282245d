import { countOf } from '../figures.ts';
import { type Finding, leavesOut, sentences, someOf } from '../findings.ts';
import { leftOutOf } from '../readings.ts';
import { estimateText, valueText } from '../units.ts';
import { changesText } from '../variants.ts';
import { goalText, type Standing } from './goals.ts';
import type { TunedGoal, TunedValue, Tuning } from './tune.ts';

export function changedValues({ values }: Tuning): TunedValue[] {
  return values.filter(({ before, after }) => before !== after);
}

function overallFinding(tuning: Tuning): Finding {
  const { standing, goals, search, after, values } = tuning;
  const changed = changedValues(tuning);
  const named = changed.map(({ key, after: value }) => changesText({ [key]: value }));
  const answer =
    changed.length > 3 ? `${changed.length} of ${values.length} values changed` : someOf(named) || 'nothing changed';
  const effort = `The search tried ${countOf(search.setups, 'setup')} in ${countOf(search.games, 'game')}.`;
  if (after.games === 0) {
    const detail = `The best so far had ${answer}. ${effort}`;
    return { tone: 'notice', headline: 'The search was stopped, so nothing is confirmed.', detail };
  }
  const fresh = `The figures here come from ${countOf(after.games, 'fresh game')}, with seed ${after.seed}.`;
  const [goal, is] = goals.length === 1 ? ['The goal', 'is'] : ['The goals', 'are'];
  if (standing === 'met')
    return { tone: 'good', headline: `${goal} ${is} met with ${answer}.`, detail: sentences(effort, fresh) };
  const ends = values.filter(({ atEnd }) => atEnd).map(({ key }) => key);
  const advice = sentences(
    search.outOfGames && 'It used all the games allowed, so more might help.',
    ends.length > 0 && `A wider range might help for ${someOf(ends)}.`,
    !search.outOfGames && ends.length === 0 && 'Try varying something else, or easing a goal.',
  );
  let headline = `${goal} could not ${goals.length === 1 ? '' : 'all '}be met within these ranges.`;
  if (search.outOfGames)
    headline = `${goal} ${goals.length === 1 ? 'was not' : 'were not all'} met in the games allowed.`;
  if (search.promising) headline = `${goal} seemed to be met, but fresh games did not confirm it.`;
  if (standing === 'near') headline = `${goal} ${is} probably met, but not surely.`;
  return { tone: 'notice', headline, detail: sentences(`The nearest found has ${answer}.`, effort, fresh, advice) };
}

const STANDING_WORDS: Readonly<Record<Standing, string>> = { met: 'met', near: 'not sure', missed: 'missed' };

function goalFinding({ goal, before, after, standing }: TunedGoal, tuning: Tuning): Finding {
  const { name, unit, key } = goal;
  const [was, is] = [tuning.before, tuning.after].map(({ endings }) => leavesOut(endings, leftOutOf(key)));
  const now = after ? `It came to ${estimateText(unit, after)}` : 'The games gave no such figure';
  const detail = sentences(
    `The goal is ${goalText(goal)}.`,
    `${now}${standing === 'near' ? ', and that interval reaches outside the goal' : ''}.`,
    is,
    before && `Before tuning it was ${estimateText(unit, before)}, in ${countOf(tuning.before.games, 'game')}.`,
    before && was?.replace('Leaves', 'That leaves'),
  );
  const headline = `${name}${after ? ` ${valueText(unit, after)}` : ''}: ${STANDING_WORDS[standing]}.`;
  return { tone: standing === 'met' ? 'good' : 'notice', headline, detail };
}

/** Whether the goals were met, and then each goal. */
export function tuningFindings(tuning: Tuning): Finding[] {
  const goals = tuning.after.games === 0 ? [] : tuning.goals;
  return [overallFinding(tuning), ...goals.map((goal) => goalFinding(goal, tuning))];
}
