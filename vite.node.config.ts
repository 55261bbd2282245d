import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const ENTRY = /^index\.ts$|\.(bin|thread)\.ts$/;
const entries = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => ENTRY.test(path));

// Bundled, the command line loads in a quarter of the time. These are dependencies only for the library's types.
const BUNDLED = ['zod', 'pure-rand'];
const external = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

export default defineConfig({
  cacheDir: '.cache/vite',
  logLevel: 'warn',
  ssr: { noExternal: true, external },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: Object.fromEntries(entries.map((path) => [basename(path).replace(/(\.bin)?\.ts$/, ''), `src/${path}`])),
      // V8 folds a top-level `const` into hot code, but not the `var` that Vite would turn it into.
      output: { chunkFileNames: 'chunks/[name]-[hash].js', topLevelVar: false },
    },
  },
});
