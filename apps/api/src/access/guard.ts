import type { Settings } from '@gleaner/schema';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpError } from '../http/problem.ts';
import { Allowance } from './allowance.ts';
import { isCrossOrigin } from './browsers.ts';
import { credentialOf, keyFinder } from './keys.ts';
import { isLoopbackHost } from './loopback.ts';

const WRONG_KEYS = { perSecond: 5, burst: 100 };
const MAX_KNOWN_CALLERS = 10_000;

/** Decides from its headers alone whether a request is served, so that a refusal costs next to nothing. */
export class Guard {
  private readonly findKey: (key: string) => number;
  private readonly requests: Allowance;
  private readonly wrongKeys = new Allowance(WRONG_KEYS.perSecond, WRONG_KEYS.burst);
  /** The keys that have been accepted from each address. */
  private readonly known = new Set<string>();

  constructor(private readonly settings: Pick<Settings, 'apiKeys' | 'apiRate'>) {
    this.findKey = keyFinder(settings.apiKeys);
    this.requests = new Allowance(settings.apiRate, settings.apiRate);
  }

  /** Throws the refusal, if there is one. */
  admit(request: FastifyRequest, reply: FastifyReply): void {
    const now = performance.now();
    const caller = this.settings.apiKeys.length > 0 ? this.byKey(request, reply, now) : this.byPlace(request);
    const limit = `One caller may send ${this.settings.apiRate} requests a second (GLEANER_API_RATE)`;
    refuseFor(this.requests.waitMs(caller, now), reply, limit);
    this.requests.spend(caller, now);
  }

  /** Without keys, only programs on this machine and the server's own pages may call. */
  private byPlace(request: FastifyRequest): string {
    // A page whose name was pointed at 127.0.0.1 has our origin, but still sends its own name.
    if (!isLoopbackHost(request.headers.host ?? '')) {
      throw new HttpError(403, 'Host must be localhost or a loopback address, unless GLEANER_API_KEYS is set');
    }
    refuseOtherOrigins(request, false);
    return request.ip;
  }

  private byKey(request: FastifyRequest, reply: FastifyReply, now: number): string {
    const credential = credentialOf(request.headers.authorization);
    if (!credential) throw challenge(reply, 'This server needs a key: send "Authorization: Bearer KEY"');
    if (credential.ambient) refuseOtherOrigins(request, true);

    const index = this.findKey(credential.key);
    const pair = `${index} ${request.ip}`;
    if (!this.known.has(pair)) {
      // A right guess must wait like a wrong one, but a guesser must not lock out those who share its address.
      refuseFor(this.wrongKeys.waitMs(request.ip, now), reply, 'Too many wrong keys came from this address');
      if (index < 0) {
        this.wrongKeys.spend(request.ip, now);
        throw challenge(reply, "The key is not one of this server's GLEANER_API_KEYS");
      }
      if (this.known.size >= MAX_KNOWN_CALLERS) this.known.clear();
      this.known.add(pair);
    }
    return `key ${index}`;
  }
}

function refuseOtherOrigins({ method, headers }: FastifyRequest, proxied: boolean): void {
  if (isCrossOrigin(method, headers, proxied)) {
    throw new HttpError(403, 'A web page of another origin may not call this server');
  }
}

/** Basic makes a browser ask its user for the key. */
function challenge(reply: FastifyReply, detail: string): HttpError {
  const basic = 'Basic realm="Gleaner: any user name, with an API key as the password", charset="UTF-8"';
  reply.header('www-authenticate', ['Bearer realm="Gleaner"', basic]);
  return new HttpError(401, detail);
}

function refuseFor(waitMs: number, reply: FastifyReply, detail: string): void {
  if (waitMs === 0) return;
  reply.header('retry-after', Math.ceil(waitMs / 1000));
  throw new HttpError(429, detail);
}
