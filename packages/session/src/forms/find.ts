import { MENTIONS_LOG_IN, NEW_ACCOUNT } from '@gleaner/extraction/logins';
import type { CheerioAPI } from 'cheerio/slim';
import type { Element } from 'domhandler';
import { type Control, controlsOf, isNamed, isUnseen, labelOf, lineageOf } from './controls.ts';
import { ASIDE, CAPTCHA, HANDED_ON, LOG_IN_NAME, MAIL, NEWSLETTER, SEARCH, SECOND_FACTOR, USER_NAME } from './words.ts';

export interface Form {
  /** Without one, only a script can send it. */
  element: Element | undefined;
  /** All that it sends. */
  controls: Control[];
  username?: Control | undefined;
  password?: Control | undefined;
  button?: Control | undefined;
}

/** A name, a realm and a code. A form that opens an account asks for more. */
const MOST_TEXT_FIELDS = 3;
const MOST_PASSWORDS_TRIED = 20;

const isShown = (kind: Control['kind']) => (control: Control) => control.kind === kind && !control.isConcealed;
const isButton = ({ kind }: Control): boolean => kind === 'submit' || kind === 'button';
const isEntry = (control: Control): boolean =>
  isShown('text')(control) && !isNamed(control, SEARCH) && !isNamed(control, CAPTCHA);

function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, score: scoreOf(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}

/** The forms of one page that have a part in logging in. */
export class Forms {
  private readonly controls: Control[];

  constructor(private readonly $: CheerioAPI) {
    this.controls = controlsOf($);
  }

  /** The likeliest form that asks for an existing account's password. */
  forPassword(): Form | undefined {
    const passwords = this.controls.filter(isShown('password')).slice(0, MOST_PASSWORDS_TRIED);
    const forms = passwords.flatMap((password) => this.around(password) ?? []);
    return best(forms, (form) => this.likelihood(form));
  }

  /** A form that asks for the name alone, as the first of two steps. On a `loginPage` it need not say what it is for. */
  forName(isLoginPage: boolean): Form | undefined {
    const forms = this.owners().flatMap((element): Form[] => {
      const controls = this.ownedBy(element);
      const [username, ...more] = controls.filter(isEntry);
      if (!username || more.length > 0 || controls.some(isShown('password'))) return [];
      const form = { element, controls, username, button: this.buttonAfter(username, controls) };
      const words = this.wordsOf(form);
      if (NEWSLETTER.test(words) || SEARCH.test(words) || this.opensAccount(form)) return [];
      if (isNamed(username, SECOND_FACTOR) || /forgot|reset|recover|lost/i.test(words)) return [];
      const isSaid = this.saysLogIn(form) || isNamed(username, USER_NAME);
      return isSaid || (isLoginPage && element?.attribs['method']?.toLowerCase() !== 'get') ? [form] : [];
    });
    return best(forms, (form) => this.likelihood(form));
  }

  /** A form with nothing to fill in, which the page sends by itself to go on to another host. */
  handingOn(): Form | undefined {
    const script = this.$('script').text() + (this.$('body').attr('onload') ?? '');
    const owners = this.owners().filter((element) => element !== undefined);
    const sendsItself = owners.length === 1 && script.includes('.submit(') && this.$('a[href]').length <= 2;
    for (const element of owners) {
      const controls = this.ownedBy(element);
      const isBare = controls.every((control) => control.kind === 'hidden' || isButton(control));
      if (isBare && (sendsItself || controls.some(({ name }) => HANDED_ON.test(name)))) return { element, controls };
    }
    return undefined;
  }

  asksForCode(): boolean {
    const fields = this.controls.filter((control) => isShown('text')(control) || isShown('password')(control));
    const isCode = (field: Control): boolean =>
      isNamed(field, SECOND_FACTOR) || /^(?:code|token|pin)$/i.test(field.name);
    return fields.length <= 2 && fields.some(isCode);
  }

  hasCaptcha({ element, controls }: Form): boolean {
    const widgets = '.g-recaptcha, .h-captcha, .cf-turnstile';
    const hasWidget = element !== undefined && this.$(element).find(widgets).length > 0;
    return hasWidget || controls.some((control) => isShown('text')(control) && isNamed(control, CAPTCHA));
  }

  private owners(): (Element | undefined)[] {
    return [...new Set(this.controls.map(({ owner }) => owner))];
  }

  private ownedBy(element: Element | undefined): Control[] {
    return this.controls.filter(({ owner }) => owner === element);
  }

  private around(password: Control): Form | undefined {
    const controls = this.ownedBy(password.owner);
    const near = boxAround(password, controls);
    const entries = near.filter(isEntry);
    if (near.filter(isShown('password')).length > 1 || entries.length > MOST_TEXT_FIELDS) return undefined;
    const username = best(entries, (entry) => fitAsName(entry, password));
    const form = { element: password.owner, controls, username, password, button: this.buttonAfter(password, near) };
    return this.opensAccount(form) ? undefined : form;
  }

  private buttonAfter(field: Control, controls: Control[]): Control | undefined {
    const buttons = controls.filter((control) => isButton(control) && !control.isConcealed);
    const scoreOf = (button: Control): number => {
      const words = `${labelOf(this.$, button)} ${button.name} ${button.element.attribs['value'] ?? ''}`;
      const saysLogIn = MENTIONS_LOG_IN.test(words) || isNamed(button, LOG_IN_NAME);
      const isAside = ASIDE.test(words) || isNamed(button, SEARCH) || (NEW_ACCOUNT.test(words) && !saysLogIn);
      return (
        3 * Number(saysLogIn) +
        2 * Number(button.kind === 'submit') +
        Number(button.at > field.at) -
        6 * Number(isAside)
      );
    };
    return best(buttons, scoreOf);
  }

  private wordsOf({ element, button }: Form): string {
    const attributes = ['action', 'id', 'name', 'class'].map((key) => element?.attribs[key]?.split('?')[0] ?? '');
    return [...attributes, button ? labelOf(this.$, button) : ''].join(' ');
  }

  private saysLogIn(form: Form): boolean {
    const words = this.wordsOf(form);
    return MENTIONS_LOG_IN.test(words) || LOG_IN_NAME.test(words);
  }

  private opensAccount(form: Form): boolean {
    const label = form.button ? labelOf(this.$, form.button) : '';
    if (MENTIONS_LOG_IN.test(label)) return false;
    const isNew = form.password?.element.attribs['autocomplete'] === 'new-password';
    return NEW_ACCOUNT.test(label) || ((isNew || NEW_ACCOUNT.test(this.wordsOf(form))) && !this.saysLogIn(form));
  }

  private likelihood(form: Form): number {
    const autocomplete = form.password?.element.attribs['autocomplete'];
    const signs: [boolean, number][] = [
      [this.saysLogIn(form), 3],
      [autocomplete === 'current-password', 3],
      [autocomplete === 'new-password', -3],
      [form.username !== undefined, 2],
      [isFolded(form), -2],
    ];
    return signs.reduce(
      (sum, [holds, weight]) => sum + (holds ? weight : 0),
      -form.controls.filter(isEntry).length / 2,
    );
  }
}

/** It is in a dialog or a menu that is closed. */
export const isFolded = ({ element }: Form): boolean => element !== undefined && lineageOf(element).some(isUnseen);

/** Some sites put one `form` around the whole page, and some have none. The closest box with a name and a button serves. */
function boxAround(password: Control, controls: Control[]): Control[] {
  const lineages = controls.map(({ element }) => new Set(lineageOf(element)));
  for (const box of lineageOf(password.element)) {
    const inside = controls.filter((_, index) => lineages[index]!.has(box));
    const hasButton = inside.some(({ kind }) => kind === 'submit' || (kind === 'button' && !password.owner));
    if (hasButton && inside.some(isEntry)) return inside;
  }
  return controls;
}

function fitAsName(entry: Control, password: Control): number {
  const { autocomplete = '', type } = entry.element.attribs;
  if (autocomplete.includes('username')) return 10;
  const byName = isNamed(entry, USER_NAME) ? 3 : type === 'email' || isNamed(entry, MAIL) ? 2 : 0;
  return byName + (entry.at < password.at ? 1 + 1 / (password.at - entry.at) : 0);
}
