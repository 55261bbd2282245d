import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** Names that nobody can register in the public DNS, so no stranger's page is ever served under one. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|lan|home|home\.arpa|corp|internal|test|example)$/;

function parse(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/**
 * Why a request is refused, if it is. Checking Origin keeps other sites' pages out. Checking Host keeps out a site
 * that points its own name at this machine, whose Origin would then match (DNS rebinding).
 */
export function objectionTo(host: string | undefined, origin: string | undefined, publicUrl?: URL): string | undefined {
  const asked = parse(`http://${host ?? ''}`);
  const name = asked?.hostname.replace(/^\[|\]$|\.$/g, '') ?? '';
  const ours = [publicUrl?.hostname, hostname().toLowerCase()];
  if (isIP(name) === 0 && !PRIVATE_NAME.test(name) && !ours.includes(name)) {
    return 'Parlor does not answer to this host name. To serve it, give its address to --public-url.';
  }
  if (origin === undefined || origin === publicUrl?.origin || parse(origin)?.host === asked?.host) return undefined;
  return "Parlor answers only its own pages. Behind a proxy, give the proxy's address to --public-url.";
}
