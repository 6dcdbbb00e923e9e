/** A feature's index is stored in one byte. */
const MOST_FEATURES = 256;

/** One block's features. Their order identifies them; the names are for readers, and for a check on the weights. */
export class Row {
  readonly values = new Float32Array(MOST_FEATURES);
  size = 0;

  /** Starts a group of features that describe `subject`. */
  about(_subject: string): void {}

  put(_name: string, value: number): void {
    this.values[this.size++] = value;
  }
}

/** Collects the names as well as the values. */
export class NamedRow extends Row {
  readonly names: string[] = [];
  private subject = '';

  override about(subject: string): void {
    this.subject = subject;
  }

  override put(name: string, value: number): void {
    this.names[this.size] = `${this.subject}.${name}`;
    super.put(name, value);
  }
}
