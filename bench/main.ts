import { readdirSync } from 'node:fs';
import type { Row, Rows } from './measure.ts';

const figure = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;

function standingOf({ value, peer, must, aim, lowerIsBetter }: Row): string {
  const meets = (target: number): boolean => (lowerIsBetter ? value <= target : value >= target);
  const against = (name: string, target?: number): string[] =>
    target === undefined ? [] : [`${name} ${figure(target)} ${meets(target) ? 'met' : 'MISSED'}`];
  const ratio = peer === undefined ? [] : [`${figure(value / peer)}× peer`];
  return [...ratio, ...against('must', must), ...against('aim', aim)].join(', ');
}

const wanted = process.argv.slice(2);
for (const file of readdirSync(new URL('rows', import.meta.url))) {
  const group = file.replace(/\.ts$/, '');
  if (wanted.length > 0 && !wanted.includes(group)) continue;
  console.log(`\n${group}`);
  const { rows }: { rows: Rows } = await import(`./rows/${file}`);
  for await (const row of rows()) {
    console.log(`  ${row.work.padEnd(64)} ${figure(row.value).padStart(7)} ${row.unit.padEnd(12)} ${standingOf(row)}`);
  }
}
