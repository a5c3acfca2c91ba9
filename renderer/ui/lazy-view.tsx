import { createElement, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { HoldKeys } from './hold-keys';

/**
 * A view whose code loads when it is first drawn, or earlier through `preload`.
 * React's own `lazy` is not used, since Suspense holds a view back for 300 ms after its fallback.
 */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn: ReactNode = null,
): ComponentType<Props> & { preload: () => Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<void> => {
    Loaded ??= await load();
  };
  function LazyView(props: Props): ReactNode {
    const [view, setView] = useState<{ Component?: ComponentType<Props>; error?: unknown }>({
      Component: Loaded,
    });
    useEffect(() => {
      if (view.Component) return;
      preload().then(
        () => setView({ Component: Loaded }),
        (error: unknown) => setView({ error }),
      );
    }, [view]);
    // The error boundary says so, and offers another try.
    if ('error' in view) throw view.error;
    return view.Component ? createElement(view.Component, props) : standIn;
  }
  return Object.assign(LazyView, { preload });
}

/** A lazy view that takes the focus. What is typed while it loads is meant for it. */
export const lazyDialog: typeof lazyView = (load) => lazyView(load, <HoldKeys />);
