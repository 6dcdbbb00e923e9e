import type { Api } from '../api.ts';
import { addAccountRoutes } from './account.ts';
import { addJobRoutes } from './jobs.ts';
import { OLDER_VERSIONS, refuseOlderVersions } from './older-versions.ts';
import { addPageRoutes } from './pages.ts';

const tag = 'Firecrawl';

export function addFirecrawlRoutes(api: Api): void {
  for (const version of ['/v2', ...OLDER_VERSIONS]) {
    api.renderErrors(version, ({ detail, title, code }) => ({
      success: false,
      error: detail,
      code: code ?? title.toUpperCase().replaceAll(' ', '_'),
    }));
  }
  addPageRoutes(api, tag);
  addJobRoutes(api, tag);
  addAccountRoutes(api, tag);
  refuseOlderVersions(api);
}
