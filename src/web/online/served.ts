import { SERVER_META } from '../../protocol/messages.ts';

const announced = document.querySelector<HTMLMetaElement>(`meta[name="${SERVER_META}"]`)?.content;

/** False on a static host, which has no tables. */
export const SERVED = announced !== undefined;

export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

export interface Invitation {
  readonly link: string;
  /** Only this machine can follow it. */
  readonly local: boolean;
}

/** The host's own address bar often says 127.0.0.1, which is no use to a friend. */
export function invitationTo(table: string): Invitation {
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const base = loopback && announced ? `${decodeURIComponent(announced)}/` : location.origin + location.pathname;
  return { link: `${base}#/table/${table}`, local: loopback && !announced };
}

/** Resolves to the body, or throws the server's reason. */
export async function callApi(path: string, init?: RequestInit): Promise<string> {
  const response = await fetch(apiUrl(path), init).catch(() => {
    throw new Error('The server does not answer. Check that it is running.');
  });
  if (response.ok) return response.text();
  const { message } = await response.json().catch(() => ({ message: `The server answered ${response.status}.` }));
  throw new Error(message);
}
