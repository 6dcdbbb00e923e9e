export { createFetcher } from './create-fetcher.ts';
export { FetchError, type FetchOutcome } from './errors.ts';
export { Fetcher, type FetcherOptions } from './fetcher.ts';
export type { FetchRequest } from './exchange.ts';
export { AddressGuard, type AddressPolicy } from './guard.ts';
export type { Resolver } from './resolver.ts';
export { type AnyResponse as FetchResponse, bytesOf, HEAD_BYTES, tooLarge } from './response.ts';
export { describeStatus } from './status.ts';
