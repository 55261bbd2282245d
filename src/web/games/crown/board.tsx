import './crown.css';
import { type ReactNode, useState } from 'react';
import type { Crown } from '../../../games/crown/types.ts';
import { Button } from '../../design/button.tsx';
import { vars } from '../../design/seat.tsx';
import type { Board, BoardProps } from '../../table/board.ts';
import { acted, beat } from './acted.ts';
import { type AnyChoice, castsOf, choicesOf, spaceOf, useAim } from './aiming.ts';
import { beaconsOf } from './beacons.ts';
import { Decision } from './decision.tsx';
import { shapeOf } from './map/lie.ts';
import { QuestMap } from './map/map.tsx';
import { Pieces } from './map/pieces.tsx';
import { Sheets } from './sheets/sheets.tsx';
import { SpaceDialog } from './space-dialog.tsx';
import { Spotlight } from './spotlight.tsx';

function Table(given: BoardProps<Crown>): ReactNode {
  const {
    cast: { setup, names },
    events,
    acting,
    prompt,
    step,
    answer,
  } = given;
  const view = acting ? acted(given.view, events, setup) : given.view;
  const props = { ...given, view };
  const [inspected, setInspected] = useState<string>();
  const spell = useAim(prompt);
  const offered = spell !== undefined ? castsOf(prompt, spell) : prompt?.kind === 'move' ? choicesOf(prompt) : [];
  const beacons = beaconsOf(props, offered);
  const choicesAt = (space: string): AnyChoice[] => offered.filter((choice) => spaceOf(choice.answer) === space);
  const take = (choice: AnyChoice): void => {
    setInspected(undefined);
    answer(choice.answer);
  };
  const pick = (space: string): void => {
    const choices = choicesAt(space);
    if (choices.length === 1) take(choices[0]);
    else setInspected(space);
  };
  return (
    <div className="crown" style={vars({ shape: shapeOf(setup) })}>
      <QuestMap
        setup={setup}
        lying={view.spaces}
        timers={view.timers}
        beacons={beacons}
        standing={(space) =>
          view.sheets.filter((sheet) => sheet.space === space).map(({ seat }) => `${names[seat]} is here`)
        }
        onPick={pick}
      >
        <Pieces
          setup={setup}
          view={view}
          event={acting ? events.at(-1) : undefined}
          moment={`${step} ${events.length}`}
        />
        {beacons.size === 0 && <Spotlight {...props} />}
      </QuestMap>
      <Sheets {...props} />
      {inspected !== undefined && (
        <SpaceDialog setup={setup} space={inspected} view={view} onClose={() => setInspected(undefined)}>
          {choicesAt(inspected).map((choice, at) => (
            <Button key={at} look="primary" onClick={() => take(choice)}>
              {choice.label}
            </Button>
          ))}
        </SpaceDialog>
      )}
    </div>
  );
}

export default { Table, Decision, beat } satisfies Board<Crown>;
