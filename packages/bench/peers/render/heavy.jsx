// React, React Router and all of Ant Design, which builds its styles as the page runs.
import * as antd from 'antd';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, useLocation } from 'react-router';
import { Article, usePage } from './page.jsx';

const { Breadcrumb, Card, Layout, Menu, Table, Tag } = (window.antd = antd);
const MENU = Array.from({ length: 20 }, (_, key) => ({ key, label: <Link to={`/${key}`}>Section {key}</Link> }));
const COLUMNS = [
  { title: 'Word', dataIndex: 'word' },
  { title: 'Length', dataIndex: 'word', render: (word) => <Tag>{word.length}</Tag> },
];

function App() {
  const page = usePage(useLocation().pathname);
  const rows = page?.paragraphs[0].split(' ').map((word, key) => ({ key, word }));
  return (
    <Layout hasSider>
      <Layout.Sider>
        <Menu mode="inline" items={MENU} />
      </Layout.Sider>
      <Card style={{ flex: 1 }}>
        <Breadcrumb items={[{ title: 'Home' }, { title: 'Manual' }]} />
        <Article page={page} Link={Link}>
          <Table columns={COLUMNS} dataSource={rows} pagination={false} />
        </Article>
      </Card>
    </Layout>
  );
}

createRoot(document.getElementById('root')).render(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
