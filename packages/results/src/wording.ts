/** `1,169`, or with a noun `1,169 pages`. By hand, since the first use of Intl takes 20 ms. */
export function count(number: number, noun?: string): string {
  const digits = String(number).replace(/\B(?=(\d{3})+$)/g, ',');
  return noun ? `${digits} ${noun}${number === 1 ? '' : 's'}` : digits;
}

export function elapsed(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${ms < 9950 ? (ms / 1000).toFixed(1) : seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `12 ok, 3 http_error`, with the largest first. */
export function tallied(counts: Partial<Record<string, number>>): string {
  return Object.entries(counts)
    .map(([name, number = 0]) => ({ name, number }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => Number(b.name === 'ok') - Number(a.name === 'ok') || b.number - a.number)
    .map(({ name, number }) => `${count(number)} ${name}`)
    .join(', ');
}

export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;
