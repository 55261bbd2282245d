import { execFileSync } from 'node:child_process';

const DIAGRAMS = {
  engine: 'src/engine/{table,direct-table,tape-table,tape}.ts',
  war: 'src/games/war/{card,card-ring,card-pile,deck,player,war-pile,lost-and-found}.ts',
  hoarding: 'src/games/hoarding/spaces/!(*.test).ts',
  'hoarding-moves': 'src/games/hoarding/moves/!(*.test).ts',
};

for (const [name, glob] of Object.entries(DIAGRAMS)) {
  const options = ['--memberAssociations', '--no-typeLinks', '--no-propertyTypes', '--nomnoml', '#background: white'];
  execFileSync('tsuml2', ['--glob', glob, '--outFile', `docs/uml/${name}.svg`, ...options], { stdio: 'inherit' });
}
