import { temporaryFolder } from './temporary-folder.ts';

/** The settings of a test's fleet: a data folder and a port of its own, only loopback to fetch from, and no browser. */
export function fleetVariables(own: Record<string, string> = {}): Record<string, string> {
  return {
    GLEANER_DATA_DIR: own['GLEANER_DATA_DIR'] ?? temporaryFolder(),
    GLEANER_PORT: '0',
    GLEANER_ALLOW_PUBLIC: 'false',
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
    GLEANER_BROWSER_SLOTS: '0',
    ...own,
  };
}
