import type { Agent } from './agent.ts';
import { LoginFailure } from './failure.ts';
import type { Look, View } from './view.ts';

/** A page that shows whether the session lives. */
export interface Witness {
  url: string;
  /** How it looks while it does. */
  look: 'in' | 'plain';
  /** Text that it has only then, and that the site's other pages are likely to have too. */
  mark?: string | undefined;
}

/** The page, unless it cannot be had. */
export function tryOpen(agent: Agent, url: URL): Promise<View | undefined> {
  return agent.open(url).catch((error: unknown) => {
    if (error instanceof LoginFailure) return undefined;
    throw error;
  });
}

/** A page is a witness if it shows the member more than it shows a stranger. */
export function witnessOf(url: URL, member: View, stranger: View): Witness | undefined {
  const { look } = member;
  const without: Look[] = look === 'in' ? ['plain', 'out', 'missing'] : ['out', 'missing'];
  if ((look !== 'in' && look !== 'plain') || !without.includes(stranger.look)) return undefined;
  const mark = member.logOutSigns().find((sign) => member.bytes.includes(sign) && !stranger.bytes.includes(sign));
  return { url: url.href, look, mark };
}

export async function askWitness(agent: Agent, witness: Witness): Promise<'alive' | 'ended' | 'unknown'> {
  const look = (await tryOpen(agent, new URL(witness.url)))?.look ?? 'broken';
  if (look === 'broken') return 'unknown';
  return look === 'in' || look === witness.look ? 'alive' : 'ended';
}
