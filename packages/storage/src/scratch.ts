import { hash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readlink, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '@gleaner/schema';

export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;

const ABANDONED_AFTER_MS = 2 * 86_400_000;
const NAME = /^([0-9a-f]{12})-(\d+)-[0-9a-f-]{36}\.part$/;

/** A process id means something only on one host and in one namespace, and containers may share a folder. */
async function processSpace(): Promise<string> {
  const namespace = await readlink('/proc/self/ns/pid').catch(() => '');
  return hash('sha256', `${hostname()} ${namespace}`).slice(0, 12);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

async function clearLeftovers(directory: string, ownSpace: string): Promise<void> {
  for (const name of await readdir(directory)) {
    const [, space, pid] = NAME.exec(name) ?? [];
    if (!space) continue;
    const path = join(directory, name);
    const modifiedMs = (await stat(path).catch(() => null))?.mtimeMs ?? Date.now();
    const orphaned = space === ownSpace && !isAlive(Number(pid));
    if (orphaned || Date.now() - modifiedMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}

/** Prepares a folder for unfinished files, clears those that killed processes left, and gives a source of new paths. */
export async function openScratch(directory: string): Promise<() => string> {
  await mkdir(directory, { recursive: true, mode: PRIVATE_FOLDER });
  const space = await processSpace();
  await clearLeftovers(directory, space);
  return () => join(directory, `${space}-${process.pid}-${randomUUID()}.part`);
}
