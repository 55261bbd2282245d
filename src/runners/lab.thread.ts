import type { Part } from '../lab/runner.ts';
import { type PartOrder, playPart } from './play-part.ts';
import { type Reply, reply } from './reply.ts';

export function part(order: PartOrder): Promise<Reply<Part>> {
  return reply(() => playPart(order));
}
