// What the worker knows of the code that runs in pages. That code has the DOM's types, and the worker has Node's.

/** Runs before the page's scripts, in their world. */
export const PREPARE: string;
/** Defines `reader`, a `Reader`, in a world of its own, where the page cannot have replaced anything that it calls. */
export const READER: string;

/** What a page shows at one moment. */
export interface Look {
  /** Characters of text. */
  text: number;
  /** Changes with the text and the links. */
  digest: number;
  /** Whether a short timer or the load event is pending. */
  timers: boolean;
  /** Whether the document was seen not to change for the time that was asked. */
  isCalm: boolean;
}

/** `more` lengthens a list. A `menu` is a fold in the page's margins, of which only the links are wanted. */
export type ControlKind = 'more' | 'fold' | 'tab' | 'menu';

export type Step =
  /** `hasGrown` says that the page has got longer since it was last scrolled to its end. */
  | { kind: 'scrolled'; hasGrown: boolean }
  /** The last press led to another page, and has been undone. */
  | { kind: 'wentBack' }
  /** A control that has not been pressed. `isTitle` says that its label names a section. */
  | { kind: ControlKind; label: string; isTitle: boolean }
  | { kind: 'done' };

export interface Snapshot {
  html: string;
  /** Its text, links and meta tags, one to a line. */
  lines: string;
  /** Pages that presses led to or that menus showed, and the addresses of merged frames. */
  links: string[];
  /** The parameters by which its hash routes name a heading, as in `#/guide?id=setup`. */
  anchorParameters: string[];
  /** Whether its scripts follow changes of the address. */
  hasRouter: boolean;
}

export interface Reader {
  /** Resolves once the document has not changed for `quietMs`, or after half a second. */
  watch(quietMs: number): Promise<Look>;
  /** Whether a page of few words has a timer yet to fire, or counts down to a redirect. */
  isDelaying(): boolean;
  /** Whether scripts have added next to no text to a page that came with so much, by `textLengthOf`. */
  isAsServed(servedLength: number): boolean;
  /** Scrolls on, or else offers the next control. */
  next(mayLoadMore: boolean): Promise<Step>;
  /** Presses the control that was offered last. */
  press(): void;
  hasViewer(): boolean;
  /** The OpenAPI document that a viewer holds in memory, as JSON, or an empty string. */
  heldApi(): string;
  /** Puts an OpenAPI document in the place of its viewer. */
  showApi(document: string): void;
  read(maxLength: number): Snapshot | 'tooLarge';
  /** Has the page's router show another address, and starts afresh. */
  goTo(url: string): void;
  /** Stops the page and clears what it has stored, but for cookies; unless only unloading it can. */
  end(): 'ended' | 'running';
  forgetAddress(url: string): void;
  /** Scrolls to the top and lets the page be painted. Gives its height. */
  reveal(): number;
}
