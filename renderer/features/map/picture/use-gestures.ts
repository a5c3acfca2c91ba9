import { useEffect, type RefObject } from 'react';
import { clamp, scaleAt, zoomAround } from './camera';
import type { Aim } from './use-camera';

/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 4;

function panBy(x: number, y: number): Aim {
  return (camera, stage) => {
    const scale = scaleAt(camera.zoom, stage);
    return { ...camera, lane: camera.lane + x / scale.lane, row: camera.row + y / scale.row };
  };
}

/** A pointer's place in pixels from the middle of an element. */
export function fromMiddle(
  element: Element,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

/** Dragging and scrolling pan. Pinching, which arrives as a wheel with Ctrl, zooms. */
export function useGestures(surface: RefObject<HTMLElement | null>, jump: (aim: Aim) => void): void {
  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    const ended = new AbortController();
    const options = { signal: ended.signal, passive: false };
    let press: { x: number; y: number; dragging: boolean } | null = null;

    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) return jump(panBy(event.deltaX, event.deltaY));
      const [change, point] = [clamp(-event.deltaY / 120, -0.25, 0.25), fromMiddle(element, event)];
      jump((camera, stage) => zoomAround(camera, camera.zoom + change, point, stage));
    };
    const onPress = ({ button, clientX, clientY }: PointerEvent): void => {
      press = button === 2 ? null : { x: clientX, y: clientY, dragging: false };
    };
    const onMove = ({ buttons, clientX, clientY, pointerId }: PointerEvent): void => {
      if (!press || buttons === 0) return;
      const [x, y] = [press.x - clientX, press.y - clientY];
      if (!press.dragging && Math.hypot(x, y) < DRAG_THRESHOLD) return;
      element.setPointerCapture(pointerId);
      press = { x: clientX, y: clientY, dragging: true };
      jump(panBy(x, y));
    };
    const onClick = (event: MouseEvent): void => {
      if (press?.dragging) event.stopPropagation();
      press = null;
    };
    element.addEventListener('wheel', onWheel, options);
    element.addEventListener('pointerdown', onPress, options);
    element.addEventListener('pointermove', onMove, options);
    element.addEventListener('click', onClick, { ...options, capture: true });
    return () => ended.abort();
  }, [surface, jump]);
}
