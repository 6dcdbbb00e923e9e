import { inflateRawSync } from 'node:zlib';
import { codeOf } from '@gleaner/schema';
import AdmZip from 'adm-zip';
import { Refusal } from '../reading.ts';

const MAX_PARTS = 10_000;
const STORED = 0;
/** Pictures, sound, film, fonts and embedded files, which hold no text that is read. */
const MEDIA =
  /^\w+\/(media|embeddings|fonts)\/(?!.*\.(xml|x?html?)$)|^(pictures|objectreplacements|thumbnails)\/|\.(png|jpe?g|gif|bmp|tiff?|webp|[ew]mf|mp[34]|m4[av]|wav|avi|mov|wmv|ogg|[ot]tf|woff2?|bin|pdf)$/;

/** Part names are case-insensitive (ECMA-376 part 2, 6.2.2.3), and some programs write them with backslashes. */
const normalise = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

export const isOle = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === 'd0cf11e0';

/** The parts of an Office file. What is read is counted as it inflates, since a zip's stated sizes can lie. */
export class Archive {
  private readonly parts: Map<string, AdmZip.IZipEntry>;
  private left: number;

  constructor(
    bytes: Buffer,
    private readonly maxMegabytes: number,
  ) {
    // Office wraps an encrypted file in the container of its older formats ([MS-OFFCRYPTO] 2.3.4).
    if (isOle(bytes)) {
      throw new Refusal('unreadable', 'The file is encrypted, or is a damaged file of Office 97 to 2003.');
    }
    const zip = new AdmZip(bytes, { noSort: true });
    if (zip.getEntryCount() > MAX_PARTS) throw new Refusal('too_large', `The file has more than ${MAX_PARTS} parts.`);
    this.parts = new Map(zip.getEntries().map((entry) => [normalise(entry.entryName), entry]));
    this.left = maxMegabytes * 2 ** 20;
  }

  get names(): string[] {
    return [...this.parts.keys()];
  }

  has(name: string): boolean {
    return this.parts.has(normalise(name));
  }

  /** Empty if there is no such part. */
  text(name: string): string {
    return new TextDecoder().decode(this.bytes(name));
  }

  bytes(name: string): Buffer {
    const entry = this.parts.get(normalise(name));
    if (!entry) return Buffer.alloc(0);
    if (entry.header.encrypted) throw new Refusal('unreadable', 'The file is encrypted.');
    const packed = entry.getCompressedData();
    const bytes = entry.header.method === STORED ? packed : this.inflate(packed);
    this.left -= bytes.length;
    if (this.left < 0) throw this.tooLarge();
    return bytes;
  }

  /**
   * The archive without its media, and with nothing compressed. A library that reads this inflates nothing by itself,
   * so the limit holds for it too. `edit` may change a part.
   */
  inflated(edit: (part: Buffer) => Buffer): Buffer {
    const zip = new AdmZip(undefined, { noSort: true });
    for (const [name, { entryName, isDirectory }] of this.parts) {
      if (isDirectory || MEDIA.test(name)) continue;
      zip.addFile(entryName, edit(this.bytes(name))).header.method = STORED;
    }
    return zip.toBuffer();
  }

  private inflate(packed: Buffer): Buffer {
    try {
      return inflateRawSync(packed, { maxOutputLength: this.left + 1, chunkSize: 2 ** 16 });
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? this.tooLarge() : error;
    }
  }

  private tooLarge(): Refusal {
    return new Refusal('too_large', `The file's text inflates to more than ${this.maxMegabytes} MB.`);
  }
}
