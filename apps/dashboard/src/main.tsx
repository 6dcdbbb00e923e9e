import { render } from 'preact';
import { Shell } from './app/shell.tsx';

// The second click of a double click would land on whatever the first has put there, such as Resume after Pause.
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2 || !(event.target as Element).closest('.button, .row')) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

render(<Shell />, document.getElementById('app')!);
