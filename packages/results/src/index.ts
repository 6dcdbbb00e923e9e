export { cancelUnlessEnded, waitAtMost, waitForEnd, within } from './ending.ts';
export { readFeed } from './feed.ts';
export { type FollowOptions, followPages, readBatches } from './following.ts';
export { followChain, resolvePages } from './resolving.ts';
export { isMapped, placeInMap } from './mapping.ts';
export { completeRequest } from './reading-again.ts';
