// A form is found by its shape. These words, mostly from the names that programmers give, only break ties.

export const LOG_IN_NAME = /log[\W_]?(?:in|on)|sign[\W_]?(?:in|on)|auth(?!or\b)|session|j_security_check/i;
export const USER_NAME =
  /user|login|logon|account|identi|^(?:u|log|uid|usr|name)$|benutzer|usuario|utilisateur|utente|gebruiker/i;
export const MAIL = /e-?mail|phone|mobile/i;
export const SEARCH = /search|query|keyword|suche|recherche|buscar|^(?:q|s)$/i;
export const NEWSLETTER = /subscri|newsletter|mailchimp|abonn|suscri/i;
/** Buttons beside the one that logs in. */
export const ASIDE =
  /cancel|forgot|lost|reset|recover|\bback\b|\bshow\b|reveal|passkey|\bsso\b|\b(?:with|via|using) (?!password)|abbrechen|vergessen|annul|oubli|olvid|отмен|забыл|キャンセル|取消|취소/i;
export const CAPTCHA = /captcha|turnstile/i;
export const SECOND_FACTOR =
  /one-time-code|(?:^|[\W_])[th]?otp|2fa|mfa|two[\W_]?factor|oathtoken|(?:verification|auth|sms)[\W_]?code/i;
/** A hidden field of such a name that comes empty is one that a script fills. */
export const COMPUTED = /token|csrf|xsrf|nonce|hash|md5|sha\d|challenge|response|proof|signature|digest|crypt|^js|js$/i;
export const LOGIN_SCRIPT = /(?:md5|sha\d+|crypt|rsa|log[_-]?in|sign[_-]?in|auth)[^/]*$/i;
/** What one site's page hands on to another's in a single sign-on. */
export const HANDED_ON = /^(?:SAMLRe(?:quest|sponse)|id_token|wresult|code|ticket)$/;

export const REFUSAL = new RegExp(
  [
    'incorrect|invalid|wrong|failed|unsuccessful|not (?:valid|correct|recogni[sz]ed)|(?:not|n.t) match|denied|locked|too many|bad credentials',
    'falsch|ungültig|fehlgeschlagen|gesperrt|échou|erron|inválid|errat[ao]|non valid|onjuist|ongeldig|nieprawidłow|błędn|felaktig|hatalı',
    'неверн|неправильн|невірн|正しくありません|違います|間違|失敗|失败|错误|錯誤|올바르지|잘못|실패',
  ].join('|'),
  'i',
);
