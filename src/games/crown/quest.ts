import type { Card, Effect, Source } from './book-model.ts';
import { roll, tempt } from './dice.ts';
import { initSource } from './effect.ts';
import { perform } from './executor.ts';
import { changeGold, lose, pickCard, tell } from './holdings.ts';
import type { Hero, Quest, State } from './model.ts';
import { moveTo } from './movement.ts';
import { followerCount, isActive, trueFollowers } from './sheet.ts';

export function offerQuest(game: State, effect: Effect, hero: Hero, { name }: Source): void {
  const { ask } = game.table;
  const effects = [effect.index];
  if (hero.quest) {
    if (!ask.confirm(hero.seat, { purpose: 'abandon', source: name, effects })) return;
    hero.quest = undefined;
    tell(game, hero, 'questDropped');
  }
  if (!hero.space.region.open || !ask.confirm(hero.seat, { purpose: 'quest', source: name, effects })) return;
  const [die] = tempt(game, hero, roll(game, hero, 1, name), 'quest', name, 0, effect.index);
  hero.quest = { effect, task: effect.tasks[die - 1], home: hero.space, done: false };
  game.questing = true;
  game.table.log.quest?.({ seat: hero.seat, task: hero.quest.task });
}

const isMagic = (card: Card): boolean => card.isMagic;

/** Hands over what the quest asks for, if the character has it. */
function fulfil(game: State, hero: Hero, { task, home, done }: Quest): boolean {
  if (typeof task === 'number') {
    if (hero.gold < task) return false;
    changeGold(game, hero, -task, home.name);
    return true;
  }
  if (task === 'life' || task === 'enemy') return done;
  if (task === 'magic' ? !hero.objects.some(isMagic) : followerCount(hero) === 0) return false;
  const cards = task === 'magic' ? hero.objects.filter(isMagic) : trueFollowers(hero);
  lose(game, hero, [pickCard(game, hero, 'lose', cards, false) as Card]);
  return true;
}

function complete(game: State, hero: Hero, quest: Quest): void {
  hero.quest = undefined;
  tell(game, hero, 'questDone');
  if (hero.space !== quest.home) moveTo(game, hero, quest.home, 'sent');
  if (isActive(game, hero)) game.over = true;
  perform(game, quest.effect.next, hero, hero, initSource('space', quest.home.name));
}

function checkQuests(game: State): void {
  const { heroes } = game;
  game.questing = false;
  for (let seat = 0; seat < heroes.length; seat++) {
    const { quest } = heroes[seat];
    if (quest === undefined) continue;
    game.questing = true;
    if (fulfil(game, heroes[seat], quest)) complete(game, heroes[seat], quest);
  }
}

/** A quest must be completed as soon as it can be. This is called between the steps of a turn. */
export function completeQuests(game: State): void {
  if (game.questing) checkQuests(game);
}
