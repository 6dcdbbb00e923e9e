import { anyOf } from './pattern.ts';

export const PIECE =
  '(?:article|story|content|post|page|report|video|thread|topic|forum|discussion|issue|lesson|chapter|episode|paper|piece)';
export const READ_ON = `(?:(?:continue|keep|finish) reading(?! (?:more|stories|articles|our))|read on\\b|(?:read|view|see|access|unlock) (?:the (?:full|rest|remainder|whole|entire|complete)|this (?:\\w+ )?${PIECE}))`;
const PAY =
  '(?:subscribe|subscription|membership|become an? (?:\\w+ )?(?:member|subscriber|patron|supporter)|upgrade|purchase|buy|free trial)';
const PAYERS =
  '(?:(?:\\w+ ){0,2}subscribers|(?:\\w+ )?(?:paid|paying|premium|pro|plus|gold|silver)(?: \\w+){0,2} (?:members|users|readers|customers|supporters)|patrons)';

export const PAY_TO_READ = anyOf([
  `${PAY}[^.!?]{0,40} to (?:${READ_ON}|continue(?![ ,]\\w)|(?:read|unlock|(?:gain|get) access)\\W*$)`,
  `(?:to ${READ_ON}|^to continue,|get the (?:full|whole) ${PIECE} with|(?:continue|keep) reading (?:with|by|this|your))[^.!?]{0,50}(?:${PAY}|subscribing)`,
  `(?:this|full) (?:\\w+ )?${PIECE} is (?:(?:only|exclusively|available|accessible|reserved|restricted|exclusive) ){0,3}(?:(?:for|to) (?:our )?${PAYERS}|(?:with|on|in) (?:an?|the|our) (?:\\w+ )?(?:subscription|membership|plan))`,
  `(?:subscribers?|members?)[ -]only (?:article|story|post)\\b|subscription (?:is )?required|unlock this ${PIECE}|(?:this is|reading) an? (?:premium|subscriber.(?:only|exclusive)) ${PIECE}`,
  `(?:read|unlock|access) (?:this|the rest)\\b[^.!?]{0,30} with (?:an?|our|your) (?:\\w+ ){0,2}(?:subscription|membership)`,
  'full text is (?:only )?available (?:only )?to subscribers|^(?:for )?subscribers only\\W*$',
  `preview of subscription content|(?:(?:get|buy|purchase) (?:full )?access to|purchase|buy|rent) this (?:article|paper|chapter)|purchase options for this|you do not (?:currently )?have access to this article|this ${PIECE} requires an? (?:\\w+ )?(?:subscription|membership)`,
  '(?:reached|hit) (?:your|the) (?:\\w+ ){0,2}(?:article|story|reading|monthly|free) limit|(?:reached|hit) (?:your|the) (?:\\w+ )?(?:limit|number) of (?:\\w+ )?(?:free|complimentary)',
  '(?:read|used)(?: up)? (?:all (?:of )?your|your last|your \\d+) (?:\\w+ )?(?:free|complimentary)|\\b(?:no|no more|0|out of) (?:free|complimentary) (?:articles|stories)|free (?:articles|stories) have run out|end of (?:your|the|this) free preview',
  "il vous reste [\\d.,]+ ?% (?:de (?:cet |l')article )?à (?:lire|découvrir)",
  '(?:nur|exklusiv) für abonnent|(?:artikel|beitrag|inhalt).{0,20} nur mit .{0,20}abo|weiterlesen mit|artikel.{0,20} zu lesen.{0,30}\\babo|(?:abonnieren|abo\\b).{0,40}weiter(?:zu)?lesen|weiter(?:zu)?lesen.{0,40}(?:abonnieren|abo\\b)',
  'réservée?s? (?:aux|à nos) abonnés|abonnez-vous pour (?:lire|continuer)|pour lire la suite.{0,30}abonn',
  '(?:exclusivo|solo|sólo) para (?:suscriptores|assinantes)|suscr[ií]b[ea]\\w+ para (?:seguir|continuar) leyendo|assine para (?:continuar|ler)',
  'riservat[oa] agli abbonati|abbonati per (?:continuare|leggere)|(?:alleen|exclusief) voor abonnees',
  'tylko dla (?:prenumeratorów|subskrybentów)|(?:endast |bara )?för prenumeranter|только (?:для )?подписчик|оформите подписку, чтобы',
  '有料会員(?:限定|記事|になると)|有料記事です|订阅后.{0,6}阅读|付费(?:阅读|内容)|訂閱.{0,6}閱讀|유료 ?(?:회원|구독자) ?전용',
]);

/** An invitation to read on. It is a gate if an offer comes with it. */
export const INVITATION = anyOf([
  `${READ_ON}|want to read more|weiter(?:zu)?lesen|lesen sie weiter|lire la suite|(?:poursuivre|continuer) (?:votre|la) lecture`,
  '(?:sigue|seguir|continúa|continuar) leyendo|continu(?:e|ar) (?:lendo|a ler)|continua(?:re)? a leggere|verder (?:te )?lezen|lees verder',
  'läs(?:a)? vidare|læs(?:e)? videre|les(?:e)? (?:videre|hele)|jatka lukemista|czyta[jć] dalej|продолжить чтение|читать дальше|続きを読む|继续阅读|繼續閱讀',
]);

export const OFFER = anyOf(['subscri|abonn|\\babo\\b|suscr|assin|abbona|prenumer|подпис|購読|订阅|訂閱|구독']);

export const PRICE = /[$€£¥₹] ?\d|\d ?(?:[$€£円元원₽]|kr\b|zł|euro)/i;

/** What tells an offer for money from a newsletter's. */
export const PAID_OFFER = anyOf([
  `(?:${PRICE.source}).{0,20}(?:month|week|/ ?(?:mo|yr|year)|monat|woche|mois|semaine|\\bm[eê]se?\\b|maand|månad|месяц|月)`,
  'unlimited|unbegrenzt|illimité|ilimitad|illimitat|onbeperkt|premium|subscription|subscriber|abonn(?:ent|ee|ement|é)|prenumerant|suscriptor|assinante',
]);

export const ALREADY_PAYING = anyOf([
  'already (?:an? (?:\\w+ )?subscriber|subscribed|have a subscription)\\?|(?:bereits|schon) (?:ein )?(?:\\w+-)?abo(?:nnent(?:in)?)?\\?|déjà abonné',
  'ya (?:eres|es) suscriptor|já é assinante|già abbonato|al abonnee|redan prenumerant|allerede abonnent|уже (?:есть подписка|подписаны)',
]);
