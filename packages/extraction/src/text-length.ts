import { decode } from './decode.ts';
import { tagSet } from './html/tags.ts';
import { tokenize } from './html/tokenize.ts';
import type { Source } from './types.ts';

const UNREAD = tagSet('title script style noscript template');

/** The length of a page's text, with each run between two tags trimmed. It builds no tree, so any nesting will do. */
export function textLengthOf(source: Source): number {
  let length = 0;
  let openUnread = 0;
  tokenize(decode(source, 'html'), {
    tags: UNREAD,
    get wantsText() {
      return openUnread === 0;
    },
    open(_name, _attributes, selfClosing) {
      if (!selfClosing) openUnread++;
    },
    close() {
      if (openUnread > 0) openUnread--;
    },
    text(text) {
      length += text.trim().length;
    },
  });
  return length;
}
