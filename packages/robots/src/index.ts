export { contentSignalsFor } from './content-signals.ts';
export { robotsDirectives } from './directives.ts';
export { deniedBy } from './match.ts';
export { MAX_ROBOTS_BYTES, parseRobots } from './parse.ts';
export { isListing } from './sitemap/recognize.ts';
export { ALLOW_ALL, type RobotsRules } from './rules.ts';
