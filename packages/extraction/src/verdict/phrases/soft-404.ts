import { anyOf, onlyOf } from './pattern.ts';

const THING =
  '(?:page|file|url|link|article|story|post|product|item|content|resource|document|video|user|account|profile|listing|job(?: posting)?|position|topic|thread|event|recipe|category)';

const MISSING = [
  `(?:(?:this|that|the) )?(?:requested )?${THING} (?:(?:was |is )?not found|(?:does not|doesn't|no longer) exists?|(?:cannot|can't|could not|couldn't) be found|(?:is )?(?:not|no longer) available|(?:is )?(?:unavailable|missing|gone)|(?:has been |was )?(?:removed|deleted))`,
  "not found|nothing (?:was )?found|nothing (?:to see )?here|(?:invalid|unknown) (?:url|page)|no such (?:page|user|item|product|article)|(?:we )?(?:can't|cannot|couldn't|could not) find (?:that|this|the) page",
  '(?:die |diese )?seite (?:wurde |konnte )?(?:leider )?nicht gefunden(?: werden)?|nicht gefunden',
  "(?:cette )?page (?:introuvable|non trouvée|inexistante|n'existe pas)",
  'p[áa]gina (?:no encontrada|não encontrada|non trovata|inesistente|niet gevonden)',
  'nie znaleziono strony|strona nie (?:istnieje|została znaleziona)|stránka nenalezena|sayfa bulunamadı',
  'sidan (?:hittades inte|kunde inte hittas)|siden (?:blev|ble) ikke fun[dn]et|siden fin[dn]es ikke|sivua ei löy(?:dy|tynyt)',
  'az oldal nem található|pagina nu a fost găsită|η σελίδα δεν βρέθηκε|הדף לא נמצא|صفحه (?:پیدا|یافت) نشد|पेज नहीं मिला|ไม่พบหน้า',
  'страница не найдена|сторінку не знайдено|halaman tidak ditemukan|không tìm thấy trang|الصفحة غير موجودة',
  '(?:お探しの)?ページ[がは]見つかりません(?:でした)?|[页頁]面(?:不存在|未找到)|找不到(?:页面|頁面|网页|網頁)|페이지를 찾을 수 없습니다',
];
const PREAMBLE =
  "404(?: page)?|ops|410|http|error(?: code)?|erreur|fehler|erro|errore|ошибка|wh?o+ps|uh.oh|ups|sorry|we're sorry|抱歉";

/** A heading that holds nothing else than these words, and one of `MISSING_WORDS`, says that the page is missing. */
export const MISSING_HEADING = onlyOf([...MISSING, PREAMBLE]);
export const MISSING_WORDS = anyOf([...MISSING, '(?:err|fehler|ошибка)\\S* (?:code:? )?404|404 (?:error|page)']);

export const MISSING_SENTENCE = anyOf([
  `${THING} (?:that )?you(?:'re| are| were|'ve| have)? (?:looking for|requested|(?:trying|tried) to \\w+|asked for|wanted|were after).{0,40}(?:not|n't|no longer|removed|moved|deleted|gone|missing)`,
  `(?<!server |browser )(?:can't|cannot|couldn't|could not|unable to|(?:weren't|were not) able to|didn't) (?:seem to )?(?:find|locate) (?:(?:the|that|this) (?:requested )?page|what you|(?:that|this) ${THING}|the ${THING} you)(?!.{0,30}\\?)`,
  `(?:this|that|the requested|the specified) ${THING}(?: \\S+)? (?:does not exist|doesn't (?:seem to )?exist|no longer exists|(?:isn't|is not|is no longer) available(?! in| on| for| to)|(?:was not|wasn't|could not be|couldn't be|cannot be|can't be|is nowhere to be) found|(?:has|may have|might have) (?:been (?:removed|deleted)|gone missing|vanished)|has expired|.{0,20}never existed)`,
  "nothing was found at this location|there is currently no text in this page|there(?: is|'s| isn't) (?:no|a) (?:such )?page (?:here|at this)",
  "what(?:ever)? you(?:'re| are| were) looking for (?:doesn't|does not|isn't|is not|no longer)|^it (?:may|might) have been (?:re)?moved,? or deleted",
  '^the link (?:you followed )?(?:may|might) be broken',
  'seite.{0,40}(?:nicht (?:mehr )?(?:gefunden|finden|vorhanden)|nicht mehr verfügbar|existiert (?:leider )?nicht|gibt es (?:leider )?nicht)',
  "page.{0,40}(?:n'existe (?:pas|plus)|est introuvable|n'a pas (?:pu être|été) trouvée|n'est plus disponible)|(?:trouv\\S+ pas|pas (?:pu )?trouv\\S+|impossible de trouver) (?:la|cette) page",
  'p[áa]gina.{0,40}(?:no existe|não existe|non esiste|bestaat niet|niet (?:worden )?(?:gevonden|vinden)|no se (?:ha )?encontr|não foi encontrada|non è stata trovata)',
  '\\b(?:no|não|non) .{0,25}(?:encontr|trov)\\S+ (?:l?a|esta|essa|questa) p[áa]gina|sidan.{0,30}(?:finns inte|inte hittas)',
  'страниц[аы].{0,30}(?:не существует|не найдена|удалена)|stron[ay].{0,30}nie istnieje',
  'ページ.{0,20}(?:見つかりません|存在しません|削除され)|[页頁]面.{0,8}(?:不存在|已被?删除)|페이지.{0,12}(?:찾을 수 없|존재하지 않)',
]);

/** Beside a bare "404", these show that it is the error. */
export const APOLOGY = anyOf([
  '\\b(?:wh?o+ps|uh.oh|oh no|ups|sorry|error|lost|wrong|nothing|missing|broken|dead end|(?:go|back|return|take me)\\b.{0,15}home(?: ?page)?)\\b',
  "startseite|l'accueil|al inicio|на главную|首页|トップ(?:ページ)?[へに]",
]);

/** A missing page speaks to its visitor, where an article on the subject speaks of servers. */
export const ADVICE = anyOf(['\\b(?:you|we|our|please|try|sie|wir|vous|nous|usted|puedes)\\b']);
