import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || host.startsWith('127.');
}

export function isEverywhere(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|zt|wg)|vmware|virtualbox/i;

/** This machine's IPv4 addresses, with the one most likely to be on the home network first. */
export function networkAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, name })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ name, address }) => ({
      address,
      rank: (VIRTUAL_INTERFACE.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
