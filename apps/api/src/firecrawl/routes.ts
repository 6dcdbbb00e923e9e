import type { Api } from '../api.ts';
import { addJobRoutes } from './jobs.ts';
import { addPageRoutes } from './pages.ts';

const tag = 'Firecrawl';
/** Gleaner meters nothing, but some tools stop when this runs low. */
const CREDITS = 1_000_000_000;

export function addFirecrawlRoutes(api: Api): void {
  api.renderErrors('/v2', ({ detail, title, code }) => ({
    success: false,
    error: detail,
    code: code ?? title.toUpperCase().replaceAll(' ', '_'),
  }));
  addPageRoutes(api, tag);
  addJobRoutes(api, tag);
  api.route({
    method: 'GET',
    path: '/v2/team/credit-usage',
    tag,
    summary: 'Check a key; the credits never run out',
    handle: () => ({
      success: true,
      data: { remainingCredits: CREDITS, planCredits: CREDITS, billingPeriodStart: null, billingPeriodEnd: null },
    }),
  });
}
