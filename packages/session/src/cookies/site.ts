import { domainOf } from '@gleaner/urls/domain';

/** Hosts of one site may share cookies. An address, or a name without a domain, is a site by itself. */
export const siteOfHost = (hostname: string): string => domainOf(hostname) ?? hostname.replace(/^\[|\]$/g, '');
