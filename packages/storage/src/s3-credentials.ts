import { GleanerError, messageOf, type S3Settings } from '@gleaner/schema';
import type { ClientOptions } from 'minio';

type Signing = Pick<ClientOptions, 'accessKey' | 'secretKey' | 'sessionToken' | 'credentialsProvider'>;

/** The variables that name a source of credentials. All of one entry are needed. */
const SOURCES = [
  ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
  ['AWS_PROFILE'],
  ['AWS_WEB_IDENTITY_TOKEN_FILE', 'AWS_ROLE_ARN'],
  ['AWS_CONTAINER_CREDENTIALS_RELATIVE_URI'],
  ['AWS_CONTAINER_CREDENTIALS_FULL_URI'],
  ['AWS_EC2_METADATA_SERVICE_ENDPOINT'],
];

/** A forgotten key must not hand the machine's own AWS identity to somebody else's store. */
export function mayUseAwsCredentials(endpoint: string, variables: NodeJS.ProcessEnv): boolean {
  const isAmazon = /\.amazonaws\.com(\.cn)?$/.test(new URL(endpoint).hostname);
  return isAmazon || SOURCES.some((names) => names.every((name) => variables[name]));
}

function noCredentials(cause: string): GleanerError {
  return new GleanerError(
    'misconfigured',
    `There are no credentials for the S3 store (${cause}). Set GLEANER_S3_ACCESS_KEY and GLEANER_S3_SECRET_KEY, ` +
      'or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE, or give this process a role.',
  );
}

/**
 * Gleaner's own keys if it has them. Otherwise the AWS SDK looks where every AWS tool does, and renews a role's
 * credentials before they expire.
 */
export async function signingOf({ endpoint, accessKey, secretKey, sessionToken }: S3Settings): Promise<Signing> {
  if (accessKey) return { accessKey, secretKey, sessionToken };
  if (!mayUseAwsCredentials(endpoint, process.env)) throw noCredentials('no variable names any');

  const { defaultProvider } = await import('@aws-sdk/credential-provider-node');
  const provide = defaultProvider();
  await provide().catch((error: unknown) => {
    throw noCredentials(messageOf(error));
  });
  const getCredentials = async (): Promise<object> => {
    const current = await provide();
    return {
      getAccessKey: () => current.accessKeyId,
      getSecretKey: () => current.secretAccessKey,
      getSessionToken: () => current.sessionToken,
    };
  };
  // minio's entry point does not export its provider class. This is all that it calls, before each request.
  return { credentialsProvider: { getCredentials } as ClientOptions['credentialsProvider'] };
}
