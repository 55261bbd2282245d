import './hoarding.css';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Choice } from '../../../engine/decision.ts';
import type { Answer } from '../../../engine/types.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';
import { Button, IconButton } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Token, vars } from '../../design/seat.tsx';
import { OwnFrame } from '../../own-frame.ts';
import type { Board, BoardProps } from '../../table/board.ts';
import { acted, beat } from './acted.ts';
import { Decision } from './decision.tsx';
import { DeedCard } from './deed-card.tsx';
import { Loop } from './loop.tsx';
import { buildingsText } from './marks.tsx';
import { Middle } from './middle.tsx';
import { kindOf, targetOf } from './moves.ts';
import { NetWorth, Players } from './players.tsx';
import { footing, planOf } from './plots.ts';
import { spotlightOf } from './spotlight.tsx';

/** Zoomed in, the narrowest space is this wide, in pixels: enough for its name. */
const READABLE = 62;

function choicesOf({ prompt }: BoardProps<Hoarding>): readonly Choice<Answer<Hoarding>>[] {
  return prompt?.offer.choices ?? [];
}

function SpaceDialog({
  index,
  onClose,
  ...props
}: BoardProps<Hoarding> & { index: number; onClose(): void }): ReactNode {
  const { view, cast, answer } = props;
  const space = view.spaces[index];
  const { owner, mortgaged } = space;
  return (
    <Dialog title={`Space ${index}`} className="space-dialog" onClose={onClose}>
      <div className="stack">
        <DeedCard setup={cast.setup} index={index} space={space} />
        {owner !== undefined && (
          <p className="row">
            <Token seat={owner} />
            {[`Owned by ${cast.names[owner]}`, buildingsText(space), mortgaged && 'mortgaged']
              .filter(Boolean)
              .join(', ')}
          </p>
        )}
        {choicesOf(props)
          .filter((choice) => targetOf(choice) === index)
          .map((choice) => (
            <Button key={choice.label} className="choice" onClick={() => answer(choice.answer)}>
              <span>
                {choice.label} <small>{choice.detail}</small>
              </span>
            </Button>
          ))}
      </div>
    </Dialog>
  );
}

function Table(given: BoardProps<Hoarding>): ReactNode {
  const { cast, events, acting, prompt, outcome, step } = given;
  const view = acting ? acted(given.view, events, cast.setup) : given.view;
  const props = { ...given, view };
  const event = acting ? events.at(-1) : undefined;
  const spotlight = spotlightOf({ view, cast }, event, prompt?.kind === 'buy' ? prompt.question.space : undefined);
  const [inspected, setInspected] = useState<number>();

  const rolledAt = events.findLastIndex(({ type }) => type === 'rolled');
  const [roll, setRoll] = useState('');
  if (rolledAt >= 0 && roll !== `${step} ${rolledAt}`) setRoll(`${step} ${rolledAt}`);

  // On the menu nearly every deed can be mortgaged, so only the chances to build are marked.
  const urged = choicesOf(props).filter(({ answer }) => prompt?.kind === 'raise' || kindOf(answer) === 'build');
  const offered = new Set(urged.flatMap((choice) => targetOf(choice) ?? []));

  const [zoomed, setZoomed] = useState(false);
  const porthole = useRef<HTMLDivElement>(null);
  const plan = useMemo(() => planOf(cast.setup.board.length), [cast.setup]);
  const followed = view.players[view.current].position;
  useEffect(() => {
    const box = porthole.current;
    if (!zoomed || box === null) return;
    const { x, y } = footing(plan.plots[followed]);
    box.scrollTo(
      (box.scrollWidth * x) / 100 - box.clientWidth / 2,
      (box.scrollHeight * y) / 100 - box.clientHeight / 2,
    );
  }, [zoomed, plan, followed]);

  return (
    <div
      className="hoarding"
      style={vars({ depth: plan.depth, readable: `${Math.round((100 * READABLE) / plan.narrowest)}px` })}
    >
      <div className="board-frame">
        <div ref={porthole} className={zoomed ? 'board-window zoomed' : 'board-window'}>
          <Loop
            view={view}
            names={cast.names}
            event={event}
            offered={offered}
            lit={spotlight?.space}
            onPick={setInspected}
          >
            <Middle view={view} names={cast.names} outcome={outcome} roll={roll}>
              {spotlight?.node}
            </Middle>
          </Loop>
        </div>
        <IconButton
          look=""
          className={spotlight && !zoomed ? 'zoom aside' : 'zoom'}
          label={zoomed ? 'Show the whole board' : 'Zoom in'}
          icon={zoomed ? <ZoomOut /> : <ZoomIn />}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
      <div className="ledger">
        <OwnFrame lagging={given.blurred}>
          <Players {...props} />
        </OwnFrame>
        <OwnFrame lagging={given.blurred}>
          <NetWorth {...given} />
        </OwnFrame>
      </div>
      {inspected !== undefined && <SpaceDialog {...props} index={inspected} onClose={() => setInspected(undefined)} />}
    </div>
  );
}

export default { Table, Decision, beat } satisfies Board<Hoarding>;
