import { anyOf } from './pattern.ts';

const COOKIES =
  'cookie|evästei|kakor|informasjonskaps|ciastecz|çerez|sütik|куки|クッキー|쿠키|ملفات تعريف الارتباط|คุกกี้';
const USE =
  '\\bus(?:es?|ing)\\b|\\bsets?\\b|\\bwe store|\\bstored|\\bplace|accept|consent|agree|allow|verwend|nutz|einsatz|setz|utili[sz]|\\busa|\\buso\\b|gebruik|använd|bru[gk]|käyt|używa|korzyst|použív|haszná|folos|kullan|gunakan|sử dụng|использ|використ|изпол|χρησιμοπ|使用|利用|사용|ستخدم|ใช้';

/** The site tells its visitor that it uses cookies or personal data. */
export const STATES_USE = anyOf([
  `(?:${USE}).{0,80}(?:${COOKIES})`,
  `(?:${COOKIES}).{0,60}(?:${USE})`,
  '(?:store|access)[^.]{0,40}information on (?:a|your) device|(?:we|partners)[^.]{0,60}process[^.]{0,30}personal (?:data|information)',
  '(?:need|ask for|require)s? your consent|(?:ihre|deine)r? (?:einwilligung|zustimmung)|werbung und tracking',
  'votre consentement|[ts]u consentimiento|tuo consenso|seu consentimento|(?:uw|je|jouw) toestemming',
]);

/** Words that mark a paragraph as part of such a notice. */
export const NAMES_CONSENT = anyOf([
  COOKIES,
  'consent|personali[sz]ed (?:ads|advertising|content)|personal (?:data|information)|legitimate interest|privacy (?:policy|settings|notice)',
  'einwillig|zustimm|widerruf|personenbezogen|datenschutz|consenso|données personnelles|datos personales|toestemming|samtyck|samtykk|zgod[ay]|souhlas|согласи|同意|동의',
]);

/** Words of the short lines that list its purposes and choices. */
export const NAMES_PURPOSE = anyOf([
  'privac|personali[sz]|partner|advertis|\\bads\\b|tracking|\\bdata\\b|accept|reject|withdraw|preferences|settings|choices?\\b|vendors',
  'daten|werbung|données|publici|partenaires|datos|socios|\\bdati\\b|dados|gegevens|данны',
]);

/** What a button that gives or refuses consent says. */
export const ANSWERS = anyOf([
  "^(?:ok|okay|yes)\\b|got it|underst(?:oo|an)d|a[ck][cz]?ept|\\bagree|\\ballow|\\bconsent\\b|reject|decline|refuse|deny|i'm happy|that's fine",
  'stimme zu|zustimmen|annehmen|ablehnen|verstanden|rechazar|accett|rifiuta|aceit|concordo|akkoord|akcept|godkänn|godta|hyväksy|zgadzam',
  'souhlasím|přijmout|elfogad|kabul|принять|принимаю|согласен|прийняти|αποδοχή|同意|接受|동의|موافق|قبول|ยอมรับ|đồng ý|setuju',
]);

/** A heading of a page that asks before it lets its visitor in. */
export const ASKS_FIRST = anyOf([
  'before you (?:continue|go on|read|proceed)|your privacy|privacy (?:choices|gate|settings)|\\bconsent\\b|cookie ?wall',
  'bevor (?:sie|du)|zustimm|einwilligung|avant (?:de continuer|d.accéder)|vie privée|antes de (?:continuar|ir)|prima di continuare|voordat je',
]);

/** A heading of a page whose content is the site's rules. */
export const POLICY = anyOf([
  '(?:cookies?|privacy) (?:policy|statement)|(?:about|use of|how we use|what are) cookies|^cookies$',
  'datenschutzerklärung|richtlinie|politique|pol[ií]tica|informativa|beleid|polityka|политика|ポリシー|政策',
]);
