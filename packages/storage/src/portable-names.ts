/** What some file system refuses, what is invisible or reorders text, and the `~` that marks a name's hash. */
const UNSAFE = /[<>:"/\\|?*~\p{C}\p{Zl}\p{Zp}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** The text in NFC, with an underscore for each character that no name may hold. */
export function replaceUnsafe(text: string): string {
  return text.normalize('NFC').replace(UNSAFE, '_');
}

/** Windows takes `con.md` for a device, whatever the extension. */
export function avoidDevices(name: string): string {
  return name.replace(WINDOWS_DEVICE, '_$1');
}

/** The longest beginning of the text that fits in so many bytes of UTF-8. */
export function cutToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}
