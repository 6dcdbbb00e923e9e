// Takes fields from each page into `record.data.prices`, and leaves print views out.
export default {
  name: 'prices',
  version: '1',
  link: ({ url }) => !url.includes('/print/'),
  page: ({ $ }) => ({ price: $('.price').first().text().trim() || null }),
};
