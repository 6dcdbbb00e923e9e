import { anyOf, onlyOf } from './pattern.ts';

const PIECE = '(?:article|story|content|post|page|report|video|thread|topic|forum|discussion)';
const READ_ON = `(?:(?:continue|keep|finish) reading|read on|(?:read|view|see|access|unlock) (?:the (?:full|rest|whole|entire|complete)|this (?:\\w+ )?${PIECE}))`;
const PAY = '(?:subscribe|subscription|become a (?:\\w+ )?(?:member|subscriber)|upgrade|purchase|buy|free trial)';
const LOG_IN = '(?:(?:log|sign)(?:ged|ed)?[ -]?(?:in|up)|register|create (?:a free|an|your) account)';

export const PAY_TO_READ = anyOf([
  `${PAY}[^.!?]{0,40} to (?:${READ_ON}|continue(?![ ,]\\w))`,
  `(?:to ${READ_ON}|(?:continue|keep) reading (?:with|by|this))[^.!?]{0,50}(?:${PAY}|subscribing)`,
  `${PIECE} is (?:only |exclusively )?(?:available |reserved |exclusive )?(?:only |exclusively )?(?:for|to) (?:our )?(?:(?:\\w+ )?subscribers|(?:paid|paying|premium) members)`,
  `(?:subscribers?|members?)[ -]only (?:article|story|post)|subscription (?:is )?required|unlock this ${PIECE}`,
  '(?:reached|hit) (?:your|the) (?:\\w+ ){0,2}(?:article|story) limit|(?:reached|hit) (?:your|the) (?:\\w+ )?limit of (?:\\w+ )?free|(?:read|used) all (?:of )?your free|(?:no|0|out of) free (?:articles|stories)',
  '(?:nur|exklusiv) für abonnent|weiterlesen mit|(?:abonnieren|abo\\b).{0,40}weiter(?:zu)?lesen|weiter(?:zu)?lesen.{0,40}(?:abonnieren|abo\\b)',
  'réservée?s? (?:aux|à nos) abonnés|abonnez-vous pour (?:lire|continuer)|pour lire la suite.{0,30}abonn',
  '(?:exclusivo|solo|sólo) para (?:suscriptores|assinantes)|suscr[ií]b[ea]\\w+ para (?:seguir|continuar) leyendo|assine para (?:continuar|ler)',
  'riservat[oa] agli abbonati|abbonati per (?:continuare|leggere)|(?:alleen|exclusief) voor abonnees',
  'tylko dla (?:prenumeratorów|subskrybentów)|(?:endast |bara )?för prenumeranter|только (?:для )?подписчик|оформите подписку, чтобы',
  '有料会員(?:限定|記事|になると)|有料記事です|订阅后.{0,6}阅读|付费(?:阅读|内容)|訂閱.{0,6}閱讀|유료 ?(?:회원|구독자) ?전용',
]);

export const LOG_IN_TO_READ = anyOf([
  `${LOG_IN}[^.!?]{0,40} to (?:${READ_ON}|continue(?! (?:shopping|to checkout))|(?:view|see|access) (?:this|that|it)(?![ ]\\w))`,
  `to ${READ_ON}[^.!?]{0,40}${LOG_IN}`,
  `${PIECE} (?:is (?:only )?(?:available|visible|restricted) (?:only )?to|is (?:only )?for) (?:registered|logged.in|signed.in|members)`,
  `${PIECE} (?:is password.protected|requires (?:a |you to )?(?:${LOG_IN}|authentication))`,
  '(?:melden sie sich an|melde dich an|loggen sie sich ein|anmelden|einloggen|angemeldet sein),? um.{0,40}(?:sehen|lesen|fortzufahren|zuzugreifen)',
  '(?:connectez-vous|vous connecter|être connecté)[^.]{0,20} pour (?:continuer|lire|voir|accéder|consulter)',
  'inici[aer]+ sesión para (?:continuar|ver|leer|acceder|seguir)|(?:faça login|entre) para (?:continuar|ver|ler|acessar)',
  'accedi per (?:continuare|vedere|leggere|visualizzare)|log in om.{0,30}(?:verder|lezen|bekijken)|zaloguj się,? (?:aby|żeby) (?:kontynuować|zobaczyć|czytać|przeczytać)',
  '(?:войдите|авторизуйтесь).{0,30}чтобы (?:продолжить|просмотреть|увидеть|читать|прочитать)',
  'ログインが必要|続きを読むには.{0,12}ログイン|登[录錄入]后.{0,6}(?:查看|阅读|继续|可见)|请先登录|로그인이 필요',
]);

export const LOG_IN_HEADING = onlyOf([
  '(?:please |member |members |user |customer |account |staff |admin )?(?:log|sign)[ -]?(?:in|on)(?: required| page| or (?:sign up|register)| (?:to|with) [^|]{1,30})?',
  'authentication required|welcome back|members only',
  'anmelden|anmeldung|einloggen|connexion|se connecter|identifiez-vous|inici(?:ar|a|o de) sesión|entrar|accedi|inloggen',
  'zaloguj się|logowanie|logga in|giriş yap|вход|войти|авторизация|ログイン|(?:用户)?登[录錄入]|로그인|تسجيل الدخول',
]);
