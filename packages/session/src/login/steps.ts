import type { Login } from '@gleaner/schema';
import type { Identity } from '../cookies/cookie.ts';
import type { Form } from '../forms/find.ts';
import type { Typed } from '../forms/submission.ts';
import { shown } from './addresses.ts';
import type { Agent } from './agent.ts';
import { LoginFailure, NeedsBrowser } from './failure.ts';
import type { Trust } from './trust.ts';
import { quoted, type View } from './view.ts';

/** A link to the form, the name, and the password, with one to spare. */
const MAX_PAGES = 4;
export const USE_COOKIES = 'Log in with a browser, and pass its cookies as cookieFile (--cookies).';

export type Entered =
  /** `passed` has the pages with the forms, and the hops that led to them. */
  | { kind: 'sent'; form: View; landing: View; before: Identity; passed: URL[] }
  /** The caller's cookies are logged in already. */
  | { kind: 'needless'; landing: View; passed: URL[] };

/** Goes from `login.url` to the form, and sends the password once. */
export async function enterPassword(agent: Agent, login: Login, trust: Trust): Promise<Entered> {
  let view = await agent.open(new URL(login.url));
  trust.delegate(view.hops);
  const passed: URL[] = [];
  let named: View | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    if (view.look === 'broken') throw new LoginFailure(`${shown(view.url)} answered ${view.status}.`, 'passing');
    const form = view.forms.forPassword() ?? (named ? undefined : view.forms.forName(view.isLoginPage));
    if (!form?.password && view.look === 'in') return { kind: 'needless', landing: view, passed };
    if (!form) {
      const link = named || view.status >= 400 ? undefined : view.linkToLogin();
      if (!link) break;
      view = await agent.open(link);
      continue;
    }

    passed.push(...view.hops);
    if (view.forms.hasCaptcha(form))
      throw new LoginFailure(`The form at ${shown(view.url)} has a CAPTCHA. ${USE_COOKIES}`, 'impossible');
    trust.require(view.url);
    agent.check(form, view);
    const typed = typedInto(form, login);
    if (!form.password) {
      [named, view] = [view, await agent.submit(form, typed, view)];
      continue;
    }
    const before = await agent.identity();
    return { kind: 'sent', form: view, landing: await agent.submit(form, typed, view), before, passed };
  }
  throw noForm(view, named, login);
}

function typedInto({ controls, username, password }: Form, login: Login): Typed {
  const typed: Typed = new Map();
  if (username && !(username.element.attribs['value'] && 'readonly' in username.element.attribs))
    typed.set(username, login.username);
  for (const [name, value] of Object.entries(login.fields)) {
    const named = controls.filter((control) => control.name === name);
    const control = named.find(({ element }) => element.attribs['value'] === value) ?? named[0];
    if (control) typed.set(control, value);
  }
  if (password) typed.set(password, login.password);
  return typed;
}

function noForm(view: View, named: View | undefined, { username, password }: Login): Error {
  const place = shown(view.url);
  const complaint = named && view.complaintSince(named);
  if (complaint)
    return new LoginFailure(
      `The site did not take the user name: ${quoted(complaint, [username, password])}`,
      'refused',
    );
  if (named)
    return new LoginFailure(`After the user name, ${place} asked for no password. ${USE_COOKIES}`, 'impossible');
  if (view.status === 401)
    return new LoginFailure(`${place} answered 401, and has no form. Try basicAuth (--basic-auth).`, 'impossible');
  if (view.status >= 400) return new LoginFailure(`${place} answered ${view.status}.`, 'impossible');
  const absence = `There is no login form at ${place}.`;
  return view.$('script').length > 0 ? new NeedsBrowser(absence) : new LoginFailure(absence, 'impossible');
}
