// React and React Router.
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, useLocation } from 'react-router';
import { Article, usePage } from './page.jsx';

const App = () => <Article page={usePage(useLocation().pathname)} Link={Link} />;

createRoot(document.getElementById('root')).render(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
