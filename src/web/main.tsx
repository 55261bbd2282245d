import './no-eval.ts';
import '@fontsource-variable/figtree/wght.css';
import '@fontsource-variable/fraunces/soft.css';
import '../lab/report/seat-colours.css';
import './design/tokens.css';
import './design/base.css';
import './design/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { applyTheme } from './design/theme.tsx';

applyTheme();
// What a screen throws is shown to the player by `Failure`, so React need not print it too.
createRoot(document.getElementById('app') as HTMLElement, { onCaughtError() {} }).render(<App />);
