export { Schedules } from './schedules.ts';
export * from './schema.ts';
export type { TickJob } from './timers.ts';
