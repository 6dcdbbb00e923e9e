import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Child, cleanUp, temporaryFolder } from '../src/index.ts';

afterEach(cleanUp);

const TOOLS = 'cat chmod cksum cp dirname env find flock ln mkdir mv perl readlink rm sed touch';
const COMMAND = 'console.log(JSON.stringify([process.pid, process.argv.slice(2), fs.readFileSync(0, "utf8")]))';

/** The real scripts in a checkout of one file, on a machine whose installers only note that they were called. */
function checkout({ user = 0 } = {}) {
  const machine = temporaryFolder();
  const [root, bin, log] = [join(machine, 'my checkout'), join(machine, 'bin'), join(machine, 'log')];
  const write = (path: string, text: string) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
  };
  const stub = (path: string, body: string) => write(path, `#!/bin/sh\n${body}\n`);
  const edit = (source: string) => write(join(root, 'apps/cli/main.js'), `const fs = require('fs'); ${source}`);

  cpSync(new URL('../../../scripts', import.meta.url).pathname, join(root, 'scripts'), { recursive: true });
  write(join(root, 'package.json'), '{ "packageManager": "pnpm@1.2.3" }');
  for (const file of ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'tsconfig.json', 'patches/a.patch'])
    write(join(root, file), '');
  for (const folder of ['apps/cli', 'packages/a']) write(join(root, folder, 'package.json'), '{}');
  edit(COMMAND);
  write(log, '');
  stub(
    join(root, 'node_modules/.bin/turbo'),
    `echo build >>${log}; mkdir -p dist; cp apps/cli/main.js dist/gleaner.js`,
  );
  stub(join(bin, 'pnpm'), `[ "$1" = --version ] && echo 1.2.3 && exit; echo install >>${log}; cat; echo noise`);
  stub(join(bin, 'apt-get'), `[ "$1" = update ] && exit; echo apt >>${log}; cp ${bin}/id ${bin}/redis-server`);
  stub(join(bin, 'id'), `echo ${user}`);
  stub(join(bin, 'sudo'), 'exit 1');
  const tools = execFileSync('sh', ['-c', `for tool in ${TOOLS}; do command -v $tool || true; done`], {
    encoding: 'utf8',
  });
  for (const path of [...tools.trim().split('\n'), process.execPath])
    symlinkSync(path, join(bin, path.split('/').at(-1)!));
  symlinkSync('../my checkout/scripts/gleaner', join(bin, 'gleaner'));

  async function run(args: string[], env = {}) {
    const child = new Child(join(bin, 'gleaner'), args, { env: { PATH: bin, ...env }, cwd: machine });
    child.stdin.end('input');
    return { pid: child.pid, ...(await child.exited) };
  }
  const program = (name: string, body: string) => stub(join(bin, name), body);
  return { root, run, edit, program, steps: () => readFileSync(log, 'utf8').trim().split('\n') };
}

test('commands that start at once set up once, and each gets its own process, arguments, stdin and stdout', async () => {
  const { run, steps } = checkout();
  for (const { pid, stdout } of await Promise.all([1, 2, 3].map(() => run(['crawl', 'a b', '*'])))) {
    expect(JSON.parse(stdout)).toEqual([pid, ['crawl', 'a b', '*'], 'input']);
  }
  expect(steps()).toEqual(['install', 'build', 'apt']);
  expect((await run(['crawl'])).stderr).toBe('');
});

test('a changed source is built again, and a changed lockfile or patch is installed again', async () => {
  const { root, run, edit, steps } = checkout();
  await run(['extract']);
  edit('console.log("new")');
  expect((await run(['extract'])).stdout).toBe('new\n');
  writeFileSync(join(root, 'pnpm-lock.yaml'), 'changed');
  await run(['extract']);
  writeFileSync(join(root, 'patches/a.patch'), 'changed');
  await run(['extract']);
  expect(steps()).toEqual(['install', 'build', 'build', 'install', 'build', 'install', 'build']);
});

test('a build that fails is reported each time, and the old one is not run', async () => {
  const { root, run } = checkout();
  await run(['extract']);
  rmSync(join(root, 'apps/cli/main.js'));
  const failure = { code: 1, stdout: '', stderr: expect.stringContaining('the build failed') };
  expect([await run(['extract']), await run(['extract'])]).toMatchObject([failure, failure]);
});

test('a user without root is told what to install, and only when Redis is needed', async () => {
  const { run, steps } = checkout({ user: 1000 });
  for (const args of [[], ['extract', 'a'], ['crawl', '--help'], ['list', '--server=http://127.0.0.1']]) {
    expect((await run(args)).code).toBe(0);
  }
  expect((await run(['crawl'], { GLEANER_REDIS_URL: 'redis://127.0.0.1' })).code).toBe(0);
  expect(await run(['crawl'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/run "apt-get install .*redis-server", or set GLEANER_REDIS_URL/),
  });
  expect(steps()).not.toContain('apt');
});

test.each([
  ['is installed', 'redis-server', 'echo "Redis server v=6.0.16 sha=00000000:0"'],
  ['is all that apt has', 'apt-cache', 'echo "  Candidate: 5:6.0.16-1ubuntu1"'],
])('where Redis 6.0 %s, the user is told how to get another, and micromamba gets one', async (_, name, body) => {
  const { run, edit, program, steps } = checkout();
  edit('console.log(String(require("child_process").execFileSync("redis-server")))');
  program(name, body);
  const advice = expect.stringMatching(/6\.2 or later.*6\.0\.16.*redis\.io.*GLEANER_REDIS_URL/);
  expect(await run(['crawl'])).toMatchObject({ code: 1, stderr: advice });

  const server = '"$5/bin/redis-server"';
  const script = String.raw`#!/bin/sh\necho Redis server v=8.0.2 sha=0\n`;
  program('micromamba', `mkdir -p "$5/bin"; printf '${script}' >${server}; chmod +x ${server}`);
  expect((await run(['crawl'])).stdout).toContain('v=8.0.2');
  expect(await run(['crawl'])).toMatchObject({ stdout: expect.stringContaining('v=8.0.2'), stderr: '' });
  expect(steps()).not.toContain('apt');
});
