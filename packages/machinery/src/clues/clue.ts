import type { Role } from '@gleaner/schema';

/**
 * What a URL suggests of its page.
 *
 * - `sure`: no site names its content so.
 * - `likely`: it is worded as a command. Any sign on the page confirms it.
 * - `weak`: an article may have the same name, so only signs of that very role confirm it.
 */
export type Strength = 'sure' | 'likely' | 'weak';

export interface Clue {
  role: Role;
  strength: Strength;
  /** The part of the URL that tells, with `*` for what varies. URLs with the same text are one pattern. */
  text: string;
  /** The page that this one would be a view or a tool of. */
  base?: string | undefined;
  /** A listing or view that comes in endless or countless variations. */
  family?: 'dates' | 'orders';
  /** The commit that the URL is fixed to. */
  commit?: string;
}
