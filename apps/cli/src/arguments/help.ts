import { type CommandName, COMMANDS } from './commands.ts';
import { FLAG_GROUPS, type FlagName, FLAGS } from './flags.ts';

const COLUMN = 28;

function row(left: string, right: string): string {
  return left.length < COLUMN ? `  ${left.padEnd(COLUMN)}${right}\n` : `  ${left}\n${row('', right)}`;
}

export function generalHelp(): string {
  const commands = Object.entries(COMMANDS).map(([name, { operands, summary }]) => row(`${name} ${operands}`, summary));
  return `Gleaner crawls sites and turns their pages into clean Markdown.

Usage: gleaner COMMAND [flags]

Commands:
${commands.join('')}
Examples:
  gleaner crawl https://docs.example.com/ --out docs
  gleaner scrape https://example.com/article
  gleaner map https://example.com/ | grep /blog/ | gleaner scrape --input - --json

"gleaner COMMAND --help" lists a command's flags, and "gleaner --version" prints the version.
Exit status: 0 if the job ran to its end and a page was ok, 1 if not, 2 for a wrong call.
`;
}

export function commandHelp(name: CommandName): string {
  const { operands, summary, details, flags, filters = {} } = COMMANDS[name];
  const sections = Object.entries(FLAG_GROUPS).map(([heading, group]) => {
    const own = (Object.keys(group) as FlagName[]).filter((flag) => flags.includes(flag) && !filters[flag]);
    const rows = [...(heading === 'Filters' ? (Object.keys(filters) as FlagName[]) : []), ...own].map((flag) => {
      const { short, value, help, many } = FLAGS[flag];
      const form = `${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}${many ? ' …' : ''}`;
      return row(form, filters[flag] ?? help);
    });
    return rows.length > 0 ? `\n${heading}:\n${rows.join('')}` : '';
  });
  const usage = ['gleaner', name, operands, '[flags]'].filter(Boolean).join(' ');
  return `Usage: ${usage}\n\n${summary}.\n${details ? `${details}\n` : ''}${sections.join('')}`;
}
