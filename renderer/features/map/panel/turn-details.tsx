import { ArrowUpRight, BookOpen, Ellipsis, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { openChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { closePanel, useLayout } from '../../../app/layout-store';
import { Button, IconButton } from '../../../ui/button';
import { opensMenu } from '../../../ui/menu';
import { useModelName } from '../../models/models-store';
import { useMapCoversChat } from '../map-store';
import { ContinueButtons } from '../moves/continue-buttons';
import { standsAt, type Turn, type TurnTree } from '../tree/turns';
import { excerptOf, factsOf, titleOf } from '../wording';
import { actionsOn } from './turn-actions';
import { TurnSteps } from './turn-steps';

interface DetailsProps extends ChatProps {
  tree: TurnTree;
  turn: Turn;
}

function uncoverChat(): void {
  if (useLayout.getState().narrow) closePanel();
  else useLayout.setState({ panelFills: false });
}

function Buttons({ chatId, tree, turn }: DetailsProps): ReactNode {
  const covering = useMapCoversChat();
  const { relative } = turn;
  if (relative) {
    return (
      <Button small look="primary" icon={ArrowUpRight} onClick={() => void openChat(relative)}>
        {t('openChat')}
      </Button>
    );
  }
  const { main, more } = actionsOn(chatId, tree, turn);
  return (
    <>
      {covering && !standsAt(tree, turn) && (
        <ContinueButtons chatId={chatId} entryId={turn.endId} onMoved={uncoverChat} />
      )}
      {covering && (
        <Button small icon={BookOpen} onClick={uncoverChat}>
          {t('read')}
        </Button>
      )}
      {main.map(({ label, icon, run }, index) => (
        <Button key={index} small icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
      {more.length > 0 && (
        <IconButton
          small
          look="secondary"
          icon={Ellipsis}
          label={t('moreForTurn')}

          {...opensMenu(t('moreForTurn'), more)}
        />
      )}
    </>
  );
}

/** The strip under the map for the chosen turn. */
export function TurnDetails({ onClose, ...props }: DetailsProps & { onClose: () => void }): ReactNode {
  const modelName = useModelName();
  const { chatId, turn } = props;
  const covering = useMapCoversChat();
  const [stepsOpen, setStepsOpen] = useState(false);
  return (
    <section
      aria-label={t('chosenTurn')}
      className="flex shrink-0 flex-col gap-2 border-t bg-raised py-2.5 pr-2 pl-4"
    >
      <div className="flex items-start gap-2">
        <div dir="auto" className="min-w-0 flex-1 select-text">
          <p className="truncate font-semibold">{titleOf(turn)}</p>
          {covering && <p className="truncate">{excerptOf(turn)}</p>}
          <p className="truncate text-xs text-muted">{factsOf(turn, modelName).join(' · ')}</p>
        </div>
        <IconButton small icon={X} label={t('deselect')} onClick={onClose} />
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <Buttons {...props} />
        {turn.steps > 0 && (
          <Button
            small
            look="quiet"
            aria-expanded={stepsOpen}
            className="ml-auto"
            onClick={() => setStepsOpen(!stepsOpen)}
          >
            {t(stepsOpen ? 'hideSteps' : 'showSteps')}
          </Button>
        )}
      </div>
      {stepsOpen && turn.steps > 0 && <TurnSteps chatId={chatId} turn={turn} />}
    </section>
  );
}
