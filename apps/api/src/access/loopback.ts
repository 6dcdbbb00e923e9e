import { BlockList, isIP } from 'node:net';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(address: string): boolean {
  const version = isIP(address);
  return version > 0 && loopback.check(address, version === 4 ? 'ipv4' : 'ipv6');
}

/** Whether a Host header names this machine in a way that no one else's DNS can (RFC 6761 section 6.3). */
export function isLoopbackHost(header: string): boolean {
  const [, address, name = ''] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d*)?$/.exec(header.toLowerCase()) ?? [];
  return /(^|\.)localhost\.?$/.test(name) || isLoopback(address ?? name);
}
