import { useCallback, useEffect, useRef, useState } from 'react';
import { currentNode, START } from '../tree/layout';
import { confine, firstView, reveal, scaleAt, type Camera, type Stage } from './camera';
import { nodeNear } from './lines';

const GLIDE_MS = 200;
/** How far past its edges the picture may be pushed, as a share of the view. */
const SLACK = 0.3;

interface View {
  stage: Stage;
  camera: Camera;
  /** Until the user moves it, the camera finds the best view for each new width. */
  steered: boolean;
}

function opening(stage: Stage): View {
  return { stage, camera: firstView(stage, currentNode(stage.layout) ?? START), steered: false };
}

/** Keeps what the user looks at in its place while the picture or the window changes around it. */
function carriedOver(view: View, stage: Stage): View {
  const { stage: old, camera, steered } = view;
  if (!steered && (stage.width !== old.width || old.layout.nodes.length === 0)) return opening(stage);
  const scale = scaleAt(camera.zoom, old);
  let next = { ...camera, row: camera.row + (stage.height - old.height) / 2 / scale.row };
  if (stage.layout === old.layout) return { stage, steered, camera: confine(next, stage, SLACK) };

  const anchor = nodeNear(old.layout, scale, camera.lane * scale.lane, camera.row * scale.row, old.height);
  const moved = anchor && stage.layout.nodeOf.get(anchor.id);
  if (moved)
    next = { ...next, lane: next.lane + moved.lane - anchor.lane, row: next.row + moved.row - anchor.row };

  const [before, now] = [currentNode(old.layout), currentNode(stage.layout)];
  const watching = !before || Math.abs(before.row - camera.row) * scale.row < old.height / 2;
  if (now && now.id !== before?.id && (watching || !steered)) next = reveal(next, now, stage);
  return { stage, steered, camera: confine(next, stage, SLACK) };
}

export type Aim = (camera: Camera, stage: Stage) => Camera;

export interface CameraControl {
  jump: (aim: Aim) => void;
  glide: (aim: Aim) => void;
}

export function useCamera(stage: Stage): CameraControl & { camera: Camera } {
  const [view, setView] = useState(() => opening(stage));
  const shown = view.stage === stage ? view : carriedOver(view, stage);
  if (shown !== view) setView(shown);

  const frame = useRef(0);
  /** Where a glide under way will end, which is where the next one is aimed from. */
  const goal = useRef<Camera | null>(null);
  useEffect(() => () => cancelAnimationFrame(frame.current), []);

  const place = useCallback((aim: Aim) => {
    setView(({ stage, camera }) => ({
      stage,
      steered: true,
      camera: confine(aim(camera, stage), stage, SLACK),
    }));
  }, []);
  const jump = useCallback(
    (aim: Aim) => {
      cancelAnimationFrame(frame.current);
      goal.current = null;
      place(aim);
    },
    [place],
  );
  const glide = useCallback(
    (aim: Aim) => {
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return jump(aim);
      cancelAnimationFrame(frame.current);
      const [startedAt, earlierGoal] = [performance.now(), goal.current];
      let course: [Camera, Camera] | undefined;
      const step = (): void => {
        const progress = Math.min(1, (performance.now() - startedAt) / GLIDE_MS);
        const eased = 1 - (1 - progress) ** 3;
        place((camera, stage) => {
          const [from, to] = (course ??= [camera, aim(earlierGoal ?? camera, stage)]);
          goal.current = progress < 1 ? to : null;
          const between = (key: keyof Camera): number => to[key] - (to[key] - from[key]) * (1 - eased);
          return { lane: between('lane'), row: between('row'), zoom: between('zoom') };
        });
        if (progress < 1) frame.current = requestAnimationFrame(step);
      };
      frame.current = requestAnimationFrame(step);
    },
    [jump, place],
  );
  return { camera: shown.camera, jump, glide };
}
