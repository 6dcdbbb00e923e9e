import { GleanerError, invalidFields, readSettings, type Settings } from '@gleaner/schema';
import type { Flags } from './call.ts';

/** The environment's settings, with the flags that stand for some of them laid over. */
export function settingsOf({ host, port, 'allow-network': networks, plugin = [] }: Flags): Settings {
  const settings = readSettings(process.env);
  // Each flag passes the check of its variable.
  const read = (flag: string, variable: string, value: string): Settings => {
    try {
      return readSettings({ [variable]: value });
    } catch (error) {
      if (!(error instanceof GleanerError)) throw error;
      throw invalidFields(error.fields.map(({ message }) => ({ field: flag, message })));
    }
  };
  if (host !== undefined) settings.host = host;
  if (port !== undefined) settings.port = read('--port', 'GLEANER_PORT', String(port)).port;
  settings.plugins.push(...plugin);
  if (networks) {
    settings.allowNetworks.push(...read('--allow-network', 'GLEANER_ALLOW_NETWORKS', networks.join()).allowNetworks);
  }
  return settings;
}
