import mermaid from 'mermaid';
import { answerJobs } from './worker-queue';

export interface Drawing {
  /** SVG documents. */
  light: string;
  dark: string;
  width: number;
  height: number;
}

mermaid.initialize({ securityLevel: 'strict', look: 'classic' });

answerJobs(async (source: string): Promise<Drawing> => {
  const { svg, width, height } = await mermaid.render('diagram', source, { config: { theme: 'neutral' } });
  const dark = await mermaid.render('diagram', source, { config: { theme: 'dark' } });
  return { light: svg, dark: dark.svg, width, height };
});
