import type { ComponentChildren, VNode } from 'preact';
import { useTitle } from '../app/title.ts';

interface Props {
  /** Also names the browser's tab. */
  title: string;
  badge?: ComponentChildren;
  detail?: ComponentChildren;
  /** The view's actions. */
  children?: ComponentChildren;
}

export function Heading({ title, badge, detail, children }: Props): VNode {
  useTitle('view', title);
  return (
    <div class="heading">
      <div class="titles">
        <div class="title">
          <h1 title={title}>{title}</h1>
          {badge}
        </div>
        {detail && <p class="muted">{detail}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}
