import { createRoot } from 'react-dom/client';
import { connectActions } from './app/actions';
import { App } from './app/app';
import { connectChats } from './app/chat-store';
import type { Feature } from './app/feature';
import { installFeatures } from './app/features';
import { keepFocus } from './app/keep-focus';
import { followShownChat } from './app/outline-store';
import { restCaret } from './app/rest-caret';
import { showFailure } from './ui/toast';

window.addEventListener('unhandledrejection', ({ reason }) => showFailure(reason));

const found = import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'feature' });
installFeatures(Object.values(found));
followShownChat();
void connectChats();
connectActions();
keepFocus();
restCaret();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
