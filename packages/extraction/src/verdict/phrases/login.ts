import { anyOf } from './pattern.ts';
import { PIECE, READ_ON } from './paywall.ts';

const SIGN_IN = '(?:log|sign)(?:ged|ed|ging|ing)?(?: back)?[ -]?(?:in|on)\\b';
const LOG_IN = `(?:${SIGN_IN}|sign[ -]?up|register|create (?:a|an|your) (?:free )?account)`;
const PLACE = `(?:${PIECE}|area|section|site|blog|group|resource|document|profile)`;

/** A demand that says what it is for, and so holds on a page with other text. */
export const LOG_IN_TO_READ = anyOf([
  `${LOG_IN}[^.!?]{0,40} to (?:${READ_ON}|read more\\W*$|continue(?! (?:shopping|to checkout))|(?:view|see|access) (?:this|that|it)(?![ ]\\w)|(?:view|see|access|open|read) (?:this|the|\\S+ full) ${PLACE})`,
  `to ${READ_ON}[^.!?]{0,40}${LOG_IN}`,
  `${PLACE} (?:is (?:only )?(?:available|visible|accessible|restricted|limited) (?:only )?to|is (?:only )?for) (?:registered|logged.in|signed.in|authenticated|members)`,
  `${PLACE} (?:is password.protected|requires (?:a |you to )?(?:${LOG_IN}|authentication))`,
  `only (?:(?:registered|logged.in|signed.in) (?:users|members|readers)|members) (?:can|may) (?:view|see|read|access) this ${PLACE}`,
  `this ${PLACE} can only be (?:viewed|seen|read|accessed) (?:by|when|if) .{0,10}(?:registered|logged.in|signed.in)`,
  '(?:melden sie sich an|melde dich an|loggen sie sich ein|anmelden|einloggen|angemeldet sein),? um.{0,40}(?:sehen|lesen|fortzufahren|zuzugreifen)',
  '(?:connectez-vous|vous connecter|être connecté)[^.]{0,20} pour (?:continuer|lire|voir|accéder|consulter)',
  'inici[aer]+ sesión para (?:continuar|ver|leer|acceder|seguir)|(?:faça login|entre) para (?:continuar|ver|ler|acessar)',
  'accedi per (?:continuare|vedere|leggere|visualizzare)|log in om.{0,30}(?:verder|lezen|bekijken)|zaloguj się,? (?:aby|żeby) (?:kontynuować|zobaczyć|czytać|przeczytać)',
  '(?:войдите|авторизуйтесь).{0,30}чтобы (?:продолжить|просмотреть|увидеть|читать|прочитать)',
  'ログインが必要|続きを読むには.{0,12}ログイン|登[录錄入]后.{0,6}(?:查看|阅读|继续|可见)|请先登录|로그인이 필요',
]);

/** A login that buys something beside the page's text. */
export const FOR_AN_EXTRA = anyOf([
  '(?:to|for) (?:\\w+ ){0,3}(?:comments?|reply|reviews?|vote|prices?|pricing|wish ?list|cart|basket|save)\\b',
  'kommentar|commenta|comentar|preise|\\bprix|precios|коммент|コメント|评论|댓글',
]);

/** A demand that holds only on a page with nothing else to say. */
export const LOG_IN_DEMAND = anyOf([
  `(?:please|you must|you need to|you have to|you(?:'ll| will) need to) (?:first )?(?:be )?(?:${SIGN_IN}|authenticate)|you(?: are|'re) not ${SIGN_IN}|redirect(?:ing|ed) (?:you )?to (?:the )?${SIGN_IN}`,
  `(?:${SIGN_IN}|authentication|authori[sz]ation) (?:is )?required(?! (?:for|on|in|by|when|if)\\b)|you(?: are|'re) (?:signed|logged) out|session (?:has )?(?:expired|timed out)|this ${PLACE} is (?:marked )?private`,
  'bitte (?:melden? (?:sie sich|dich)|loggen? (?:sie sich|dich))|anmeldung erforderlich|nur für (?:angemeldete|registrierte)',
  '(?:veuillez|devez) vous (?:connecter|identifier)|debes? iniciar sesión|(?:precisa|necessário) (?:fazer login|estar logado)',
  'devi (?:accedere|effettuare)|moet (?:ingelogd|inloggen)|musisz (?:się zalogować|być zalogowan)|måste (?:logga in|vara inloggad)',
  '(?:необходим[оа]|требуется) (?:авториз|войти|вход)|ログインしてください|[请請]登[录錄入]|로그인 ?(?:후|해)',
]);

/** Words that any sentence on a login page is likely to have. */
export const ABOUT_ACCOUNTS = anyOf([
  `${LOG_IN}|log ?out|password|credentials|user ?name|account|authenticat|authori[sz]|permission|\\baccess|session|private|privacy|cookies|welcome back|remember me|your (?:\\w+ )?(?:id|e-?mail)\\b|need help|having trouble`,
  'meld|passw|kennwort|zugang|konto|connect|connex|identifi|mot de passe|compte|sesión|contraseña|cuenta|senha|\\bconta\\b|logad|acce[ds]|inlog|ingelogd|wachtwoord',
  'zalog|hasł|logga|lösenord|вход|войти|парол|авториз|ログイン|パスワード|登[录錄入]|密[码碼]|로그인|비밀번호',
]);

export const LOG_IN_WITH = anyOf([`(?:continue|${SIGN_IN}) (?:with|using|via) |single sign-on|\\bsso\\b`]);

export const NEW_ACCOUNT = anyOf([
  'sign[ -]?up|regist|create (?:\\w+ ){0,2}account|\\bjoin\\b|(?:reset|change|new) (?:\\w+ )?password|password (?:generator|strength)',
  'konto erstellen|inscription|créer un compte|crear (?:una )?cuenta|cadastr|rejestrac|регистрац|新規登録|会員登録|注册|註冊|회원 ?가입',
]);
