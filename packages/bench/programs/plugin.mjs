// Uses each hook that a page meets. The benchmark's site refuses a request that lacks the header.
export default {
  name: 'filing',
  version: '1',
  link: ({ url }) => !url.includes('/print/'),
  request: () => ({ headers: { 'x-signature': 'bench' } }),
  page: ({ $ }) => ({ line: $('main p').last().text() }),
};
