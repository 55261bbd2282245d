import './offer.css';
import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Choice, Offer } from '../../engine/decision.ts';
import { sameJson } from '../../engine/json.ts';
import { Button } from '../design/button.tsx';
import { Confirm } from '../design/dialog.tsx';
import { OfferForm, RangeForm } from './offer-forms.tsx';
import { useKey } from './use-key.ts';

interface ChoicesProps<A> {
  readonly choices: readonly Choice<A>[];
  readonly hinted: { readonly answer: unknown } | undefined;
  /** Whether the first choice is the usual one, and should stand out. */
  readonly leads?: boolean;
  /** A picture for a choice. */
  art?(answer: A): ReactNode;
  answer(input: A): unknown;
}

export const NUMBER_KEYS = 9;

/** A button for each choice. The first nine answer to number keys, and one that resigns asks first. */
export function Choices<A>({ choices, hinted, leads = true, art, answer }: ChoicesProps<A>): ReactNode {
  const [resigning, setResigning] = useState<Choice<A>>();
  const playing = choices.filter(({ resigns }) => !resigns);
  useKey((key) => {
    const choice = /^[1-9]$/.test(key) ? playing[Number(key) - 1] : undefined;
    if (choice) answer(choice.answer);
  });
  return (
    <>
      <div className="choices">
        {playing.map((choice, at) => {
          const isHinted = hinted !== undefined && sameJson(hinted.answer, choice.answer);
          return (
            <Button
              key={JSON.stringify(choice.answer)}
              look={leads && at === 0 ? 'primary' : ''}
              className={isHinted ? 'choice hinted' : 'choice'}
              aria-keyshortcuts={at < NUMBER_KEYS ? String(at + 1) : undefined}
              onClick={() => answer(choice.answer)}
            >
              {at < NUMBER_KEYS && (
                <i className="key" aria-hidden="true">
                  {at + 1}
                </i>
              )}
              {art?.(choice.answer)}
              <span>
                {choice.label}
                {choice.detail && <small>{choice.detail}</small>}
              </span>
              {isHinted && <Lightbulb aria-label="Hinted" role="img" />}
            </Button>
          );
        })}
      </div>
      <div className="resignations">
        {choices
          .filter(({ resigns }) => resigns)
          .map((choice) => (
            <Button key={choice.label} look="quiet" onClick={() => setResigning(choice)}>
              {choice.label}
            </Button>
          ))}
      </div>
      {resigning && (
        <Confirm
          title="Are you sure?"
          action={resigning.label}
          onConfirm={() => answer(resigning.answer)}
          onClose={() => setResigning(undefined)}
        >
          {resigning.detail ?? 'This may end your part in the game.'}
        </Confirm>
      )}
    </>
  );
}

interface OfferPanelProps<A> extends Omit<ChoicesProps<A>, 'choices'> {
  readonly offer: Offer<A>;
  /** Shown between the prompt and the answers. */
  readonly children?: ReactNode;
}

/** Meets any decision of any game: its list, its range and its form. */
export function OfferPanel<A>({ offer, children, ...rest }: OfferPanelProps<A>): ReactNode {
  const { prompt, choices, range, form } = offer;
  const { hinted, answer } = rest;
  const send = (input: unknown): unknown => answer(input as A);
  const typed = choices.some((choice) => sameJson(choice.answer, hinted?.answer)) ? undefined : hinted?.answer;
  const key = JSON.stringify(typed);
  return (
    <div className="offer">
      <h2>{prompt}</h2>
      {children}
      {range && <RangeForm key={key} range={range} suggested={typed} answer={send} />}
      {form && <OfferForm key={`form ${key}`} form={form} suggested={typed} answer={send} />}
      <Choices choices={choices} leads={!range && !form && choices.length < 8} {...rest} />
    </div>
  );
}
