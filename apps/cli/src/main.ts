// This file and what it imports statically are all that `--help` loads. Everything else comes by `import()`.
import { COMMANDS } from './arguments/commands.ts';
import { commandHelp, generalHelp } from './arguments/help.ts';
import { parseCall } from './arguments/parse.ts';
import { reportFailure } from './failure.ts';
import { flushOutput, print } from './terminal/streams.ts';

async function main(words: string[]): Promise<number> {
  const call = parseCall(words);
  if (call.kind === 'run') return (await COMMANDS[call.command].load())(call);
  if (call.kind === 'version') await print(`${(await import('@gleaner/schema')).VERSION}\n`);
  else await print(call.command ? commandHelp(call.command) : generalHelp());
  return 0;
}

async function exitAfter(words: string[]): Promise<void> {
  const status = await main(words).catch((error: unknown) => reportFailure(error, words[0]));
  await flushOutput();
  // Idle sockets and timers of libraries must not keep a finished command waiting.
  process.exit(status);
}

void exitAfter(process.argv.slice(2));
