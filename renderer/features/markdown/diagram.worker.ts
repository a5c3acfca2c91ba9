import mermaid from 'mermaid';
import { answerJobs } from './worker-queue';

export interface Drawing {
  /** SVG documents. */
  light: string;
  dark: string;
  width: number;
  height: number;
}

mermaid.initialize({ securityLevel: 'strict' });

// The dark theme's own boxes are violet; these are as plain as the light ones.
const GREYS = { mainBkg: '#343531', nodeBorder: '#7b7d75', edgeLabelBackground: '#262724' };

answerJobs(async (source: string): Promise<Drawing> => {
  const { svg, width, height } = await mermaid.render('diagram', source, { config: { theme: 'neutral' } });
  const dark = await mermaid.render('diagram', source, { config: { theme: 'dark', themeVariables: GREYS } });
  return { light: svg, dark: dark.svg, width, height };
});
