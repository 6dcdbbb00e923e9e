export { copyIn } from './baseline-in.ts';
export { copyOut } from './baseline-out.ts';
