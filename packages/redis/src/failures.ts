import { GleanerError } from '@gleaner/schema';
import { showAddress } from './address.ts';

const USUAL_ADVICE = 'Start it, correct GLEANER_REDIS_URL, or unset that variable to use the embedded Redis.';

const ADVICE: [cause: RegExp, advice: string][] = [
  [
    /CERTIFICATE_REQUIRED|certificate required/,
    'It asks for a client certificate: add ?cert=FILE&key=FILE to GLEANER_REDIS_URL.',
  ],
  [/ALTNAME|altnames/, 'Its certificate is for another name than the one in GLEANER_REDIS_URL.'],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|self.signed|unable to (verify|get local)/,
    'To trust a private certificate authority, add ?ca=FILE to GLEANER_REDIS_URL, or set NODE_EXTRA_CA_CERTS.',
  ],
  [/sentinel.*(NOAUTH|WRONGPASS)/i, "Give the Sentinels' own password as ?sentinelPassword= in GLEANER_REDIS_URL."],
  [/NOAUTH|WRONGPASS/, 'Give its user and password in GLEANER_REDIS_URL, as in redis://USER:PASSWORD@HOST.'],
  [/No such master/, "The Sentinel knows no master of that name: check the URL's path."],
  [
    /ECONNRESET|ETIMEDOUT|WRONG_VERSION/,
    `A server with TLS needs rediss://, and one without it redis://. ${USUAL_ADVICE}`,
  ],
];

export function unreachable(url: string, cause: string): GleanerError {
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? USUAL_ADVICE;
  return new GleanerError('unavailable', `Redis at ${showAddress(url)} is unreachable (${cause}). ${advice}`);
}
