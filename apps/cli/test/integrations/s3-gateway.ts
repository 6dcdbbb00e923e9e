import { createHmac, hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type RequestListener } from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { type TestS3, track } from '@gleaner/testing';

/** As AWS's credential services write them. */
export interface Temporary {
  AccessKeyId: string;
  SecretAccessKey: string;
  Token: string;
  Expiration: string;
}

/** The `Authorization` header of Signature Version 4. */
function authorization(request: IncomingMessage, key: string, secret: string, scope: string, names: string[]): string {
  const { method, url, headers } = request;
  const [path, query = ''] = url!.split('?');
  const pairs = query
    .split('&')
    .filter(Boolean)
    .map((pair) => (pair.includes('=') ? pair : `${pair}=`));
  const lines = names.map((name) => `${name}:${String(headers[name])}\n`).join('');
  const canonical = [method, path, pairs.sort().join('&'), lines, names.join(';'), headers['x-amz-content-sha256']];
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, hash('sha256', canonical.join('\n'))].join('\n');
  const signature = [...scope.split('/'), text].reduce(
    (soFar, part) => createHmac('sha256', soFar).update(part).digest(),
    Buffer.from(`AWS4${secret}`),
  );
  return `AWS4-HMAC-SHA256 Credential=${key}/${scope}, SignedHeaders=${names.join(';')}, Signature=${signature.toString('hex')}`;
}

/**
 * A front for a real S3 server that takes only the temporary credentials which it has issued. It checks their
 * signature, token and expiry, and passes the request on under the server's own key.
 */
export async function startGateway({ settings }: TestS3, tls?: { key: string; cert: string }) {
  const issued = new Map<string, Temporary>();
  const refusalOf = (request: IncomingMessage, key: string, scope: string, names: string[]): string | undefined => {
    const known = issued.get(key);
    if (!known) return 'InvalidAccessKeyId';
    if (request.headers['x-amz-security-token'] !== known.Token) return 'InvalidToken';
    if (Date.parse(known.Expiration) < Date.now()) return 'ExpiredToken';
    const expected = authorization(request, key, known.SecretAccessKey, scope, names);
    return request.headers.authorization === expected ? undefined : 'SignatureDoesNotMatch';
  };
  const listener: RequestListener = (request, response) => {
    const { method, url, headers } = request;
    const [, key = '', scope = '', signed = ''] =
      /=(.+?)\/(.+?), SignedHeaders=(.+?),/.exec(headers.authorization ?? '') ?? [];
    const refusal = refusalOf(request, key, scope, signed.split(';'));
    if (refusal)
      return void response.writeHead(403).end(`<Error><Code>${refusal}</Code><Message>Refused</Message></Error>`);

    delete headers['x-amz-security-token'];
    const names = signed.split(';').filter((name) => name in headers);
    headers.authorization = authorization(request, settings.accessKey!, settings.secretKey!, scope, names);
    const onward = http.request(settings.endpoint, { method, path: url, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  };

  const server = tls ? https.createServer({ key: tls.key, cert: tls.cert }, listener) : http.createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const gateway = {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    issue(lifeMs = 3_600_000): Temporary {
      const Expiration = new Date(Date.now() + lifeMs).toISOString();
      const made = { AccessKeyId: randomUUID(), SecretAccessKey: randomUUID(), Token: randomUUID(), Expiration };
      issued.set(made.AccessKeyId, made);
      return made;
    },
  };
  return track(gateway, async () => server.close().closeAllConnections());
}
