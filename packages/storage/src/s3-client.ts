import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { codeOf, GleanerError, messageOf, type S3Settings } from '@gleaner/schema';
import { Client, type ClientOptions } from 'minio';
import { signingOf } from './s3-credentials.ts';

const UNKNOWN_AUTHORITY = 'that NODE_EXTRA_CA_CERTS names a file with the certificate of its authority';

/** The setting to blame for each of S3's refusals. */
const SETTING_AT_FAULT: Record<string, string> = {
  InvalidAccessKeyId: 'GLEANER_S3_ACCESS_KEY',
  SignatureDoesNotMatch: 'GLEANER_S3_SECRET_KEY',
  AccessDenied: 'GLEANER_S3_ACCESS_KEY and GLEANER_S3_SECRET_KEY, and that they may use GLEANER_S3_BUCKET',
  ExpiredToken: 'GLEANER_S3_SESSION_TOKEN',
  InvalidToken: 'GLEANER_S3_SESSION_TOKEN',
  AuthorizationHeaderMalformed: 'GLEANER_S3_REGION',
  InvalidLocationConstraint: 'GLEANER_S3_REGION',
  IllegalLocationConstraintException: 'GLEANER_S3_REGION',
  PermanentRedirect: 'GLEANER_S3_REGION',
  InvalidRegion: 'GLEANER_S3_REGION',
  BucketAlreadyExists: 'GLEANER_S3_BUCKET',
  InvalidBucketName: 'GLEANER_S3_BUCKET',
  InvalidBucketNameError: 'GLEANER_S3_BUCKET',
  NoSuchBucket: 'GLEANER_S3_BUCKET',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNKNOWN_AUTHORITY,
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_AUTHORITY,
  ERR_TLS_CERT_ALTNAME_INVALID: 'GLEANER_S3_ENDPOINT and GLEANER_S3_ADDRESSING',
};

export function settingAtFault(error: unknown): string | undefined {
  return SETTING_AT_FAULT[codeOf(error) || (error as Error).name];
}

export function describeFailure({ endpoint, accessKey }: S3Settings, error: unknown): string {
  const cause = [...new Set([codeOf(error), (error as Error).message])].filter(Boolean).join(': ') || messageOf(error);
  const setting = settingAtFault(error) ?? 'that it is running, and GLEANER_S3_ENDPOINT';
  const blamesUnsetKey = !accessKey && /_KEY|_TOKEN/.test(setting);
  const advice = blamesUnsetKey
    ? 'the AWS credentials of this process, and that they may use GLEANER_S3_BUCKET'
    : setting;
  return `The S3 store at ${new URL(endpoint).origin} failed (${cause}). Check ${advice}.`;
}

/** minio sets no timeout, so a server that falls silent would hold a call for ever. */
function impatient(protocol: typeof http | typeof https, silenceMs: number): ClientOptions['transport'] {
  const request = (options: http.RequestOptions, onResponse: (reply: http.IncomingMessage) => void): unknown => {
    let reply: http.IncomingMessage | undefined;
    const outgoing = protocol.request(options, (response) => {
      reply = response;
      // Whoever reads the body sees its error; until then it must not be uncaught.
      response.on('error', () => {});
      onResponse(response);
    });
    return outgoing.once('socket', (socket) => {
      const onSilence = (): void => {
        // Unread bytes mean that the reader is slow, not the server.
        if (reply?.readableLength && reply.statusCode! < 300) socket.setTimeout(silenceMs);
        else (reply ?? outgoing).destroy(new Error(`no answer for ${silenceMs / 1000} s`));
      };
      socket.setTimeout(silenceMs).on('timeout', onSilence);
      outgoing.once('close', () => socket.off('timeout', onSilence));
    });
  };
  return { request: request as typeof http.request };
}

export async function createClient(settings: S3Settings, silenceMs: number): Promise<Client> {
  const url = new URL(settings.endpoint);
  if (url.pathname !== '/') {
    throw new GleanerError('misconfigured', 'GLEANER_S3_ENDPOINT must have no path; the bucket is GLEANER_S3_BUCKET.');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const pathStyle = settings.addressing !== 'virtual';
  if (!pathStyle && isIP(host)) {
    throw new GleanerError('misconfigured', 'GLEANER_S3_ADDRESSING=virtual needs a host name in GLEANER_S3_ENDPOINT.');
  }
  const protocol = url.protocol === 'https:' ? https : http;
  return new Client({
    endPoint: host,
    port: Number(url.port),
    useSSL: protocol === https,
    pathStyle,
    ...(await signingOf(settings)),
    region: settings.region,
    transport: impatient(protocol, silenceMs),
    transportAgent: new protocol.Agent({ keepAlive: true }),
    // Its own retry would resend a stream that is already used up, and it writes to the console.
    retryOptions: { disableRetry: true },
  });
}
