const AT_ONCE = 2;
const TURN_MS = 100;

interface Turn {
  isOver: boolean;
  end(): void;
}

/**
 * Lets only a few long replies be produced at a time. Side by side, their pieces would live long enough to reach the
 * part of the heap that is seldom collected. A turn ends by the clock, so a stalled reader or a slow store keeps none.
 */
export class Turns {
  private taken = 0;
  private readonly waiting: (() => void)[] = [];

  async *pace<Piece>(pieces: AsyncIterable<Piece>): AsyncGenerator<Piece, void> {
    let turn = await this.take();
    try {
      for await (const piece of pieces) {
        yield piece;
        if (turn.isOver) turn = await this.take();
      }
    } finally {
      turn.end();
    }
  }

  private async take(): Promise<Turn> {
    if (this.taken < AT_ONCE) this.taken++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    const turn: Turn = {
      isOver: false,
      end: () => {
        if (turn.isOver) return;
        turn.isOver = true;
        clearTimeout(timer);
        const next = this.waiting.shift();
        if (next) next();
        else this.taken--;
      },
    };
    const timer = setTimeout(() => turn.end(), TURN_MS);
    return turn;
  }
}
