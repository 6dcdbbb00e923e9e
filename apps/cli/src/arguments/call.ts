import type { FlagName } from './flags.ts';

/** The flags that were given, as their readers gave them. Those that commands read themselves have a type. */
export type Flags = Partial<
  Record<FlagName, unknown> &
    Record<
      | 'out'
      | 'format'
      | 'input'
      | 'url-field'
      | 'encoding'
      | 'sheet'
      | 'webhook'
      | 'proxy'
      | 'login'
      | 'cookies'
      | 'output-field'
      | 'url'
      | 'host'
      | 'server'
      | 'api-key',
      string
    > &
    Record<'json' | 'quiet' | 'preview' | 'prune', true> & {
      port: number;
      'allow-network': string[];
      'login-origin': string[];
      plugin: string[];
    }
>;

/** A command as it was typed. */
export interface Call {
  kind: 'run';
  command: string;
  operands: string[];
  flags: Flags;
}
