import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import tls, { createSecureContext, type SecureContext } from 'node:tls';

const MAX_COMPLETED_HOSTS = 1000;
/** After this the host is tried as any other, since it may have mended or renewed its chain. */
const COMPLETED_MS = 3_600_000;
const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** The authorities that Node trusts by default. Before 22.15 it does not list them, so they are gathered as it does. */
function defaultAuthorities(): string[] {
  const { getCACertificates } = tls as { getCACertificates?: () => string[] };
  if (getCACertificates) return getCACertificates();
  const usesOpenSsl = [...process.execArgv, process.env['NODE_OPTIONS']].join(' ').includes('--use-openssl-ca');
  const bundled = usesOpenSsl ? [] : tls.rootCertificates;
  try {
    return [...bundled, readFileSync(process.env['NODE_EXTRA_CA_CERTS'] ?? '', 'latin1')];
  } catch {
    return [...bundled];
  }
}

/** Which certificates a fetcher verifies each host against. */
export class Trust {
  /** One context for all connections: making one costs about as much as a request. */
  private usual: SecureContext | undefined;
  private readonly completed = new Map<string, { context: SecureContext; expires: number }>();
  private authorities: X509Certificate[] | undefined;

  constructor(private readonly certificateAuthority?: string) {}

  contextFor({ host }: URL): SecureContext {
    const completed = this.completed.get(host);
    return completed && completed.expires > performance.now() ? completed.context : this.usualContext();
  }

  /** The trusted authorities. */
  roots(): X509Certificate[] {
    this.authorities ??= (this.certificateAuthority ? [this.certificateAuthority] : defaultAuthorities())
      .flatMap((file) => file.match(PEM) ?? [])
      .map((pem) => new X509Certificate(pem));
    return this.authorities;
  }

  /** Lets OpenSSL verify the host with `issuers` at hand, each signed by the next, and the last one of `roots`. */
  complete({ host }: URL, issuers: X509Certificate[]): void {
    if (this.completed.size >= MAX_COMPLETED_HOSTS) this.completed.clear();
    const context = createSecureContext({ ca: issuers.map(String) });
    this.completed.set(host, { context, expires: performance.now() + COMPLETED_MS });
  }

  private usualContext(): SecureContext {
    return (this.usual ??= createSecureContext({ ca: this.certificateAuthority }));
  }
}
