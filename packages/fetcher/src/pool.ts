import http from 'node:http';
import https from 'node:https';
import type { Duplex } from 'node:stream';

/** Over all hosts. Node's own limit is for each host, so a wide crawl would run out of file descriptors. */
export const MAX_IDLE_SOCKETS = 256;

/** Idle sockets close after this long, or sooner if the server's Keep-Alive header asks. */
export const IDLE_MS = 15_000;

/** Node gives up on an address when it tries the next, by default after 250 ms: too soon for a distant host. */
export const FAMILY_OPTIONS = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2500 };

const AGENT_OPTIONS = { keepAlive: true, timeout: IDLE_MS, ...FAMILY_OPTIONS };
/** Naming the protocol has a server that lacks it say so in the handshake. */
const TLS_OPTIONS = { ...AGENT_OPTIONS, rejectUnauthorized: true, ALPNProtocols: ['http/1.1'] };

/** The host and port that each kept socket leads to. */
const peers = new WeakMap<Duplex, string>();

/** Keep-alive agents that share one bound on idle sockets. */
export class Pool {
  /** Longest idle first. A socket that has closed meanwhile leaves in its turn. */
  private readonly idle = new Set<Duplex>();
  private readonly agents = new Map<string, http.Agent>();

  /** `prepare` sees a new agent once; `name` keeps its sockets apart from the others of that protocol. */
  agent(protocol: string, name = '', prepare?: (agent: http.Agent) => void): http.Agent {
    let agent = this.agents.get(protocol + name);
    if (!agent) {
      agent = protocol === 'https:' ? new https.Agent(TLS_OPTIONS) : new http.Agent(AGENT_OPTIONS);
      this.bound(agent);
      prepare?.(agent);
      this.agents.set(protocol + name, agent);
    }
    return agent;
  }

  /** Closes the idle sockets that lead where `stale` did: they have waited longer, so they are as likely to be dead. */
  dropIdleLike(stale: Duplex): void {
    const peer = peers.get(stale);
    for (const socket of this.idle) if (peers.get(socket) === peer) socket.destroy();
  }

  close(): void {
    for (const agent of this.agents.values()) agent.destroy();
    this.idle.clear();
  }

  private bound(agent: http.Agent): void {
    const reuseSocket = agent.reuseSocket.bind(agent);
    agent.reuseSocket = (socket, request) => {
      this.idle.delete(socket);
      reuseSocket(socket, request);
    };
    // The agent's own listener runs first, and has either kept the socket or destroyed it.
    agent.on('free', (socket: Duplex, { host, port }: http.RequestOptions) => {
      if (socket.destroyed) return;
      peers.set(socket, `${host} ${port}`);
      this.idle.add(socket);
      if (this.idle.size <= MAX_IDLE_SOCKETS) return;
      const [oldest = socket] = this.idle;
      this.idle.delete(oldest);
      oldest.destroy();
    });
  }
}
