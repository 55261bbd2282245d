import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** Any of `primary`, `quiet`, `danger` and `large`. A link takes the same classes, after `button`. */
  readonly look?: string;
}

export function Button({ look = '', className = '', ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={`button ${look} ${className}`} {...rest} />;
}

interface IconButtonProps extends ButtonProps {
  readonly label: string;
  readonly icon: ReactNode;
}

export function IconButton({ label, icon, look = 'quiet', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button look={`${look} round`} aria-label={label} title={label} {...rest}>
      {icon}
    </Button>
  );
}

interface FileButtonProps {
  readonly accept: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
  readonly children: ReactNode;
}

export function FileButton({ onFiles, children, ...input }: FileButtonProps): ReactNode {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        {...input}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Emptied, so that choosing the same file again is heard too.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
