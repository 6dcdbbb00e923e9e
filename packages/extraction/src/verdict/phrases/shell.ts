import { anyOf, onlyOf } from './pattern.ts';

/** Every language spells JavaScript alike, so it is enough to find a word for "enable" or "need" near it. */
const DEMAND =
  'enabl|disabl|turn(?:ed)? o[nf]|soport|unterstütz|необходим|требует|aktivier|benötig|activ|nécessit|habilit|necesit|abilit|attiv|ativ|schakel|włącz|включ|有効|必要|启用|开启|啟用|활성화|etkinleştir|تفعيل';

export const DEMANDS_JAVASCRIPT = anyOf([
  `(?:${DEMAND}).{0,40}javascript`,
  `javascript.{0,40}(?:${DEMAND})`,
  // A manual may say the same of a library, so the site must speak of itself or its visitor.
  '\\b(?:you|your|this|our|site|app|page|browser)\\b.{0,40}(?:requir|need|support|without).{0,40}javascript',
  'javascript (?:is )?(?:required|needed|not available|not supported)|^requires javascript',
  '(?:scripts|scripting) (?:is |are )?(?:turned o[nf]|enabled|disabled)|(?:not support|enable) script',
]);

export const LOADING = onlyOf([
  // "Loading docks" is not waiting for anything.
  'loading(?: (?:the |your )?(?:app|application|content|data|page))?|(?:loading|fetching|initiali[sz]ing|starting)(?: \\w+){0,3}(?= ?(?:…|\\.\\.|, please))',
  'just a (?:sec|second)|hang tight|this (?:may|might) take a (?:moment|while|few \\w+)|(?:the )?\\w+ is loading|please wait(?: while(?: \\w+){1,6})?|wird geladen|lädt|chargement(?: en cours)?|cargando|carregando|caricamento|laden',
  'загрузка|読み込み中|(?:正在)?加载中?|로딩 ?중',
]);

const UNFINISHED = '(?:coming|launching) soon|under construction|(?:a )?work in progress';

export const PLACEHOLDER = onlyOf([
  `(?:(?:this|our|the) )?(?:new )?(?:page |site |website |content |more )?(?:is )?(?:${UNFINISHED})`,
  'this page (?:is )?intentionally left blank|untitled|todo|tbd|placeholder|lorem ipsum|null|undefined|redirecting|no content(?: yet)?|nothing (?:to see )?here yet',
  'im aufbau|en construction|en construcción|próximamente|em construção|в разработке|準備中|工事中|建设中',
]);

/** What stands under a placeholder. */
export const PROMISE = anyOf([
  "(?:come|check) back|stay tuned|(?:we're|we are) (?:working|building)|\\bsoon\\b|\\bbald\\b|bientôt|pronto|скоро",
]);

/** What is left of a template that no script has filled in. */
export const UNFILLED = /^(?:[^{}]{0,20}\{\{[^{}]*\}\})+[^{}]{0,8}$/;

export const COPYRIGHT = /^(?:©|\(c\)|copyright (?:©|\(c\)|\d))/i;
