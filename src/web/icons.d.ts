/** A drawing from game-icons.net, as an SVG path in a box 512 wide. See `vite.config.ts`. */
declare module 'icon:*' {
  const path: string;
  export default path;
}

/** The drawings that a content file names, by name. */
declare module 'icons-in:*' {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
