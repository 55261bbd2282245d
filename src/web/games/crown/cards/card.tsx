import './cards.css';
import type { ReactNode } from 'react';
import { vars } from '../../../design/seat.tsx';
import { Drawing } from '../drawing.tsx';
import type { Face } from '../entries.ts';
import { Count } from '../marks.tsx';

const HUES: Readonly<Record<string, string>> = {
  event: '#b4571a',
  animal: '#8f4a22',
  monster: '#a12b26',
  dragon: '#8a1538',
  spirit: '#3f4fa8',
  stranger: '#0d6f75',
  object: '#55607a',
  magic: '#7a3fb0',
  follower: '#3d7428',
  treasure: '#8f6500',
  place: '#2d6f56',
  spell: '#4a2d96',
  character: '#23457f',
  space: '#5a6b2a',
};

/** A card, spell, character or space, in full. */
export function Card({
  face: { kind, name, icon, strength, craft, rules, flavour, caption },
}: {
  face: Face;
}): ReactNode {
  return (
    <span className="quest-card" style={vars({ hue: HUES[kind] })}>
      <span className="quest-art">
        <Drawing name={icon} />
        <span className="quest-counts">
          {strength !== undefined && <Count of="strength">{strength}</Count>}
          {craft !== undefined && <Count of="craft">{craft}</Count>}
        </span>
      </span>
      <span className="quest-kind">{caption ?? kind}</span>
      <b className="quest-name display">{name}</b>
      <span className="quest-rules">
        {rules.map((line, at) => (
          <span key={at}>{line}</span>
        ))}
      </span>
      {flavour && <i className="quest-flavour">{flavour}</i>}
    </span>
  );
}

/** A card as small as a counter: its drawing, and an enemy's Strength or Craft. */
export function Chip({
  face: { kind, name, icon, strength, craft },
  charges,
}: {
  face: Face;
  charges?: number;
}): ReactNode {
  const number = kind === 'character' ? undefined : (strength ?? craft ?? charges);
  return (
    <span className="quest-chip" style={vars({ hue: HUES[kind] })} title={name}>
      <Drawing name={icon} />
      {number !== undefined && <b aria-hidden="true">{number}</b>}
    </span>
  );
}

export function CardRow({ faces, label }: { faces: readonly Face[]; label: string }): ReactNode {
  if (faces.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow">{label}</h3>
      <ul className="quest-cards">
        {faces.map((face, at) => (
          <li key={at}>
            <Card face={face} />
          </li>
        ))}
      </ul>
    </section>
  );
}
