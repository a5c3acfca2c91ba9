import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../locales/content';
import { announce } from './announcer';
import { IconButton } from './button';

interface CopyButtonProps {
  /** A function is asked only on a click. */
  text: string | (() => string | Promise<string>);
  label?: string;
  className?: string;
}

export function CopyButton({ text, label = t('copy'), className }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, 1500, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(typeof text === 'string' ? text : await text());
    setCopied(true);
    announce(t('copied'));
  }
  return (
    <IconButton
      small
      icon={copied ? Check : Copy}
      label={copied ? t('copied') : label}
      className={className}
      onClick={() => void copy()}
    />
  );
}
