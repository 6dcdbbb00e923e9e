/** What one robots.txt says to one crawler. Plain JSON, and never changed once made. */
export interface RobotsRules {
  /** Path patterns, with their escapes normalised. */
  allow: string[];
  disallow: string[];
  /** 0 if none is asked for. */
  crawlDelayMs: number;
  /** As written, so possibly relative or invalid. */
  sitemaps: string[];
  /** Content-Signal lines. `path` is a pattern like those of `allow`, and empty for the whole site. */
  contentSignals: { path: string; signals: Record<string, boolean> }[];
}

export const ALLOW_ALL: RobotsRules = { allow: [], disallow: [], crawlDelayMs: 0, sitemaps: [], contentSignals: [] };
