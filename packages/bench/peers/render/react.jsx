// React alone: each link loads the application again.
import { createRoot } from 'react-dom/client';
import { Article, usePage } from './page.jsx';

const Link = ({ to, children }) => <a href={to}>{children}</a>;
const App = () => <Article page={usePage(location.pathname)} Link={Link} />;

createRoot(document.getElementById('root')).render(<App />);
