import type { Login } from '@gleaner/schema';
import { type Identity, keyOf } from '../cookies/cookie.ts';
import { shown } from './addresses.ts';
import type { Agent } from './agent.ts';
import { LoginFailure } from './failure.ts';
import { type Entered, USE_COOKIES } from './steps.ts';
import { quoted, type View } from './view.ts';
import { tryOpen, type Witness, witnessOf } from './witness.ts';

export interface Evidence {
  login: Login;
  entered: Extract<Entered, { kind: 'sent' }>;
  after: Identity;
  /** Pages of the crawl, which a login may be expected to change. */
  starts: URL[];
  member: Agent;
  newStranger: () => Agent;
}

const SAYS_ERROR = /[?&](?:error|failed|login_error|login=failed|loginFailed)\b/i;

/** Throws unless the login has worked. The proof is a page that differs for a stranger; lacking one, signs must do. */
export async function verify(evidence: Evidence): Promise<Witness | undefined> {
  const { login, entered, after, starts } = evidence;
  const { form, landing, before } = entered;
  const objection = objectionOf(landing, form, login);
  if (objection?.isFinal) throw objection.failure;

  // After a refusal, the login's own pages may differ for a stranger too.
  const others = objection ? [] : [landing.hops.length > 1 ? landing.url : [], new URL(login.url)].flat();
  const { witness, startView } = await findWitness([...starts, ...others], evidence);
  // A site may greet by name a visitor whom it has turned away.
  const isSlight = witness?.isOpen && witness.look === 'plain';
  if (witness && !(objection && isSlight)) return witness;
  if (objection) throw objection.failure;
  if (landing.look === 'in' && form.look !== 'in') return undefined;

  const isBarred = startView?.look === 'out' && (startView.hops.length > 1 || startView.status >= 400);
  if (isBarred)
    throw new LoginFailure(`The form was sent, but ${shown(starts[0]!)} still asks for a login.`, 'refused');
  if (hasGained(before, after)) return undefined;
  throw new LoginFailure(`The form was sent, but ${shown(landing.url)} gave no sign of a session.`, 'refused');
}

/** What the page after the form says against the login. Unless that is final, a page that has opened outweighs it. */
function objectionOf(landing: View, form: View, login: Login): { failure: LoginFailure; isFinal: boolean } | undefined {
  const { status, look } = landing;
  if (look === 'broken') {
    const failure = new LoginFailure(`The form was sent, and ${shown(landing.url)} answered ${status}.`, 'passing');
    return { failure, isFinal: landing.hops.length === 1 };
  }
  if (look === 'in' && form.look !== 'in') return undefined;
  if (landing.forms.asksForCode() && !landing.asksForPassword)
    return {
      failure: new LoginFailure(`The site asks for a second factor. ${USE_COOKIES}`, 'refused'),
      isFinal: false,
    };

  const complaint = landing.complaintSince(form);
  const isBack = landing.asksForPassword || (landing.url.href === form.url.href && landing.forms.forName(false));
  const isError = (status >= 400 && landing.hops.length === 1) || SAYS_ERROR.test(landing.url.search);
  if (!complaint && !isBack && !isError) return undefined;
  const answer = complaint
    ? `says ${quoted(complaint, [login.username, login.password])}`
    : `${isBack ? 'shows the form again' : `answered ${status >= 400 ? status : 'with an error'}`}.`;
  const failure = new LoginFailure(`The user name or password was not accepted: the site ${answer}`, 'refused');
  return { failure, isFinal: false };
}

export async function findWitness(
  urls: URL[],
  { member, newStranger, starts, login }: Omit<Evidence, 'entered' | 'after'>,
): Promise<{ witness?: Witness; startView?: View | undefined }> {
  let startView: View | undefined;
  for (const url of new Map(urls.map((each) => [each.href, each])).values()) {
    const view = await tryOpen(member, url);
    if (url.href === starts[0]?.href) startView = view;
    if (view?.look !== 'in' && view?.look !== 'plain') continue;
    const stranger = await tryOpen(newStranger(), url);
    const witness = stranger && witnessOf(url, view, stranger, login.username);
    if (witness) return { witness };
  }
  return { startView };
}

function hasGained(before: Identity, after: Identity): boolean {
  const itemsOf = ({ cookies, storage }: Identity): string[] => [
    ...cookies.map((cookie) => `${keyOf(cookie)}=${cookie.value}`),
    ...storage.flatMap(({ local, session }) => [...local, ...session].map(String)),
  ];
  const had = new Set(itemsOf(before));
  return itemsOf(after).some((item) => !had.has(item));
}
