import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from './button.tsx';

interface DialogProps {
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Modal for as long as it is mounted. */
export function Dialog({ title, className = '', onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`panel dialog ${className}`}
      aria-labelledby={heading}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton label="Close" icon={<X />} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
}

export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <div className="stack">
        <p>{children}</p>
        <div className="row">
          <Button look="danger" onClick={confirm}>
            {action}
          </Button>
          <Button onClick={dialog.onClose}>Cancel</Button>
        </div>
      </div>
    </Dialog>
  );
}
