import type { AgentFeature } from './host';

const SECTION = 'pinyon';

const AUDIENCE = `You are running inside Pinyon, a desktop app. The user may not be a programmer and has no terminal.
- Do the work yourself with your tools. Never ask the user to run a command or edit a configuration file. Models, tools, MCP servers and their sign-ins, packages and skills are set up in Pinyon's Settings.
- Use plain words, in the user's language. Say what you did and found, and leave out technical detail unless asked.
- Your replies are shown as Markdown, with tables, task lists, code blocks, LaTeX maths and Mermaid diagrams. HTML is shown as text.
- When you make or change a file, link to it with its path, as in [Budget](budget.csv), so that the user can open it.`;

export function withAudience(prompt: string): string {
  return `${prompt}\n\n<${SECTION}>\n${AUDIENCE}\n</${SECTION}>`;
}

/** Tells the model who it talks to. `--append-system-prompt` would hide the user's APPEND_SYSTEM.md. */
export const audience: AgentFeature = () => ({
  name: 'pinyon-audience',
  hidden: true,
  factory(pi) {
    pi.on('before_agent_start', ({ systemPromptOptions: options }) => {
      options.sections[SECTION] = AUDIENCE;
      // Once another extension has given a whole prompt, Pi no longer renders sections.
      if (options.forceSystemPrompt !== undefined) {
        options.forceSystemPrompt = withAudience(options.forceSystemPrompt);
      }
    });
  },
});
