import { spawnSync } from 'node:child_process';

let answer: boolean | undefined;

/** Asks the way that scripts/test does, which installs local servers only where the answer is no. */
export function dockerRuns(): boolean {
  return (answer ??= spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 10_000 }).status === 0);
}
