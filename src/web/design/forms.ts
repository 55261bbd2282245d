import type { SubmitEvent } from 'react';

/** A form's `onSubmit` that stays on the page. */
export function submitting(act: () => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}
