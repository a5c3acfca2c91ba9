import { ClipboardType } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/library';
import type { SlotProps } from '../../app/feature';
import { libraryApi } from '../../app/outline-store';
import { CopyButton } from '../../ui/copy-button';
import { useWords } from '../conversation/copy-message';

export function CopyRichText(props: SlotProps['messageActions']): ReactNode {
  const markdown = useWords(props);
  if (!markdown) return null;
  return (
    <CopyButton
      icon={ClipboardType}
      label={t('copyRichText')}
      text={markdown}
      html={() => libraryApi.richText({ markdown })}
    />
  );
}
