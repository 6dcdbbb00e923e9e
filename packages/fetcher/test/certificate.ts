import { generateKeyPairSync, sign } from 'node:crypto';

const hex = (text: string): Buffer => Buffer.from(text, 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

/** A self-signed X.509 certificate (RFC 5280) for `site.test` and 127.0.0.1, so that no key is kept in the repository. */
export function selfSigned(): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
  const ecdsaWithSha256 = sequence(hex('06082a8648ce3d040302'));
  const name = sequence(der(0x31, sequence(hex('0603550403'), der(0x0c, Buffer.from('Test')))));
  const validity = sequence(der(0x17, Buffer.from('200101000000Z')), der(0x18, Buffer.from('99991231235959Z')));
  const altNames = sequence(der(0x82, Buffer.from('site.test')), der(0x87, hex('7f000001')));
  const extensions = der(0xa3, sequence(sequence(hex('0603551d11'), der(0x04, altNames))));
  const versionAndSerial = hex('a003020102020101');
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const signed = sequence(versionAndSerial, ecdsaWithSha256, name, validity, name, key, extensions);
  const certificate = sequence(signed, ecdsaWithSha256, der(0x03, hex('00'), sign('sha256', signed, privateKey)));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    cert: `-----BEGIN CERTIFICATE-----\n${certificate.toString('base64')}\n-----END CERTIFICATE-----\n`,
  };
}
