import { X509Certificate } from 'node:crypto';
import type { DetailedPeerCertificate } from 'node:tls';
import { cached } from '../cached.ts';
import type { Errands } from '../errands.ts';
import { FetchError, networkError } from '../errors.ts';
import type { Route } from '../route.ts';
import { handshake } from './handshake.ts';
import type { Trust } from './trust.ts';

const MAX_ISSUERS = 5;
const MAX_LOCATIONS = 2;
const MAX_CANDIDATES = 16;

interface Means {
  trust: Trust;
  errands: Errands;
  routeFor: (url: URL) => Route;
  /** The body at an http URL, fetched through the guard. */
  download: (url: URL, signal: AbortSignal) => Promise<Buffer>;
}

/**
 * Completes the chain of a server that leaves out an intermediate certificate, as browsers do, from the address that
 * each certificate gives for its issuer's (RFC 5280 section 4.2.2.1).
 *
 * What is fetched is not trusted. It is kept only if its signatures lead to a trusted root, and the request then goes
 * over a new connection, which OpenSSL verifies in full.
 */
export class Chains {
  private readonly issuersAt: (location: string) => Promise<X509Certificate[]>;
  private readonly chainOf: (origin: string) => Promise<X509Certificate[] | null>;

  constructor(private readonly means: Means) {
    const { errands, download } = means;
    this.issuersAt = cached(async (location) =>
      certificatesIn(await errands.run((signal) => download(new URL(location), signal))),
    );
    this.chainOf = cached(async (origin) => this.pathToRoot(await this.sentBy(new URL(origin))));
  }

  /** Resolves to whether the host is worth another connection. Rejects if a certificate could not be fetched. */
  async complete(url: URL): Promise<boolean> {
    try {
      const issuers = await this.chainOf(url.origin);
      if (issuers) this.means.trust.complete(url, issuers);
      return issuers !== null;
    } catch (error) {
      const { message, transient } = networkError(error, url.host, false);
      const reason = `The TLS certificate of ${url.host} is not trusted, and its issuer's could not be fetched. ${message}`;
      throw new FetchError('network_error', reason, { transient, connected: true });
    }
  }

  /** Node shows a certificate only on a connection that it has not refused. Nothing is sent over this one. */
  private sentBy(url: URL): Promise<X509Certificate[]> {
    const { errands, routeFor, trust } = this.means;
    const options = {
      rejectUnauthorized: false,
      ALPNProtocols: ['http/1.1', 'h2'],
      secureContext: trust.contextFor(url),
    };
    return errands.run(async (signal) => {
      const socket = await handshake(routeFor(url), url, options, signal);
      const sent: X509Certificate[] = [];
      let next: Partial<DetailedPeerCertificate> | undefined = socket.getPeerCertificate(true);
      socket.destroy();
      for (; next?.raw && sent.length <= MAX_ISSUERS; next = next.issuerCertificate)
        sent.push(new X509Certificate(next.raw));
      return sent;
    });
  }

  /** The issuers from the site's certificate up to a trusted root, or null if there is no such path. */
  private async pathToRoot([leaf, ...sent]: X509Certificate[]): Promise<X509Certificate[] | null> {
    const roots = this.means.trust.roots();
    const path: X509Certificate[] = [];
    for (let current = leaf; current && path.length < MAX_ISSUERS;) {
      const root = issuerAmong(roots, current);
      if (root) return [...path, root];
      current = issuerAmong(sent, current) ?? (await this.fetchIssuer(current));
      // OpenSSL would take one that names itself as its issuer for a root, and look no further.
      if (!current?.ca || current.checkIssued(current)) return null;
      path.push(current);
    }
    return null;
  }

  private async fetchIssuer(certificate: X509Certificate): Promise<X509Certificate | undefined> {
    const locations = certificate.infoAccess?.match(/(?<=^CA Issuers - URI:)http:\/\/\S+/gim) ?? [];
    let failure: unknown;
    for (const location of locations.slice(0, MAX_LOCATIONS)) {
      try {
        const issuer = issuerAmong(await this.issuersAt(location), certificate);
        if (issuer) return issuer;
      } catch (error) {
        failure = error;
      }
    }
    if (failure) throw failure;
    return undefined;
  }
}

function issuerAmong(candidates: X509Certificate[], certificate: X509Certificate): X509Certificate | undefined {
  return candidates.find((issuer) => certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey));
}

/** Authorities publish DER, PEM or a PKCS #7 bundle. In a bundle, a certificate begins with two long DER sequences. */
function certificatesIn(file: Buffer): X509Certificate[] {
  const starts = [...file.toString('latin1').matchAll(/(?=0\x82..0[\x81\x82])|-----BEGIN CERT/gs)];
  return starts.slice(0, MAX_CANDIDATES).flatMap(({ index }) => {
    try {
      return [new X509Certificate(file.subarray(index))];
    } catch {
      return [];
    }
  });
}
