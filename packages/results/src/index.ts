export { type FollowOptions, followPages, readBatches, waitForEnd } from './following.ts';
export { resolvePages } from './resolving.ts';
