import { Check, Image, Star } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../locales/models';
import type { ListedModel } from '../../../rpc-bridge/protocol/accounts-service';

// Context sizes are known as "128K" and "1M" in every language.
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

interface ModelOptionProps extends ComponentProps<'div'> {
  model: ListedModel;
  /** The one that Enter would choose. */
  active: boolean;
  current: boolean;
}

export function ModelOption({ model, active, current, ...rest }: ModelOptionProps): ReactNode {
  return (
    <div
      role="option"
      aria-selected={current}
      title={model.id}
      className={`absolute inset-x-0 flex items-center gap-2 rounded-lg px-2.5 ${active ? 'bg-selected' : 'hover:bg-hover'}`}
      {...rest}
    >
      <div className="min-w-0 flex-1">
        <div className="truncate font-medium">{model.name}</div>
        <div className="flex items-center gap-1.5 text-xs whitespace-nowrap text-muted">
          <span className="truncate">{model.providerName}</span>
          {model.contextWindow > 0 && (
            <>
              <span aria-hidden>·</span>
              <span title={t('contextHint')}>
                {t('context', { size: compact.format(model.contextWindow) })}
              </span>
            </>
          )}
          <span aria-hidden>·</span>
          {model.readsImages && <Image size={13} aria-hidden />}
          <span>{t(model.readsImages ? 'readsPictures' : 'textOnly')}</span>
        </div>
      </div>
      {model.favourite && (
        <Star size={13} role="img" aria-label={t('favourite')} className="fill-current text-muted" />
      )}
      {current && <Check size={15} aria-hidden className="text-accent" />}
    </div>
  );
}
