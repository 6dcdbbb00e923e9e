import { parseArgs } from 'node:util';
import type { Call } from './call.ts';
import { type CommandName, COMMANDS, isCommand } from './commands.ts';
import { type FlagName, FLAGS } from './flags.ts';
import { suggest } from './suggest.ts';
import { UsageError } from './usage-error.ts';

type Parsed =
  (Call & { command: CommandName }) | { kind: 'help'; command: CommandName | undefined } | { kind: 'version' };

const OPTIONS = Object.fromEntries(
  Object.entries(FLAGS).map(([name, { value, short }]) => [
    name,
    { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
  ]),
);

export function parseCall(words: string[]): Parsed {
  const { tokens, positionals } = parseArgs({ args: words, options: OPTIONS, strict: false, tokens: true });
  const options = tokens.filter((token) => token.kind === 'option');
  const has = (...names: string[]): boolean => options.some(({ name }) => names.includes(name));
  const [first, ...operands] = positionals;

  if (has('version', 'v', 'V') && first === undefined) return { kind: 'version' };
  if (first === 'help' || has('help', 'h') || words.length === 0) {
    const topic = first === 'help' ? operands[0] : first;
    return { kind: 'help', command: topic === undefined ? undefined : commandNamed(topic) };
  }
  if (first === undefined) {
    throw new UsageError(`A command is missing.${suggest(options[0]?.name ?? '', ['help', 'version'], '--')}`);
  }

  const command = commandNamed(first);
  const flags: Record<string, unknown> = {};
  for (const option of options) {
    const name = flagNamed(option, command);
    const value = valueOf(name, option);
    flags[name] = FLAGS[name].many ? combine(flags[name], value) : value;
  }
  // The crawl that is read again has URLs.
  if (!('from' in flags)) checkOperands(command, operands);
  return { kind: 'run', command, operands, flags };
}

function commandNamed(name: string): CommandName {
  if (isCommand(name)) return name;
  if (/^https?:|^localhost\b|\.\w{2}/i.test(name)) {
    throw new UsageError(
      'A command must come before the URL. Did you mean "gleaner crawl URL" or "gleaner scrape URL"?',
    );
  }
  throw new UsageError(`There is no command "${name}".${suggest(name, Object.keys(COMMANDS))}`);
}

interface Option {
  name: string;
  rawName: string;
  value: string | undefined;
  inlineValue: boolean | undefined;
}

function flagNamed({ name, rawName }: Option, command: CommandName): FlagName {
  const { flags } = COMMANDS[command];
  const flag = flags.find((known) => known === name);
  if (flag) return flag;
  const takers = Object.entries(COMMANDS).filter(([, other]) => other.flags.includes(name as FlagName));
  const hint = takers.length
    ? ` It belongs to ${takers.map(([taker]) => taker).join(', ')}.`
    : suggest(name, [...flags, 'help'], '--');
  throw new UsageError(`${command} has no flag ${rawName}.${hint}`);
}

function valueOf(name: FlagName, { value, inlineValue }: Option): unknown {
  const flag = FLAGS[name];
  if (!flag.value) {
    if (value !== undefined) throw new UsageError(`--${name} takes no value.`);
    return true;
  }
  if (!value || (!inlineValue && value.startsWith('--')))
    throw new UsageError(`--${name} needs a value: ${flag.value}.`);
  try {
    return flag.read ? flag.read(value) : value;
  } catch (error) {
    throw new UsageError(`--${name} ${(error as Error).message}.`);
  }
}

function combine(earlier: unknown, value: unknown): unknown {
  if (earlier === undefined) return value;
  return Array.isArray(earlier) ? earlier.concat(value) : { ...(earlier as object), ...(value as object) };
}

function checkOperands(command: CommandName, given: string[]): void {
  const { operands } = COMMANDS[command];
  const most = operands.includes('…') ? Infinity : operands.split(' ').filter(Boolean).length;
  if (given.length > most) throw new UsageError(`${command} does not expect "${given[most]}".`);
  if (given.length === 0 && /^\w/.test(operands)) throw new UsageError(`Usage: gleaner ${command} ${operands}`);
}
