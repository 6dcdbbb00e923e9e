export { openRuntime, type Runtime, type RuntimeOptions } from './runtime.ts';
export type { Stack, Submission, Work } from './stack.ts';
export { Threads } from './threads.ts';
