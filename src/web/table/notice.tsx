import './notice.css';
import { Info, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../design/button.tsx';

/** A strip for a table's `banner`. */
export function Notice({ onClose, children }: { onClose?: () => void; children: ReactNode }): ReactNode {
  return (
    <div className="notice" role="status">
      <Info />
      <p>{children}</p>
      {onClose && <IconButton label="Dismiss" icon={<X />} onClick={onClose} />}
    </div>
  );
}
