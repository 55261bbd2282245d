import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import colours from 'picocolors';
import { renderUnicodeCompact } from 'uqr';
import * as z from 'zod';
import { checked, describeSettings, parseAssignment, withValue } from '../../engine/settings.ts';
import { type Limits, limitsSchema } from '../../server/limits.ts';
import type { Server } from '../../server/server.ts';
import { dataFolder } from '../data-folder.ts';
import { collect, wholeNumber } from '../options.ts';
import { plainText } from '../plain-text.ts';

interface Options {
  readonly port?: number;
  readonly host?: string;
  readonly share?: boolean;
  readonly open?: boolean;
  readonly database?: string;
  readonly publicUrl?: URL;
  readonly trustProxy?: string;
  readonly limit?: readonly string[];
  readonly logLevel?: string;
}

const USUAL_PORT = 7275;
const SPARE_PORTS = 20;
const LEAST_GROWTH_PERCENT = 30;
const LEAST_GROWTH_BYTES = 80 * 2 ** 20;

function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return new URL(url.origin + url.pathname);
  throw new InvalidArgumentError('Give a whole address, such as https://games.example.com.');
}

function proxies(text: string): string {
  const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')]);
  if (text.split(',').every((each) => proxy.safeParse(each.trim()).success && !each.endsWith('/0'))) return text;
  throw new InvalidArgumentError('Give addresses or ranges with commas between, such as 10.0.0.0/8, or loopback.');
}

function limitsFrom(assignments: readonly string[]): Limits {
  let limits = limitsSchema.parse({});
  for (const assignment of assignments) limits = withValue(limits, ...parseAssignment(assignment));
  return checked(limitsSchema, limits);
}

function limitsHelp(): string {
  const rows = describeSettings(limitsSchema).map(({ key, description }) => `  ${key.padEnd(18)} ${description}\n`);
  return `\nLimits, for --limit:\n${rows.join('')}`;
}

/** Its blocks are the light squares, so the colours are set: on a light theme it would come out inverted. */
function qrCode(text: string): string[] {
  const rows = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return rows.map((row) => colours.bgBlack(colours.whiteBright(row)));
}

function welcome({ url, port, shareUrls }: Server, options: Options, database: string): string[] {
  const [shared, ...others] = shareUrls;
  const lines = [`Parlor is at ${url}`];
  if (options.port === undefined && port !== USUAL_PORT) {
    lines.push(
      `Port ${USUAL_PORT} is in use. A browser keeps its saves and seats by address, so those made there stay there.`,
    );
  }
  if (shared)
    lines.push(`Friends can join at ${shared}`, ...others.map((other) => `  or, on another network, at ${other}`));
  else if (options.share && !options.host) lines.push('This machine is on no network, so nobody else can reach it.');
  else lines.push('Only this machine can reach it. To play with friends on your Wi-Fi, start it with --share.');
  if (shared && options.share) lines.push('', ...qrCode(shared), '');
  return [...lines, plainText(`Online tables are kept in ${database}. Press Ctrl+C to stop.`)];
}

function tuneHeap(): void {
  // A few checkpoints and lines are kept for long, from which V8 would conclude that all of them are.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // V8 lets the heap grow fourfold between collections. That is too much for a large one, and about right for a small.
  const pace = (): void => {
    const percent = Math.max(LEAST_GROWTH_PERCENT, (100 * LEAST_GROWTH_BYTES) / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${Math.round(percent)}`);
  };
  pace();
  setInterval(pace, 1000).unref();
}

async function serve(options: Options): Promise<void> {
  const { port, share, host = share ? '0.0.0.0' : '127.0.0.1', publicUrl } = options;
  const database = options.database || join(dataFolder(), 'tables.db');
  const limits = limitsFrom(options.limit ?? []);
  tuneHeap();
  const [{ startServer }, { describeDatabase }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../server/storage/store.ts'),
  ]);
  const server = await startServer({
    host,
    ports: port === undefined ? Array.from({ length: SPARE_PORTS }, (_, spare) => USUAL_PORT + spare) : [port],
    database,
    limits,
    webRoot: join(dirname(createRequire(import.meta.url).resolve('#dist/parlor.js')), 'web'),
    publicUrl,
    trustProxy: options.trustProxy ?? (publicUrl && 'loopback'),
    logLevel: options.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'),
  });
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(welcome(server, options, describeDatabase(database)).join('\n'));
  if (options.open) {
    // With no browser to open, the address that was printed will do.
    const { default: open } = await import('open');
    await open(server.url).catch(() => {});
  }
  await stopped;
  await server.close();
}

export function define(command: Command): void {
  command
    .option('--port <n>', `the port; by default ${USUAL_PORT} or the next that is free`, wholeNumber(0, 65_535))
    .option('--host <address>', 'the address to listen on; by default 127.0.0.1, which only this machine reaches')
    .option('--share', 'listen on the local network, and show a link and a QR code for it')
    .option('--open', 'open the app in your browser')
    .addOption(new Option('--database <path-or-url>', 'a SQLite file, or a postgres:// URL').env('PARLOR_DATABASE'))
    .option('--public-url <url>', 'the address that people use, behind a proxy or a public name', webAddress)
    .option('--trust-proxy <addresses>', 'proxies that may say who the client is; with --public-url, loopback', proxies)
    .option('--limit <key=value>', 'change a limit; repeatable', collect)
    .addOption(
      new Option(
        '--log-level <level>',
        'of the JSON log on stderr; by default warn in a terminal, or else info',
      ).choices(['debug', 'info', 'warn', 'error', 'silent']),
    )
    .addHelpText('after', limitsHelp)
    .action(serve);
}
