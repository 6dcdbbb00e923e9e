import { generateKeyPairSync, randomBytes, sign, X509Certificate } from 'node:crypto';
import { isIPv4 } from 'node:net';

/** In PEM, as a TLS server takes it. Made afresh, so that no key is kept in the repository. */
export interface Certificate {
  name: string;
  key: string;
  cert: string;
}

export interface CertificateOptions {
  /** The certificate signs itself if this is left out. */
  issuer?: Certificate;
  /** Where the issuer's certificate can be fetched. */
  issuerUrl?: string;
  /** May sign others. Any other certificate is for `hosts`. */
  authority?: boolean;
  /** Names and IPv4 addresses: `site.test`, `site.invalid` and 127.0.0.1 if left out. */
  hosts?: string[];
}

const hex = (text: string): Buffer => Buffer.from(text, 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
const text = (tag: number, value: string): Buffer => der(tag, Buffer.from(value));
const commonName = (name: string): Buffer => sequence(der(0x31, sequence(hex('0603550403'), text(0x0c, name))));
const extension = (id: string, ...value: Buffer[]): Buffer => sequence(hex(id), der(0x04, sequence(...value)));

const HOSTS = ['site.test', 'site.invalid', '127.0.0.1'];
const hostName = (host: string): Buffer =>
  isIPv4(host) ? der(0x87, Buffer.from(host.split('.').map(Number))) : text(0x82, host);

function extensionsFor({ authority, issuerUrl, hosts = HOSTS }: CertificateOptions): Buffer {
  const role = authority
    ? extension('0603551d130101ff', hex('0101ff'))
    : extension('0603551d11', ...hosts.map(hostName));
  const access = issuerUrl
    ? [extension('06082b06010505070101', sequence(hex('06082b06010505073002'), text(0x86, issuerUrl)))]
    : [];
  return der(0xa3, sequence(role, ...access));
}

/** An X.509 certificate (RFC 5280). */
export function certificate(name: string, options: CertificateOptions = {}): Certificate {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  const { issuer = { name, key } } = options;
  const ecdsaWithSha256 = sequence(hex('06082a8648ce3d040302'));
  const signed = sequence(
    der(0xa0, hex('020102')),
    der(0x02, hex('01'), randomBytes(8)),
    ecdsaWithSha256,
    commonName(issuer.name),
    sequence(text(0x17, '200101000000Z'), text(0x18, '99991231235959Z')),
    commonName(name),
    publicKey.export({ type: 'spki', format: 'der' }),
    extensionsFor(options),
  );
  const whole = sequence(signed, ecdsaWithSha256, der(0x03, hex('00'), sign('sha256', signed, issuer.key)));
  return { name, key, cert: new X509Certificate(whole).toString() };
}

/** A PKCS #7 file that holds only certificates, as some authorities publish. */
export function certificateBundle(...certificates: Certificate[]): Buffer {
  const list = der(0xa0, ...certificates.map(({ cert }) => new X509Certificate(cert).raw));
  const signedData = sequence(hex('0201013100'), sequence(hex('06092a864886f70d010701')), list, hex('3100'));
  return sequence(hex('06092a864886f70d010702'), der(0xa0, signedData));
}
