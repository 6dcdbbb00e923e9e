import { anyOf, onlyOf } from './pattern.ts';

/** Every language spells JavaScript alike, so it is enough to find a word for "enable" or "need" near it. */
const DEMAND =
  'enabl|disabl|requir|need|turn(?:ed)? o[nf]|without|aktivier|benötig|activ|nécessit|habilit|necesit|abilit|attiv|ativ|schakel|włącz|включ|有効|必要|启用|开启|啟用|활성화|etkinleştir|تفعيل';

export const DEMANDS_JAVASCRIPT = anyOf([`(?:${DEMAND}).{0,40}javascript`, `javascript.{0,40}(?:${DEMAND})`]);

export const LOADING = onlyOf([
  'loading(?: \\w+){0,2}|please wait|wird geladen|lädt|chargement(?: en cours)?|cargando|carregando|caricamento|laden',
  'загрузка|読み込み中|(?:正在)?加载中?|로딩 ?중',
]);

export const PLACEHOLDER = onlyOf([
  'coming soon|(?:this )?(?:page |site )?(?:is )?under construction|this page (?:is )?intentionally left blank|untitled',
  'im aufbau|en construction|en construcción|próximamente|em construção|в разработке|準備中|工事中|建设中',
]);
