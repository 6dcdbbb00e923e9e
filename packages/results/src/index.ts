export { type FollowOptions, followPages, readBatches, waitForEnd } from './following.ts';
export { followChain, resolvePages } from './resolving.ts';
