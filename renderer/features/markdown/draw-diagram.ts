import mermaid from 'mermaid';

export interface Drawing {
  /** SVG documents. */
  light: string;
  dark: string;
  width: number;
  height: number;
}

/** The page has to paint the result, so a larger drawing counts as failed. */
const LONGEST_SVG = 600_000;

mermaid.initialize({
  securityLevel: 'strict',
  limits: { maxOutputLength: LONGEST_SVG },
  // A diagram's own theme would win over ours, and draw dark lines on a dark window.
  secure: ['theme', 'themeVariables', 'darkMode'],
});

// The dark theme's own boxes are violet; these are as plain as the light ones.
const GREYS = { mainBkg: '#343531', nodeBorder: '#7b7d75', edgeLabelBackground: '#262724' };

export async function drawDiagram(source: string): Promise<Drawing> {
  const { svg, width, height } = await mermaid.render('diagram', source, { config: { theme: 'neutral' } });
  const dark = await mermaid.render('diagram', source, { config: { theme: 'dark', themeVariables: GREYS } });
  return { light: svg, dark: dark.svg, width, height };
}
