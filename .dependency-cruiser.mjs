const MAY_IMPORT = {
  'index.ts': ['runners', 'lab', 'games', 'engine'],
  'cli/': ['server', 'runners', 'protocol', 'lab', 'games', 'engine'],
  'web/': ['protocol', 'lab', 'games', 'engine'],
  'server/': ['protocol', 'runners', 'lab', 'games', 'engine'],
  'runners/': ['lab', 'games', 'engine'],
  'protocol/': ['engine'],
  'lab/': ['engine'],
  'games/': ['engine'],
  'engine/': [],
};
const TESTS = '\\.test\\.tsx?$|/testing/';

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, below]) => ({
      name: `${layer.replace(/\W.*/, '')}-imports-downwards`,
      severity: 'error',
      from: { path: `^src/${layer}`, pathNot: TESTS },
      to: { path: '^src/', pathNot: [`^src/${layer}`, ...below.map((folder) => `^src/${folder}/`)] },
    })),
    {
      name: 'games-stand-alone',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'runs-anywhere',
      severity: 'error',
      from: { path: '^src/(engine|games|lab|protocol|web)/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-test-code-shipped', severity: 'error', from: { path: '^src/', pathNot: TESTS }, to: { path: TESTS } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
