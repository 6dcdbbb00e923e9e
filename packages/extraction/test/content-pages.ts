/** Pages for the tests of selection and verdicts. */

const SUBJECTS = ['The council', 'A local engineer', 'The harbour master', 'One resident', 'The report', 'Her deputy'];
const CLAIMS = [
  'said that the old sea wall had moved by several centimetres since the winter storms, and that more surveys would follow.',
  'warned that the cost of repairs, first put at four million, could double if the work were delayed for another year.',
  'pointed out that the fishing fleet has used the northern quay for a century, and has nowhere else to land its catch.',
  'described how the water came over the road in January, filling cellars and closing the school for nearly a week.',
  'argued that a lower wall with a wider beach in front of it would last longer, although it would take more land.',
];

/** Distinct paragraphs of about 45 words. */
export function paragraphs(count: number): string[] {
  const sentence = (index: number): string => `${SUBJECTS[index % 6]} ${CLAIMS[index % 5]}`;
  return Array.from({ length: count }, (_, index) => `${sentence(2 * index)} ${sentence(2 * index + 1)}`);
}

export function prose(count: number): string {
  return asParagraphs(paragraphs(count));
}

export function asParagraphs(texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join('\n');
}

export function plainPage(title: string, body: string, head = ''): string {
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
}

function links(name: string, labels: string[]): string {
  const items = labels.map((label, index) => `<li class="${name}-item"><a href="/${name}/${index}">${label}</a></li>`);
  return `<ul class="${name}-list">${items.join('')}</ul>`;
}

/** `content` inside a site's template: menus, a cookie notice, a sidebar and a footer. */
export function sitePage(title: string, content: string, { head = '', sidebar = '' } = {}): string {
  const body = `
    <div class="cookie-notice"><p class="cookie-text">We use cookies to improve your experience. By using this site you accept our privacy policy.</p></div>
    <header class="site-header"><div class="branding"><a href="/">Coast Gazette</a></div>
      <nav class="primary-nav">${links('menu', ['Home', 'News', 'Sport', 'Weather', 'Sign in', 'Subscribe'])}</nav></header>
    <div class="container"><div class="row">
      <main class="site-main">${content}</main>
      <aside class="sidebar">${sidebar}<div class="widget"><h3 class="widget-title">Most read</h3>
        ${links('popular', ['Ferry timetable changes in May', 'Ten walks for a wet weekend', 'School wins county prize'])}</div></aside>
    </div></div>
    <footer class="site-footer"><div class="footer-columns">${links('legal', ['About us', 'Privacy policy', 'Terms of use'])}</div>
      <p class="copyright">© 2026 Coast Gazette Limited. All rights reserved.</p></footer>`;
  const assets = ['vendor', 'theme', 'analytics'].map((name) => `<script src="/${name}.js"></script>`).join('');
  const meta =
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="theme-color" content="#fff">';
  return plainPage(`${title} | Coast Gazette`, body, meta + assets + head);
}

export function article(title: string, body: string): string {
  return `<article class="post"><h1 class="entry-title">${title}</h1><div class="entry-content">${body}</div></article>`;
}
