import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import { t as words } from '../../../../locales/models';
import type { ModelRef } from '../../../../preload/contract/transcript';
import type { Attachment } from '../../../../preload/contract/attachment';
import { focusComposer } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { runAction } from '../../../app/features';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { showToast } from '../../../ui/toast';
import { useLoaded } from '../../../ui/use-loaded';
import { sendDraft } from '../../composer/sending';
import { describeFault } from '../../models/file-fault-notice';
import { setupApi, useChatModel, useModels } from '../../models/models-store';
import { agreeToSendUnseen, unseenBy, useHolds } from './send-check';

const loadAccounts = () => setupApi.accounts();

/** Many servers do not say what their models can do, so there the user may know better. */
function Correction({ provider, id }: ModelRef): ReactNode {
  const account = useLoaded(loadAccounts).value?.find((each) => each.id === provider);
  async function correct(): Promise<void> {
    focusComposer();
    const fault = await setupApi.describeModel({ model: { provider, id }, readsImages: true });
    if (fault) showToast({ tone: 'error', message: describeFault(fault) });
  }
  return (
    account?.kind === 'server' && (
      <Button small onClick={() => void correct()}>
        {words('doesSee')}
      </Button>
    )
  );
}

/** Says that the chat's model cannot see what is attached, and offers one that can. */
export function SightNotice({ chatId, attachments }: ChatProps & { attachments: Attachment[] }): ReactNode {
  const model = useChatModel(chatId);
  const models = useModels(({ catalogue }) => catalogue?.models);
  const holds = useHolds(({ count }) => count);
  const [earlierHolds] = useState(holds);
  const unseen = unseenBy(model, attachments);
  if (!model || unseen.length === 0) return null;

  const seeing = models?.filter(({ readsImages }) => readsImages) ?? [];
  const offered = seeing.find(({ provider }) => provider === model.provider) ?? seeing[0];
  function change(): void {
    if (!offered) return runAction('connect-model');
    void setupApi.chooseModel({ chatId, model: { provider: offered.provider, id: offered.id } });
    focusComposer();
  }
  function sendAnyway(): void {
    agreeToSendUnseen(unseen);
    void sendDraft(chatId, 'steer');
    focusComposer();
  }
  return (
    <div key={holds} role="alert">
      <Notice
        tone="warning"
        message={t(holds > earlierHolds ? 'heldUnseen' : 'cannotSee', { model: model.name })}
      >
        {!offered && <Correction provider={model.provider} id={model.id} />}
        <Button small look="primary" onClick={change}>
          {offered ? t('useModel', { model: offered.name }) : t('connectSeeing')}
        </Button>
        <Button small onClick={sendAnyway}>
          {t('sendBlind')}
        </Button>
      </Notice>
    </div>
  );
}
