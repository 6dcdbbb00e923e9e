import { type Child, fleetVariables, startGleaner, startRedis } from '@gleaner/testing';

export const SECRET = `whsec_${Buffer.from('a secret that signs the tests').toString('base64')}`;

export interface Fleet {
  url: string;
  env: Record<string, string>;
  processes: Child[];
  start(role: string): Promise<Child>;
  // oxlint-disable-next-line typescript/no-explicit-any
  call(path: string, body?: object, method?: string): Promise<{ status: number; json: any }>;
}

/** Built processes on one Redis, the first of them with the API. They may not fetch 127.0.0.200. */
export async function startFleet(roles = ['serve'], settings: Record<string, string> = {}): Promise<Fleet> {
  const env = fleetVariables({
    GLEANER_REDIS_URL: settings['GLEANER_REDIS_URL'] ?? (await startRedis()).url,
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/25,127.1.0.0/16',
    GLEANER_WEBHOOK_SECRET: SECRET,
    GLEANER_WORKER_THREADS: '1',
    ...settings,
  });
  const processes: Child[] = [];
  const start = async (role: string): Promise<Child> => {
    const child = startGleaner([role], { env });
    processes.push(child);
    await child.waitForOutput(/"msg":"ready"/);
    return child;
  };
  for (const role of roles) await start(role);
  const [url] = await processes[0]!.waitForOutput(/^http:\S+/);
  const call: Fleet['call'] = async (path, body, method = body ? 'POST' : 'GET') => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${settings['GLEANER_API_KEYS']}` };
    const response = await fetch(new URL(path, url), { method, headers, ...(body && { body: JSON.stringify(body) }) });
    return { status: response.status, json: response.status === 204 ? null : await response.json() };
  };
  return { url, env, processes, start, call };
}
