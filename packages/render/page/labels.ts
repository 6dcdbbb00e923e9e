/** A control's text, or else its label. */
export function controlLabel(control: Element): string {
  const text = (control.textContent ?? '').replace(/\s+/g, ' ').trim();
  const label = control.getAttribute('aria-label') ?? control.getAttribute('title') ?? control.getAttribute('value');
  return (text.length > 1 ? text : (label ?? text)).slice(0, 200);
}

/** "Load more", "Show all 40 replies" or "Older posts", in English and the web's other large languages. */
export function asksForMore(label: string): boolean {
  const LONGEST = 50;
  const phrases = [
    /^(?:load|show|view|see|read|display|get|fetch|reveal)\b.*\b(?:more|all|older|earlier|previous|next|rest|remaining|additional|full|hidden|details|answer|comments|replies)\b/,
    /^(?:\d+ )?(?:more|older|earlier)\b(?! (?:actions|options)\b)|^(?:expand|continue reading|keep reading)\b/,
    /^(?:mehr|weitere|ältere|alle)\b.*(?:laden|anzeigen|zeigen|lesen)$|^(?:mehr|weiterlesen|weitere \p{L}+)$/u,
    /^(?:voir|afficher|charger|lire|en voir)\b.*\b(?:plus|suite|davantage|tout|tous)\b|^plus d/,
    /^(?:ver|mostrar|cargar|carregar|leer|ler|leia|veja)\b.*\s(?:más|mais|todos?|tudo)(?:\s|$)/,
    /^(?:mostra|carica|vedi|leggi)\b.*\b(?:altr[oie]|più|tutt[oi])/,
    /^(?:meer (?:laden|tonen|weergeven)|(?:laad|toon|lees|bekijk) meer|(?:visa|ladda|vis|last|indlæs|läs) (?:fler|mer))/,
    /^(?:näytä lisää|lataa lisää|(?:pokaż|załaduj|zobacz|wczytaj) więcej|(?:načíst|zobrazit) (?:další|více)|daha fazla)/,
    /^(?:(?:muat|lihat|tampilkan) (?:lebih|lainnya)|xem thêm|(?:показать|загрузить) (?:ещ[её]|больше|все)|показати (?:ще|більше))/,
    /المزيد$|^(?:もっと|さらに|続きを)(?:見る|読む|表示|読み込む)|^(?:加载|查看|显示|載入|顯示)(?:更多|全部)|^展[开開]|^더 ?보기/,
  ];
  const words = label.toLowerCase().replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');
  return label.length <= LONGEST && phrases.some((phrase) => phrase.test(words));
}

/** Text that a page shows for a moment, or that names a button, and so is no loss once it is gone. */
export function isPassing(text: Text): boolean {
  const words = text.data.trim();
  const holder =
    'button, dialog, [role=button], [role=dialog], [role=status], [role=alert], [role=timer], [role=tooltip]';
  const isWaiting =
    words.length < 60 && /^(?:loading|fetching|please wait|lädt|chargement|cargando)|(?:…|\.\.\.)$/i.test(words);
  return isWaiting || !/[\p{L}\d]/u.test(words) || asksForMore(words) || text.parentElement!.closest(holder) !== null;
}
