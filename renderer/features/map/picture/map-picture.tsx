import { FoldVertical, LocateFixed, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { t } from '../../../../locales/map';
import { IconButton } from '../../../ui/button';
import type { MapNode } from '../tree/fold';
import { currentNode, START } from '../tree/layout';
import { steer } from '../tree/steer';
import { pathTo } from '../tree/turns';
import { nameOf } from '../wording';
import {
  confine,
  fit,
  fittingZoom,
  regionInView,
  reveal,
  scaleAt,
  ZOOM,
  zoomAround,
  type Stage,
} from './camera';
import { nodeNear } from './lines';
import { Overview } from './overview';
import { Scene } from './scene';
import { useCamera } from './use-camera';
import { fromMiddle, useGestures } from './use-gestures';

export interface PictureHandle {
  /** Brings a turn to the middle, close enough to be read. */
  show: (turnId: string) => void;
}

interface PictureProps {
  ref: Ref<PictureHandle>;
  chatId: string;
  stage: Stage;
  selectedId: string | null;
  matched: ReadonlyMap<MapNode, number> | null;
  onChoose: (node: MapNode) => void;
  /** Absent while nothing is selected, so that Esc keeps its other uses. */
  onDeselect?: () => void;
  onMenu: (node: MapNode, anchor: Element) => void;
  /** Absent while there is nothing to fold again. */
  onFold?: () => void;
}

const ZOOM_STEP = 0.5;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': -ZOOM_STEP };
const DOT_REACH = 14;

export function MapPicture({
  ref,
  chatId,
  stage,
  selectedId,
  matched,
  onChoose,
  onDeselect,
  onMenu,
  onFold,
}: PictureProps): ReactNode {
  const { layout } = stage;
  const surface = useRef<HTMLDivElement>(null);
  const { camera, jump, glide } = useCamera(stage);
  useGestures(surface, jump);
  const scale = useMemo(() => scaleAt(camera.zoom, stage), [camera.zoom, stage]);
  const fitting = useMemo(() => fittingZoom(stage), [stage]);

  const [focusedId, setFocusedId] = useState('');
  const focused = layout.nodeOf.get(focusedId) ?? currentNode(layout) ?? layout.nodes[0];
  const selected = layout.nodeOf.get(selectedId ?? '');
  const previewed = useMemo(() => new Set(pathTo(selected?.turn ?? null)), [selected]);
  useLayoutEffect(() => {
    if (!surface.current?.contains(document.activeElement)) return;
    surface.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [focused?.id]);

  useEffect(() => {
    if (selectedId === null) return;
    glide((at, now) => reveal(at, now.layout.nodeOf.get(selectedId) ?? at, now));
  }, [selectedId, glide]);
  // The details of a chosen turn take room from the picture, and must not push that turn out of it.
  // Someone who has gone far from it is not fetched back.
  useEffect(() => {
    if (selectedId === null) return;
    glide((at, now) => {
      const chosen = now.layout.nodeOf.get(selectedId);
      const isNear = chosen && Math.abs(chosen.row - at.row) * scaleAt(at.zoom, now).row < innerHeight;
      return isNear ? reveal(at, chosen, now) : at;
    });
  }, [selectedId, stage.height, glide]);

  const centre = (turnId: string | undefined): void =>
    glide(({ zoom }, now) => {
      const { lane, row } = now.layout.nodeOf.get(turnId ?? '') ?? START;
      return confine({ lane, row, zoom: zoom < ZOOM.titles ? ZOOM.roomyTitles : zoom }, now);
    });
  const show = (turnId: string): void => {
    setFocusedId(turnId);
    centre(turnId);
  };
  useImperativeHandle(ref, () => ({ show }));
  const zoomBy = (change: number): void =>
    glide((from, now) => {
      const zoom = Math.round((from.zoom + change) / ZOOM_STEP) * ZOOM_STEP;
      return confine(zoomAround(from, zoom, { x: 0, y: 0 }, now), now);
    });
  const fitAll = (): void => glide((_, now) => fit(now));

  const nodeOn = (target: EventTarget): MapNode | undefined => {
    const element = target instanceof Element ? target.closest<HTMLElement>('[data-node]') : null;
    return layout.nodeOf.get(element?.dataset.node ?? '');
  };
  const nodeAt = (event: MouseEvent): MapNode | undefined => {
    if (scale.detail !== 'dots') return nodeOn(event.target);
    const { x, y } = fromMiddle(event.currentTarget, event);
    return (
      nodeOn(event.target) ??
      nodeNear(layout, scale, x + camera.lane * scale.lane, y + camera.row * scale.row, DOT_REACH)
    );
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const from = nodeOn(event.target);
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    const [next, zoom] = [steer(layout, from, event.key), ZOOM_KEYS[event.key]];
    if (next) {
      // The node that has focus may be about to leave the page, and would take the focus with it.
      if (next !== focused) event.currentTarget.focus();
      setFocusedId(next.id);
      glide((at, now) => reveal(at, next, now));
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(from);
    else if (event.key === 'Escape' && onDeselect) onDeselect();
    else if (zoom) zoomBy(zoom);
    else if (event.key === '0') fitAll();
    else return;
    event.preventDefault();
  };

  const shift = (axis: 'lane' | 'row', view: number): number =>
    Math.round(view / 2 - camera[axis] * scale[axis]);
  return (
    <>
      <div
        ref={surface}
        role="tree"
        tabIndex={-1}
        aria-label={t('tree')}
        // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- a global attribute since ARIA 1.3
        aria-description={t('keys')}
        className="absolute inset-0 cursor-grab touch-none overflow-clip outline-none contain-strict active:cursor-grabbing"
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          const node = nodeOn(target);
          if (!node) return;
          setFocusedId(node.id);
          if (!target.matches(':active'))
            glide((at, now) => reveal(at, now.layout.nodeOf.get(node.id) ?? node, now));
        }}
        onClick={(event) => {
          const node = nodeAt(event);
          if (!node) return;
          if (scale.detail === 'dots') show(node.id);
          onChoose(node);
        }}
        onContextMenu={(event) => {
          const [node, anchor] = [nodeOn(event.target), event.target];
          if (!node || node.folded || !(anchor instanceof Element)) return;
          event.preventDefault();
          onMenu(node, anchor.closest('[data-node]') ?? anchor);
        }}
        onPointerMove={(event) => {
          const node = event.buttons === 0 && scale.detail !== 'cards' ? nodeAt(event) : undefined;
          event.currentTarget.title = node ? nameOf(node) : '';
        }}
      >
        <div
          className="absolute will-change-transform"
          style={{ transform: `translate(${shift('lane', stage.width)}px, ${shift('row', stage.height)}px)` }}
        >
          <Scene
            chatId={chatId}
            layout={layout}
            scale={scale}
            focused={focused}
            selected={selected}
            previewed={previewed}
            matched={matched}
            {...regionInView(camera, scale, stage)}
          />
        </div>
      </div>
      <div className="absolute right-3 bottom-3 flex rounded-xl border bg-raised p-0.5 will-change-transform">
        <IconButton small icon={ZoomOut} label={t('zoomOut')} onClick={() => zoomBy(-ZOOM_STEP)} />
        <IconButton small icon={ZoomIn} label={t('zoomIn')} onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton small icon={Maximize} label={t('fit')} onClick={fitAll} />
        <IconButton
          small
          icon={LocateFixed}
          label={t('findMe')}
          onClick={() => show(layout.tree.current?.id ?? '')}
        />
        {onFold && <IconButton small icon={FoldVertical} label={t('foldAgain')} onClick={onFold} />}
      </div>
      {camera.zoom > fitting + 0.02 && layout.nodes.length > 8 && (
        <Overview stage={stage} camera={camera} scale={scale} matched={matched} jump={jump} />
      )}
    </>
  );
}
