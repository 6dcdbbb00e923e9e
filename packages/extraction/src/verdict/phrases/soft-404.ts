import { anyOf, onlyOf } from './pattern.ts';

const MISSING = [
  "(?:(?:this|that|the) )?(?:requested )?(?:page|file|article|post|product|item|content|resource|document|video|user|listing) (?:(?:was |is )?not found|(?:does not|doesn't|no longer) exists?|(?:cannot|can't|could not|couldn't) be found|(?:is )?(?:not|no longer) available|(?:is )?(?:unavailable|missing|gone))",
  "not found|nothing (?:was )?found|no such page|(?:we )?(?:can't|cannot|couldn't|could not) find (?:that|this|the) page",
  '(?:die |diese )?seite (?:wurde |konnte )?(?:leider )?nicht gefunden(?: werden)?|nicht gefunden',
  "(?:cette )?page (?:introuvable|non trouvée|inexistante|n'existe pas)",
  'p[áa]gina (?:no encontrada|não encontrada|non trovata|niet gevonden)',
  'nie znaleziono strony|strona nie (?:istnieje|została znaleziona)|stránka nenalezena|sayfa bulunamadı',
  'sidan (?:hittades inte|kunde inte hittas)|siden (?:blev|ble) ikke fun[dn]et|sivua ei löy(?:dy|tynyt)',
  'страница не найдена|сторінку не знайдено|halaman tidak ditemukan|không tìm thấy trang|الصفحة غير موجودة',
  '(?:お探しの)?ページ[がは]見つかりません(?:でした)?|[页頁]面(?:不存在|未找到)|找不到(?:页面|頁面|网页|網頁)|페이지를 찾을 수 없습니다',
];
const PREAMBLE = "404|410|http|error|erreur|fehler|erro|errore|ошибка|wh?o+ps|uh.oh|ups|sorry|we're sorry|抱歉";

/** A heading that holds nothing else than these words, and one of `MISSING_WORDS`, says that the page is missing. */
export const MISSING_HEADING = onlyOf([...MISSING, PREAMBLE]);
export const MISSING_WORDS = anyOf([...MISSING, '(?:err|fehler|ошибка)\\S* 404|404 error']);

export const MISSING_SENTENCE = anyOf([
  "(?:page|article|content|product|item|url|resource) (?:that )?you(?:'re| are| were|'ve| have)? (?:looking for|requested|(?:trying|tried) to \\w+|asked for).{0,40}(?:not|n't|no longer|removed|moved|deleted|gone|missing)",
  "(?:can't|cannot|couldn't|could not|unable to) (?:seem to )?(?:find|locate) (?:(?:the|that|this) (?:requested )?page|what you)",
  "(?:this|that|the requested) (?:page|url|article|listing|product)(?: \\S+)? (?:does not exist|doesn't exist|no longer exists|(?:isn't|is not|is no longer) available(?! in| on| for| to)|(?:was not|could not be|cannot be|can't be) found|has been (?:removed|deleted))",
  'nothing was found at this location',
  'seite.{0,40}(?:nicht gefunden|existiert (?:leider )?nicht|gibt es (?:leider )?nicht)',
  "page.{0,40}(?:n'existe (?:pas|plus)|est introuvable)",
  'p[áa]gina.{0,40}(?:no existe|não existe|non esiste|bestaat niet|no se (?:ha )?encontr|não foi encontrada|non è stata trovata)',
  'страниц[аы].{0,30}(?:не существует|не найдена|удалена)|stron[ay].{0,30}nie istnieje',
  'ページ.{0,20}(?:見つかりません|存在しません|削除され)|[页頁]面.{0,8}(?:不存在|已被?删除)|페이지.{0,12}(?:찾을 수 없|존재하지 않)',
]);
