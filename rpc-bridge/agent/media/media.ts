import type { mediaService } from '../../protocol/media-service';
import type { AgentFeature } from '../host';
import { keepTailOutOfExpansion, trustPreparedPictures } from '../pi-internals/prompts';
import { editWithoutLoss } from './edit-tool';
import { readAnything } from './read-tool';
import { servePictureRepair } from './repair';
import { prepareToolPictures } from './tool-pictures';

/** Pictures and documents that the agent comes by get the same preparation as those that the user attaches. */
export const media: AgentFeature = (host) => {
  const converter = host.side.use<typeof mediaService>('media');
  servePictureRepair(host);
  keepTailOutOfExpansion(host.pi, '\n\n<attachment kind="');
  trustPreparedPictures(host.pi);
  return {
    name: 'pinyon-media',
    hidden: true,
    factory(pi) {
      let ownsRead = false;
      pi.on('session_start', (_, { cwd }) => {
        // A tool from one of the user's extensions may be working on another machine.
        const isPis = (tool: string): boolean =>
          pi.getAllTools().some(({ name, sourceInfo }) => name === tool && sourceInfo.source === 'builtin');
        if (isPis('edit')) pi.registerTool(editWithoutLoss(host.pi, cwd));
        if (!isPis('read')) return;
        pi.registerTool(readAnything(host.pi, cwd, converter));
        ownsRead = true;
      });
      pi.on('tool_result', async ({ toolName, content, structuredContent }) => {
        if ((ownsRead && toolName === 'read') || !content.some(({ type }) => type === 'image'))
          return undefined;
        return { content: await prepareToolPictures(content, converter), structuredContent };
      });
    },
  };
};
