import { REACHING_TOOLS } from '../../protocol/tool-choice';
import type { AgentFeature } from '../host';

const SERVERS = 'The user can sign in under Settings → MCP servers.';
const MODELS = 'The user can sign in under Settings → Models.';

function reworded(text: string): string {
  return text
    .replaceAll(/(?<=requires sign-in\. )Run \/mcp to sign in\./g, SERVERS)
    .replaceAll(/(?<=requires sign-in\. )Run \/login \S+ to sign in\./g, MODELS)
    .replaceAll(/(?<=it needs a sign-in) \(\/mcp login [^)]+\)/g, ' (Settings → MCP servers)');
}

/** When a server wants a sign-in, Pi's error names a terminal command, which the model would pass on. */
export const signInAdvice: AgentFeature = () => ({
  name: 'pinyon-sign-in-advice',
  hidden: true,
  factory(pi) {
    pi.on('tool_result', ({ toolName, isError, content, structuredContent }) => {
      // These two quote the errors of other tools in results that did not fail.
      if (!isError && !REACHING_TOOLS.includes(toolName)) return undefined;
      if (content.every((part) => part.type !== 'text' || reworded(part.text) === part.text))
        return undefined;
      return {
        content: content.map((part) =>
          part.type === 'text' ? { ...part, text: reworded(part.text) } : part,
        ),
        structuredContent,
      };
    });
  },
});
