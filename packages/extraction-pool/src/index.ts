export { ExtractionPool, type PoolOptions } from './pool.ts';
export type { Task } from './task.ts';
