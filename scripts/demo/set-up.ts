import type { ScratchHome } from '../../test/support/home';
import type { ScriptedModel } from '../../test/support/model';
import { writePastChats } from './past-chats';
import { prepareTour } from './tour';

/** `afterword` replaces the second half of the tour's answer. */
export function setUpDemo(home: ScratchHome, model: ScriptedModel, afterword?: string): void {
  home.connect(model).settings({ defaultModel: 'reasoning' });
  model.respond(prepareTour(home, afterword));
  writePastChats(home);
}
