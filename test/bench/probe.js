// Runs in the page under measurement and tells the driver when something has been painted.
(() => {
  function candidates({ css = 'body', text }) {
    const elements = [...document.querySelectorAll(css)];
    if (!text) return elements;
    return elements.flatMap((element) => {
      const query = `.//text()[contains(., "${text}")]`;
      const found = document.evaluate(query, element, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from(
        { length: found.snapshotLength },
        (_, index) => found.snapshotItem(index).parentElement,
      );
    });
  }

  /** Null unless the element is really on screen and uncovered. */
  function centre(element) {
    const box = element.getBoundingClientRect();
    const at = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    return element.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
  }

  /** A message posted from a frame callback arrives once that frame has been drawn. */
  function afterFrame(done) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  }

  const changedNodes = (record) => (record.type === 'childList' ? [...record.addedNodes] : [record.target]);

  /** Resolves after the first frame that shows the place. Text is only searched for once a change has brought it. */
  function painted(place, signal) {
    return new Promise((resolve) => {
      let worthLooking = true;
      const observer = new MutationObserver((records) => {
        worthLooking ||= records.flatMap(changedNodes).some((node) => node.textContent.includes(place.text));
      });
      if (place.text) observer.observe(document, { subtree: true, childList: true, characterData: true });

      requestAnimationFrame(function frame() {
        if (signal.aborted) return observer.disconnect();
        const elements = worthLooking ? candidates(place) : [];
        worthLooking = !place.text || elements.length > 0;
        // One at a time, since measuring what is out of sight makes the app lay it out.
        const at = elements.values().map(centre).find(Boolean);
        if (!at && !(place.anywhere && elements.length)) return void requestAnimationFrame(frame);
        observer.disconnect();
        afterFrame(() => resolve({ time: Date.now(), at }));
      });
    });
  }

  window.benchProbe = {
    /** Milliseconds from the next key going down to the end of the frame that shows what it typed. */
    nextKey: () =>
      new Promise((resolve) => {
        let pressed;
        addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true });
        const done = () => resolve(performance.now() - pressed);
        addEventListener('input', () => requestAnimationFrame(() => afterFrame(done)), { once: true });
      }),

    async firstPainted(places) {
      const race = new AbortController();
      const all = places.map(async (place, index) => ({ ...(await painted(place, race.signal)), index }));
      return Promise.race(all).finally(() => race.abort());
    },

    /** Notes frames and long tasks until `stopRecording`. */
    record() {
      const seen = { frames: [], tasks: [] };
      const observer = new PerformanceObserver((list) =>
        seen.tasks.push(...list.getEntries().map((task) => task.duration)),
      );
      observer.observe({ type: 'longtask' });
      let request = requestAnimationFrame(function frame() {
        seen.frames.push(Date.now());
        request = requestAnimationFrame(frame);
      });
      this.stopRecording = () => {
        cancelAnimationFrame(request);
        observer.disconnect();
        return seen;
      };
    },
  };
})();
