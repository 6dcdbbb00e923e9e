import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Child } from './child.ts';
import { GLEANER_PATH } from './command.ts';
import { temporaryFolder } from './temporary-folder.ts';

export interface GuideRun {
  /** What stands for each address in the guide. */
  replace: Record<string, string>;
  env?: Record<string, string>;
  /** Where the commands run. */
  cwd?: string;
}

const BLOCK = /(?:Save it as `([^`]+)`:\n\n)?```(\w+)\n([^]*?)```/g;

/** Follows a guide as written: saves its files, and runs its commands in one shell. Rejects if one of them fails. */
export async function followGuide(
  name: string,
  { replace, env, cwd = temporaryFolder() }: GuideRun,
): Promise<{ stdout: string; cwd: string }> {
  const written = readFileSync(join(dirname(dirname(GLEANER_PATH)), 'docs/guides', name), 'utf8');
  // In one pass, so that no port is found inside another's replacement.
  const guide = written.replace(new RegExp(Object.keys(replace).join('|'), 'g'), (address) => replace[address]!);

  const commands = ['trap "jobs -p | xargs -r kill" EXIT'];
  for (const [, file, language, text] of guide.matchAll(BLOCK)) {
    if (file) writeFileSync(join(cwd, file), text!);
    else if (language === 'sh') commands.push(text!);
  }

  const home = temporaryFolder();
  mkdirSync(join(home, 'bin'));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${GLEANER_PATH}" "$@"\n`;
  writeFileSync(join(home, 'bin/gleaner'), launcher, { mode: 0o755 });
  const settings = {
    PATH: `${join(home, 'bin')}:${process.env['PATH']}`,
    GLEANER_DATA_DIR: join(home, 'data'),
    GLEANER_ALLOW_PUBLIC: 'false',
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
    ...env,
  };
  const shell = new Child('bash', ['-e', '-c', commands.join('\n')], { cwd, env: settings });
  return { stdout: await shell.succeeded(), cwd };
}
