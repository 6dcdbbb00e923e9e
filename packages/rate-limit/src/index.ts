export { type HostReport, type HostUse, type TokenRequest, RateLimiter, type Release, type Token } from './limiter.ts';
