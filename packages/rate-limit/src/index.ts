export { type HostReport, type HostUse, RateLimiter, type Release, type Token } from './limiter.ts';
