import { anyOf, onlyOf } from './pattern.ts';

/** What "log in" is called on a button or in a heading. */
const LOG_IN = [
  '(?:log|sign)[ -]?(?:in|on)|authenticat(?:e|ion required)',
  'anmelden|anmeldung|einloggen|kunden-?login|inloggen|aanmelden|logga in|inloggning|logg inn|innlogging|log ind|innskráning',
  "connexion|se connecter|connectez-vous|identifiez-vous|s'identifier|identification|authentification",
  'inici(?:ar|a|e|o de) sesión|acceder|acceso|ingresar|identifícate|identificarse|identificación|inicia(?:r)? (?:la )?sessió',
  'entrar|iniciar sessão|acessar|identificação|autenticação|accedi|accesso|autenticazione|autentificare|conectare',
  'zaloguj(?: się)?|logowanie|přihlášení|přihlásit(?: se)?|prihlásenie|prihlásiť(?: sa)?|prijava|prijavi(?:te)? se',
  'kirjaudu(?: sisään)?|kirjautuminen|logi sisse|sisselogimine|prisijung(?:ti|imas)|pieslēgties|ienākt|bejelentkezés|belépés',
  'giriş(?: yap|i)?|oturum aç|masuk|log masuk|mag-login|ingia|đăng nhập',
  'вход|войти|авторизация|вхід|увійти|авторизація|пријава|σύνδεση|είσοδος|შესვლა|մուտք',
  'تسجيل الدخول|دخول|ورود|התחברות|כניסה|लॉग ?इन|साइन इन|লগ ?ইন|உள்நுழை',
].join('|');
/** In scripts that put no space between words. */
const LOG_IN_UNSPACED = 'ログイン|サインイン|登[录錄入陆]|로그인|เข้าสู่ระบบ';

/** A heading that says nothing else. */
export const LOG_IN_HEADING = onlyOf([
  '(?:please |[\\w-]+ )?(?:log|sign)[ -]?(?:in|on)(?: required| page| or (?:sign up|register)| (?:to|with) [^|]{1,30})?',
  'welcome back|members only',
  LOG_IN,
  `(?:用户|会员|會員|会員)?(?:${LOG_IN_UNSPACED})`,
]);

/** A heading that says more, such as "Acme customer portal login". */
export const MENTIONS_LOG_IN = new RegExp(`(?<!\\p{L})(?:${LOG_IN})(?!\\p{L})|${LOG_IN_UNSPACED}`, 'iu');

/** A heading of help, a question or a tutorial, which has logins for its subject. */
export const ABOUT_LOGINS = anyOf([
  "[?？]|\\b(?:how|why|can'?t|cannot|unable|not|problems?|issues?|errors?|fail\\w*|help|examples?|templates?|tutorial|demo)\\b",
  'fehler|probl[eè]m|erreur|ошибк|проблем|できない|方法|无法',
]);

/** The last part of a URL's path. */
export const LOG_IN_PATH =
  /\/(?:wp-|user[_-]?|customer[_-]?)?(?:log[_-]?(?:in|on)|sign[_-]?in|anmelden|connexion|authentication|iniciar-sesion)(?:\.\w+)?\/?$/i;
