export { siteOf } from './anchors.ts';
export { normalizeEscapes } from './escapes.ts';
export { pageId } from './identity.ts';
export { isChosen, languageOf } from './languages.ts';
export { authorizationOf, basicAuthorization, withoutLogin } from './login.ts';
export { createScope, type Judgement, type Scope } from './scope.ts';
export { MAX_URL_LENGTH, parseStartUrl, requireStartUrl } from './start-url.ts';
export { isWeb } from './web.ts';
export { matchesWildcard } from './wildcard.ts';
