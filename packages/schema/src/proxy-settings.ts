import { invalidFields } from './errors.ts';

/** The operator's egress proxies. */
export interface ProxySettings {
  /** The proxy for http URLs. */
  http?: string | undefined;
  https?: string | undefined;
  /** The hosts that are reached directly, as NO_PROXY lists them. */
  except?: string[];
  /** The names that are left to the proxy if they have no address here, listed in the same way. */
  resolves?: string[];
}

type Variables = Record<string, string | undefined>;

/** Gleaner's own setting is for every request, and so takes the place of all three standard variables. */
export function proxySettings(variables: Variables, own: string | undefined, resolves: string[]): ProxySettings {
  if (own) return { http: own, https: own, resolves };
  const except =
    standard(variables, 'NO_PROXY')
      ?.value.split(/[\s,;]+/)
      .filter(Boolean) ?? [];
  if (except.includes('*')) return {};
  return { http: proxyIn(variables, 'HTTP_PROXY'), https: proxyIn(variables, 'HTTPS_PROXY'), except, resolves };
}

/** The lower-case spelling wins, as in curl. */
function standard(variables: Variables, upperCase: string): { name: string; value: string } | undefined {
  const name = [upperCase.toLowerCase(), upperCase].find((spelling) => variables[spelling]?.trim());
  return name ? { name, value: variables[name]!.trim() } : undefined;
}

/** Going round a proxy that cannot be used would be a leak, so that is an error. */
function proxyIn(variables: Variables, upperCase: string): string | undefined {
  const given = standard(variables, upperCase);
  if (!given) return undefined;
  const url = URL.parse(given.value.includes('://') ? given.value : `http://${given.value}`);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.href;
  const message = 'must be an http or https proxy, such as http://proxy.example:3128; NO_PROXY=* uses none';
  throw invalidFields([{ field: given.name, message }]);
}
