// What logging in shares with reading a page.
export { readRefresh } from './html/refresh.ts';
export { MENTIONS_LOG_IN } from './verdict/phrases/login-names.ts';
export { NEW_ACCOUNT } from './verdict/phrases/login.ts';
