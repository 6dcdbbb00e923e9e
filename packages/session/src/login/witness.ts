import { placeOf } from './addresses.ts';
import type { Agent } from './agent.ts';
import { LoginFailure } from './failure.ts';
import type { View } from './view.ts';

/** A page that shows whether the session lives. */
export interface Witness {
  url: string;
  /** How it looks while it does. */
  look: 'in' | 'plain';
  /** A stranger may read it too. */
  isOpen: boolean;
  /** Text that it has only then, and that the site's other pages are likely to have too. */
  mark?: string | undefined;
  /** Text that it has only for a stranger. */
  strangersMark?: string | undefined;
  /** How many requests it takes. */
  hops: number;
  /** The `placeOf` where a stranger is sent instead. */
  barredAt?: string | undefined;
}

/** The page, unless it cannot be had. */
export function tryOpen(agent: Agent, url: URL): Promise<View | undefined> {
  return agent.open(url).catch((error: unknown) => {
    if (error instanceof LoginFailure) return undefined;
    throw error;
  });
}

/** A page is a witness if it shows the member more than it shows a stranger. */
export function witnessOf(url: URL, member: View, stranger: View, username: string): Witness | undefined {
  const { look } = member;
  if ((look !== 'in' && look !== 'plain') || stranger.look === 'broken') return undefined;
  const onlyIn = (one: View, other: View) => (sign: string) => one.bytes.includes(sign) && !other.bytes.includes(sign);
  const isOpen = stranger.look === 'in' || stranger.look === 'plain';
  // The name serves on a public page in a language whose word for logging out is not known.
  const mark = [...member.logOutSigns(), ...(isOpen && !member.forms.forPassword() ? [username] : [])].find(
    onlyIn(member, stranger),
  );
  const link = isOpen ? stranger.linkToLogin() : undefined;
  const strangersMark = [link?.pathname ?? [], link?.search.match(/\w+=\w*log_?in\b/i) ?? []]
    .flat()
    .find(onlyIn(stranger, member));
  const differs = isOpen ? (look === 'in' && stranger.look === 'plain') || mark || strangersMark : true;
  if (!differs) return undefined;
  const barredAt = placeOf(stranger.url) === placeOf(member.url) ? undefined : placeOf(stranger.url);
  // Where both were sent to the same page, there is no need to go by way of the redirect.
  const [href, hops] = member.url.href === stranger.url.href ? [member.url.href, 1] : [url.href, member.hops.length];
  return { url: href, look, isOpen, mark, strangersMark, hops, barredAt };
}

/** `renewed` means that the session had lapsed, and that asking has brought it back by way of a single sign-on. */
export async function askWitness(agent: Agent, witness: Witness): Promise<'alive' | 'renewed' | 'ended' | 'unknown'> {
  const view = await tryOpen(agent, new URL(witness.url));
  if (!view || view.look === 'broken') return 'unknown';
  if (!showsSession(view, witness)) return 'ended';
  return view.hops.length > witness.hops ? 'renewed' : 'alive';
}

function showsSession({ look, bytes, url }: View, { mark, strangersMark, isOpen, ...witness }: Witness): boolean {
  if ((look !== 'in' && look !== witness.look) || placeOf(url) === witness.barredAt) return false;
  if (!isOpen) return true;
  return mark ? bytes.includes(mark) : !(strangersMark && bytes.includes(strangersMark));
}
