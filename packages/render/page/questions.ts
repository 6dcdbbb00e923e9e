// The reader's world and the page's share only the DOM. So one asks by an event, and the other says yes by cancelling it.

export function askPage(question: string, view: Window | null = window): boolean {
  return view?.dispatchEvent(new Event(`gleaner:${question}`, { cancelable: true })) === false;
}

export function answer(question: string, isSo: () => boolean): void {
  addEventListener(`gleaner:${question}`, (event) => isSo() && event.preventDefault());
}
