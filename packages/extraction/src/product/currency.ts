/** What a page reveals of its country and language. */
export interface Locale {
  /** An ISO 3166 code in lower case, from the domain or the declared locale. */
  country: string;
  language: string;
}

const table = (text: string): Map<string, string> =>
  new Map(
    text
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split('=') as [string, string]),
  );

const SIGNS = table(`
  €=EUR euro=EUR euros=EUR £=GBP ₹=INR ₽=RUB руб=RUB р=RUB ₴=UAH грн=UAH ₩=KRW 원=KRW 円=JPY 元=CNY RMB=CNY ₺=TRY TL=TRY
  ₪=ILS ₫=VND đ=VND ฿=THB บาท=THB ₱=PHP ₦=NGN ₸=KZT ₾=GEL ৳=BDT zł=PLN Kč=CZK Ft=HUF lei=RON лв=BGN din=RSD kn=HRK Rp=IDR
  RM=MYR R=ZAR درهم=AED US$=USD C$=CAD CA$=CAD A$=AUD AU$=AUD NZ$=NZD S$=SGD HK$=HKD NT$=TWD R$=BRL MX$=MXN`);

/** Signs that several currencies share: by country, then by language, and then the usual one. */
const SHARED = new Map([
  ['$', table('ca=CAD au=AUD nz=NZD sg=SGD hk=HKD tw=TWD mx=MXN ar=ARS cl=CLP uy=UYU *=USD')],
  ['¥', table('cn=CNY zh=CNY *=JPY')],
  ['kr', table('se=SEK sv=SEK no=NOK nb=NOK nn=NOK dk=DKK da=DKK is=ISK')],
  ['Rs', table('pk=PKR lk=LKR np=NPR *=INR')],
  ['ريال', table('qa=QAR om=OMR *=SAR')],
]);

export function localeOf(url: string, tag: string): Locale {
  const [language = '', region] = tag.toLowerCase().split(/[-_]/);
  const domain = /^https?:\/\/[^/]*\.([a-z]{2})(?::\d+)?\//.exec(url)?.[1];
  return { country: domain ?? region ?? '', language };
}

/** The currency of a shown sum. The declared one stands unless the sum's sign rules it out. */
export function currencyOfUnit(unit: string | null, declared: string | null, locale: Locale): string | null {
  if (unit === null) return declared;
  const certain = SIGNS.get(unit) ?? /^[A-Z]{3}(?=\p{Sc}?$)/u.exec(unit)?.[0];
  if (certain) return certain;
  const choices = SHARED.get(unit.replace(/^[A-Z]+(?=\p{Sc})/u, ''));
  if (!choices) return declared;
  const isDollar = unit.endsWith('$') && /^(?!AED|RSD|KWD|BHD|JOD|MAD|VND)..D$|^COP$/.test(declared ?? '');
  if (declared && (isDollar || [...choices.values()].includes(declared))) return declared;
  const byLanguage = unit.endsWith('$') ? undefined : choices.get(locale.language);
  return choices.get(locale.country) ?? byLanguage ?? choices.get('*') ?? null;
}
