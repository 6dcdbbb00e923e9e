import type { Child } from '../child.ts';
import { startGleaner } from '../command.ts';

export type RoleName = 'api' | 'worker' | 'scheduler' | 'serve';

/** One long-running command of the built Gleaner, which may be killed and started again. */
export class Role {
  /** Every process that has played it. The last is the current one. */
  readonly lives: Child[] = [];

  constructor(
    readonly name: RoleName,
    private readonly env: Record<string, string>,
  ) {}

  get process(): Child {
    return this.lives.at(-1)!;
  }

  get log(): string {
    return this.lives.map(({ stderr }) => stderr).join('');
  }

  /** Another of its kind for the same fleet, not yet started. */
  twin(env: Record<string, string> = {}): Role {
    return new Role(this.name, { ...this.env, ...env });
  }

  /** Resolves once the process says that it is ready. */
  async start(): Promise<this> {
    this.lives.push(startGleaner([this.name], { env: this.env }));
    await this.process.waitForOutput(/"msg":"ready"/, 60_000);
    return this;
  }
}
