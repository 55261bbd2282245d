/** A drawing from game-icons.net, as an SVG path in a box 512 wide. See `vite.config.ts`. */
declare module 'icon:*' {
  const path: string;
  export default path;
}
