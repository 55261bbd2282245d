import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import svgpath from 'svgpath';
import { defineConfig, type Plugin } from 'vite';

/**
 * `import crown from 'icon:crown'` gives the path of one drawing, and `'icons-in:./content.yaml'` those that a file
 * names, so only the drawings in use are bundled. A designer may name any other: those are fetched by first letter.
 */
function gameIcons(): Plugin {
  const icons: Record<string, { body: string }> = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  ).icons;
  const pathOf = (name: string): string => {
    if (!Object.hasOwn(icons, name)) throw new Error(`There is no icon "${name}".`);
    return [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join('M0 0');
  };
  const pathsOf = (names: string[], draw = pathOf): string =>
    JSON.stringify(Object.fromEntries(names.map((name) => [name, draw(name)])));
  return {
    name: 'game-icons',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(icon|icons-in):/ },
      handler: (id, importer = '') =>
        `\0${id.replace(/(?<=^icons-in:).*/, (file) => resolve(dirname(importer), file))}`,
    },
    load: {
      filter: { id: /^\0(icon|icons-in):/ },
      handler(id) {
        const wanted = id.slice(id.indexOf(':') + 1);
        if (id.startsWith('\0icon:')) return `export default ${JSON.stringify(pathOf(wanted))}`;
        return `export default ${pathsOf(readFileSync(wanted, 'utf8').match(/(?<=\bicon: )[a-z0-9-]+/g) ?? [])}`;
      },
    },
    generateBundle() {
      // Whole numbers, in a box 512 wide, halve the size of the thousands that few will ever name.
      const rounded = (name: string): string => svgpath(pathOf(name)).round(0).toString();
      for (const first of 'abcdefghijklmnopqrstuvwxyz0123456789-') {
        const source = pathsOf(
          Object.keys(icons).filter((name) => name.startsWith(first)),
          rounded,
        );
        this.emitFile({ type: 'asset', fileName: `icons/${first}.json`, source });
      }
    },
  };
}

// Bundling the workers is most of the build, which is no cause for a warning.
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: 'src/web',
  // Relative URLs and hash routes let any static host serve the app, from any folder.
  base: './',
  cacheDir: resolve('.cache/vite-web'),
  logLevel: 'warn',
  plugins: [react(), gameIcons()],
  worker: { format: 'es', rolldownOptions },
  build: {
    outDir: resolve('dist/web'),
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions,
    target: ['chrome123', 'firefox128', 'safari17.5'],
  },
});
