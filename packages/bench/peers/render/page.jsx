// What the benchmark's applications share: a page whose text and links come from an API.
import { useEffect, useState } from 'react';

export function usePage(path) {
  const [page, setPage] = useState(null);
  useEffect(() => {
    setPage(null);
    void fetch(`/api${path}`)
      .then((reply) => reply.json())
      .then(setPage);
  }, [path]);
  useEffect(() => void (document.title = page?.title ?? 'App'), [page]);
  return page;
}

export function Article({ page, Link, children }) {
  if (!page) return <p>Loading…</p>;
  return (
    <main>
      <h1>{page.title}</h1>
      {page.paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {children}
      <ul>
        {page.links.map(({ href, title }) => (
          <li key={href}>
            <Link to={href}>{title}</Link>
          </li>
        ))}
      </ul>
    </main>
  );
}
