import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** `import crown from 'icon:crown'` gives the path of one drawing, so only the drawings in use are bundled. */
function gameIcons(): Plugin {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return {
    name: 'game-icons',
    resolveId: { filter: { id: /^icon:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0icon:/ },
      handler(id) {
        const name = id.slice(id.indexOf(':') + 1);
        const body: string = icons[name]?.body ?? this.error(`There is no icon "${name}".`);
        return `export default ${JSON.stringify([...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join('M0 0'))}`;
      },
    },
  };
}

export default defineConfig({
  root: 'src/web',
  // Relative URLs and hash routes let any static host serve the app, from any folder.
  base: './',
  cacheDir: resolve('.cache/vite-web'),
  logLevel: 'warn',
  plugins: [react(), gameIcons()],
  worker: { format: 'es' },
  build: {
    outDir: resolve('dist/web'),
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    target: ['chrome123', 'firefox128', 'safari17.5'],
  },
});
