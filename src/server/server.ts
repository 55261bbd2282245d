import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { InputError, requireKnown } from '../engine/problems.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { Advisers } from '../runners/advisers.ts';
import { loadErased } from '../runners/game-source.ts';
import { isEverywhere, isLoopback, networkAddresses, urlOf } from './addresses.ts';
import { api, Refusal } from './api.ts';
import { Archive } from './archive.ts';
import { thinking } from './bots.ts';
import type { Limits } from './limits.ts';
import { objectionTo } from './origins.ts';
import { pages } from './pages.ts';
import type { SomeGame } from './play.ts';
import { Rooms } from './rooms.ts';
import { Store } from './storage/store.ts';

interface ServerOptions {
  readonly host: string;
  /** The first that is free is used. */
  readonly ports: readonly number[];
  /** A SQLite file's path, or a PostgreSQL URL. */
  readonly database: string;
  readonly limits: Limits;
  /** The folder of the built browser app. */
  readonly webRoot: string;
  /** The address that people use, where a proxy or a public name stands before this server. */
  readonly publicUrl?: URL;
  /** The proxies whose X-Forwarded-For is believed, as addresses or ranges with commas between. */
  readonly trustProxy?: string;
  readonly logLevel: string;
  readonly loadGame?: (id: string) => Promise<SomeGame>;
}

export interface Server {
  readonly port: number;
  /** For this machine's own browser. */
  readonly url: string;
  /** For others, the likeliest first. */
  readonly shareUrls: readonly string[];
  /** Stores and acknowledges what it has been asked, and then stops. */
  close(): Promise<void>;
}

const MOST_THINKERS = 4;

/** By its id in the catalogue, and never by a URL: a client chooses it. */
export const loadShippedGame = (id: string): Promise<SomeGame> =>
  loadErased(requireKnown('game', id, Object.keys(CATALOGUE)));

async function guard(app: FastifyInstance, { publicUrl, limits }: ServerOptions): Promise<void> {
  const secure = publicUrl?.protocol === 'https:';
  // First, because it closes the socket of a refused upgrade only if its own hook has seen the request.
  await app.register(websocket, {
    options: { maxPayload: limits.messageBytes, clientTracking: false },
    // The socket is already closing, with the code that says what was wrong.
    errorHandler: (error, _socket, request) => request.log.info({ reason: error.message }, 'a socket failed'),
    // The API says its own goodbyes.
    preClose: async () => {},
  });
  await app.register(helmet, {
    // Not helmet's own list, whose `upgrade-insecure-requests` breaks every page that is served over plain HTTP.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Charts carry their own style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // Over plain HTTP, browsers ignore these and complain.
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
  app.addHook('onRequest', async ({ headers, ws, routeOptions }) => {
    const objection = objectionTo(headers.host, headers.origin, publicUrl);
    if (objection) throw new Refusal(403, objection);
    if (ws && routeOptions.url !== '/api/socket') throw new Refusal(404, 'There is no such socket.');
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    if (error instanceof InputError) return reply.code(400).send({ message: error.message, problems: error.problems });
    const { statusCode = 500 } = error;
    if (statusCode >= 500) {
      request.log.error({ err: error }, 'a request failed');
      return reply.code(500).send({ message: 'The server is having trouble. Try again in a moment.' });
    }
    const message =
      statusCode === 413 ? `A table's content is limited to ${limits.contentBytes} bytes.` : error.message;
    request.log.info({ client: request.ip, statusCode, reason: message }, 'refused a request');
    return reply.code(statusCode).send({ message });
  });
  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ message: 'There is no such page.' }));
}

async function listen(app: FastifyInstance, { host, ports }: ServerOptions): Promise<number> {
  for (const port of ports) {
    try {
      await app.listen({ host, port });
      return (app.server.address() as AddressInfo).port;
    } catch (error) {
      const { code, message, syscall } = error as NodeJS.ErrnoException;
      if (syscall === undefined) throw error;
      if (code === 'EADDRINUSE') continue;
      throw new InputError({ cause: `Parlor cannot listen there: ${message}.`, mend: 'Check --host and --port.' });
    }
  }
  throw new InputError({ cause: `Port ${ports[0]} is in use.`, mend: 'Stop what uses it, or give another --port.' });
}

function shareUrlsOf({ host, publicUrl }: ServerOptions, port: number): string[] {
  if (publicUrl) return [publicUrl.href.replace(/\/$/, '')];
  if (isLoopback(host)) return [];
  return (isEverywhere(host) ? networkAddresses() : [host]).map((address) => urlOf(address, port));
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, limits, trustProxy } = options;
  const app = Fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy,
    requestTimeout: 60_000,
    forceCloseConnections: true,
  });
  const store = await Store.open(options.database, app.log);
  const archive = new Archive(store, options.loadGame ?? loadShippedGame);
  const advisers = new Advisers({ threads: Math.max(1, Math.min(MOST_THINKERS, availableParallelism() - 1)) });
  const rooms = new Rooms({ archive, limits, think: thinking(advisers, limits, app.log), log: app.log });
  const close = async (): Promise<void> => {
    await app.close();
    await Promise.all([store.close(), advisers.close()]);
  };
  let port = 0;
  try {
    await rooms.listen();
    await guard(app, options);
    await app.register(api, { prefix: '/api', archive, rooms, limits });
    await app.register(pages, { root: options.webRoot, shareUrl: () => shareUrlsOf(options, port)[0] });
    port = await listen(app, options);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    port,
    url: urlOf(isEverywhere(host) ? '127.0.0.1' : host, port),
    shareUrls: shareUrlsOf(options, port),
    close,
  };
}
