import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { SERVER_META } from '../protocol/messages.ts';

interface PagesOptions {
  readonly root: string;
  shareUrl(): string | undefined;
}

/** Serves the built browser app. */
export async function pages(app: FastifyInstance, { root, shareUrl }: PagesOptions): Promise<void> {
  for (const path of ['/', '/index.html']) {
    app.get(path, async (_request, reply) => {
      const page = await readFile(join(root, 'index.html'), 'utf8');
      const meta = `<meta name="${SERVER_META}" content="${encodeURIComponent(shareUrl() ?? '')}" />`;
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
      return page.replace('</head>', `${meta}</head>`);
    });
  }
  await app.register(fastifyStatic, {
    root,
    index: false,
    cacheControl: false,
    // The build names each asset by its content.
    setHeaders(response, path) {
      const named = path.startsWith(join(root, 'assets'));
      response.setHeader('cache-control', named ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
}
