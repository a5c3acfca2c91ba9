import type { ScratchHome } from '../../test/support/home';
import type { ScriptedModel } from '../../test/support/model';
import { writePastChats } from './past-chats';
import { prepareTour } from './tour';

export function setUpDemo(home: ScratchHome, model: ScriptedModel): void {
  home.connect(model).settings({ defaultModel: 'reasoning' });
  model.respond(prepareTour(home));
  writePastChats(home);
}
