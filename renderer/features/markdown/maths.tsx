import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import { Literal } from './literal';
import { useTabStop } from './reach';

let loaded: typeof import('./typeset') | undefined;

export const Maths = memo(function Maths({ tex, display }: { tex: string; display: boolean }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const [module, setModule] = useState(loaded);
  const [failedTex, setFailedTex] = useState<string>();
  useEffect(() => {
    if (!module) void import('./typeset').then((imported) => setModule((loaded = imported)));
  }, [module]);
  useLayoutEffect(() => {
    return ref.current ? module?.typeset(tex, ref.current, display, () => setFailedTex(tex)) : undefined;
  }, [module, tex, display]);
  const tabStop = useTabStop();
  useEffect(() => (display ? tabStop?.(ref.current) : undefined), [module, display, tabStop]);

  const className = display ? 'maths-display' : undefined;
  if (module && failedTex !== tex) return <span key="typeset" ref={ref} className={className} />;
  return (
    <span className={className} title={module && t('formulaFailed')}>
      <code className="whitespace-pre-wrap">
        <Literal text={tex} />
      </code>
    </span>
  );
});
