import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, linkSync, mkdirSync, openSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '@gleaner/schema';

// A lock that the kernel releases, however its holder dies. Node has no flock, and a process id outlives its process.
// So the lock is a named pipe: it is held while anyone has it open for reading, and opening it to write fails otherwise.
// A dead pipe is never reused. Its successor takes the next number, by a link that only one contender can make.

export interface Lock {
  /** The reading end, if this call took the lock. A child that inherits it holds the lock too. */
  held: number | null;
  /** A writing end. The holder reads end-of-file once every one of these is closed. */
  interest: number;
}

const { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = constants;

const numbersIn = (folder: string): number[] =>
  readdirSync(folder)
    .filter((name) => /^\d+$/.test(name))
    .map(Number);

/** Null if the operation fails with one of these codes. */
function unless<Result>(codes: string[], operation: () => Result): Result | null {
  try {
    return operation();
  } catch (error) {
    if (codes.includes(codeOf(error))) return null;
    throw error;
  }
}

/** Takes the lock that `folder` stands for, or joins its holder. Never waits. */
export function takeLock(folder: string): Lock {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (;;) {
    const { last, interest } = joinLast(folder);
    if (interest !== null) return { held: null, interest };
    const lock = succeed(folder, last + 1);
    if (lock) return lock;
  }
}

export function isLocked(folder: string): boolean {
  const interest = unless(['ENOENT'], () => joinLast(folder))?.interest ?? null;
  if (interest !== null) closeSync(interest);
  return interest !== null;
}

function joinLast(folder: string): { last: number; interest: number | null } {
  const last = Math.max(0, ...numbersIn(folder));
  return {
    last,
    interest: unless(['ENXIO', 'ENOENT'], () => openSync(join(folder, `${last}`), O_WRONLY | O_NONBLOCK)),
  };
}

export function releaseLock({ held, interest }: Lock): void {
  if (held !== null) closeSync(held);
  closeSync(interest);
}

function succeed(folder: string, number: number): Lock | null {
  const pipe = join(folder, `new-${randomUUID()}`);
  execFileSync('mkfifo', ['-m', '600', pipe], { stdio: 'pipe', env: { PATH: `/usr/bin:/bin:${process.env['PATH']}` } });
  // Opening one end waits for the other, unless the pipe is already open both ways.
  const both = openSync(pipe, O_RDWR);
  const lock = { held: openSync(pipe, O_RDONLY), interest: openSync(pipe, O_WRONLY) };
  closeSync(both);
  const linked = unless(['EEXIST'], () => linkSync(pipe, join(folder, `${number}`))) !== null;
  rmSync(pipe);

  // A contender that stalled can link a number that has since been used and cleared away.
  const numbers = numbersIn(folder);
  if (linked && Math.max(...numbers) === number) {
    for (const old of numbers) if (old < number) rmSync(join(folder, `${old}`), { force: true });
    return lock;
  }
  releaseLock(lock);
  return null;
}
