// Phones, a finger's gestures, and what can be seen on a small screen.

import { setTimeout as sleep } from "node:timers/promises";

/** What Safari leaves of a small iPhone, a small Android, the least of all, and three on their sides. */
export const SCREENS = [
  [375, 553],
  [360, 560],
  [320, 480],
  [667, 331],
  [844, 340],
  [568, 320],
];

export const phone = ([width, height] = SCREENS[0]) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Follows a link without loading the page again, and goes back to the top. */
export const follow = (page, link) =>
  page.evaluate((link) => {
    location.hash = link;
    scrollTo(0, 0);
  }, link);

export const scrolled = (page) => page.evaluate(() => scrollY);

export async function swipe(page, [x, y], [right, down]) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x, y });
  for (let part = 1; part <= 6; part++)
    await send("touchMove", { x: x + (right * part) / 6, y: y + (down * part) / 6 });
  // A finger that rests before it lifts does not fling the page on.
  await sleep(150);
  await send("touchEnd");
}

/** Whether all of an element is on the screen, with nothing over it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left + 6, (left + right) / 2, right - 6].every((x) =>
      [top + 3, (top + bottom) / 2, bottom - 3].every((y) =>
        element.contains(document.elementFromPoint(x, y)),
      ),
    );
  });

/** Text that is cut off at the side or printed over other text, and fields that make iOS zoom. */
export const layoutFaults = (page) =>
  page.evaluate(() => {
    const faults = [];
    const width = document.documentElement.clientWidth;
    const isShown = (element) =>
      element.getClientRects().length > 0 &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(".spoken");
    for (const element of document.querySelectorAll("#app *")) {
      if (!isShown(element) || element.closest("svg, [type=file]")) continue;
      const { fontSize, overflowX } = getComputedStyle(element);
      const isField = element.matches("select, textarea, [type=number], [type=text]");
      const isCut = overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
      if (isField ? Number.parseFloat(fontSize) < 16 : isCut)
        faults.push(`${isField ? "small" : "cut"}: ${element.outerHTML.slice(0, 80)}`);
    }

    const lines = [];
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      if (!data.trim() || !isShown(parentElement) || parentElement.closest("svg")) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const layer = parentElement.closest(".aside, .recital, .popup, .complaint");
      for (const box of range.getClientRects()) lines.push({ data, box, layer });
    }
    for (const [index, { data, box, layer }] of lines.entries()) {
      if (box.left < 0 || box.right > width) faults.push(`off the screen: ${data}`);
      for (const other of lines.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (layer === other.layer && across > 1 && down > box.height / 3)
          faults.push(`${data} over ${other.data}`);
      }
    }
    return faults;
  });
