import './generic-board.css';
import type { ReactNode } from 'react';
import type { Line, Panel, Span } from '../../engine/layout.ts';
import type { GameTypes } from '../../engine/types.ts';
import { asText, groupColour, seatColour, Token, vars } from '../design/seat.tsx';
import type { Board, BoardProps } from './board.ts';

function Toned({ span }: { span: Span }): ReactNode {
  if (typeof span === 'string') return span;
  const { text, tone } = span;
  if (typeof tone === 'string') return <span className={`tone-${tone}`}>{text}</span>;
  return <b style={{ color: asText('seat' in tone ? seatColour(tone.seat) : groupColour(tone.group)) }}>{text}</b>;
}

function spans(line: Line): ReactNode {
  return line.map((span, at) => <Toned key={at} span={span} />);
}

function paragraphs(lines: readonly Line[]): ReactNode {
  return lines.map((line, at) => <p key={at}>{spans(line)}</p>);
}

function PanelBody({ panel }: { panel: Panel }): ReactNode {
  if (panel.type === 'lines') return paragraphs(panel.lines);
  if (panel.type === 'grid') {
    return (
      <div className="layout-grid" style={vars({ columns: panel.width })}>
        {panel.cells.map(({ x, y, lines }) => (
          <div key={`${x} ${y}`} style={{ gridArea: `${y + 1} / ${x + 1}` }}>
            {paragraphs(lines)}
          </div>
        ))}
      </div>
    );
  }
  return (
    <table className="figures">
      <thead>
        <tr>
          {panel.columns.map(({ heading, align = 'left' }, at) =>
            heading === '' ? (
              <td key={at} />
            ) : (
              <th key={at} scope="col" style={{ textAlign: align }}>
                {heading}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {panel.rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column} style={{ textAlign: panel.columns[column]?.align ?? 'left' }}>
                {spans(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Table({ game, view, cast, waitingFor, seatStatus }: BoardProps<GameTypes>): ReactNode {
  return (
    <div className="generic-board">
      <ul className="generic-seats">
        {cast.names.map((name, seat) => (
          <li key={seat} aria-current={seat === waitingFor}>
            <Token seat={seat} />
            <span className="clipped">{name}</span>
            {seatStatus(seat)}
          </li>
        ))}
      </ul>
      {game.layout(view, cast).map((panel, at) => (
        <section
          key={at}
          className={`panel layout-${panel.type}-panel`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide panel scrolls, so the keyboard must reach it
          tabIndex={0}
          aria-label={panel.title ?? `Panel ${at + 1}`}
        >
          {panel.title && <h2>{panel.title}</h2>}
          <PanelBody panel={panel} />
        </section>
      ))}
    </div>
  );
}

/** The table of a game that has none of its own, drawn from its `layout`. */
export default { Table } satisfies Board<GameTypes>;
