import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

const ENTRY = /^index\.ts$|\.(bin|thread)\.ts$/;
const entries = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => ENTRY.test(path));

// Bundled, the command line loads in a quarter of the time. These are dependencies only for the library's types.
const BUNDLED = ['zod', 'pure-rand'];
const external = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

/**
 * V8 takes a top-level function to be a variable, and checks it at every call. As constants, put first because
 * declarations are hoisted, the games' functions run some 3% faster.
 */
const constantFunctions: Plugin = {
  name: 'constant-functions',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/(engine|games|lab)\/.*\.ts$/ },
    handler(code) {
      const [constants, rest]: string[][] = [[], []];
      for (const statement of this.parse(code).body) {
        const exported = statement.type === 'ExportNamedDeclaration';
        const node = exported ? statement.declaration : statement;
        if (node?.type !== 'FunctionDeclaration') rest.push(code.slice(statement.start, statement.end));
        else
          constants.push(`${exported ? 'export ' : ''}const ${node.id?.name} = ${code.slice(node.start, node.end)};`);
      }
      return [...constants, ...rest].join('\n');
    },
  },
};

export default defineConfig({
  plugins: [constantFunctions],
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
