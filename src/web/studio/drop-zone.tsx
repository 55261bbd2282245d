import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere on the page. */
export function DropZone({ onFiles }: { onFiles(files: File[]): void }): ReactNode {
  const [over, setOver] = useState(false);
  const hear = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave for the file, or the text editor paste it in.
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => hear(event), { capture: true, signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);
  return (
    over && (
      <div className="drop-zone felt display">
        <FileUp /> Drop to open
      </div>
    )
  );
}
