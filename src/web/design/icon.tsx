import type { ReactNode, SVGProps } from 'react';

/** A drawing imported as `icon:NAME`: one em square in HTML, or placed by `x`, `y` and `size` inside an SVG. */
export function Icon({ path, size, ...rest }: { path: string; size?: number } & SVGProps<SVGSVGElement>): ReactNode {
  const box = size === undefined ? { className: 'icon' } : { width: size, height: size };
  return (
    <svg viewBox="0 0 512 512" aria-hidden="true" {...box} {...rest}>
      <path d={path} />
    </svg>
  );
}
