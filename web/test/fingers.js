// Touches in Chromium, on what the game says that it shows.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** The options of a visitor with a phone or a tablet. */
export const handheld = (width, height, deviceScaleFactor = 1) =>
  ({ viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor });

export class Fingers {
  static async on(tab) {
    return Object.assign(new Fingers(), { tab, tools: await tab.page.context().newCDPSession(tab.page) });
  }

  send(type, ...points) {
    return this.tools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  /** Its start and its end are sent together, or a slow frame between them would make a long press of it. */
  async tapAt([x, y]) {
    await Promise.all([this.send("touchStart", [x, y]), this.send("touchMove", [x + 5, y + 4]), this.send("touchEnd")]);
    await this.tab.frames(4);
  }

  async hold(at) {
    await this.send("touchStart", at);
    await this.tab.frames(2);
    await sleep(600);
    await this.tab.frames(2);
    await this.send("touchEnd");
    await this.tab.frames();
  }

  /** Each way is a finger's `[from, to]`. */
  async drag(...ways) {
    const at = (share) => ways.map(([from, to]) => from.map((start, axis) => start + (to[axis] - start) * share));
    await Promise.all([this.send("touchStart", ...at(0)), this.send("touchMove", ...at(0.6)), this.send("touchMove", ...at(1))]);
    await this.tab.frames(4);
    await this.send("touchEnd");
    await this.tab.frames();
  }

  /** `{ texts: [{ words, at }], tile(x, y) }`, in the page's pixels. */
  async screen() {
    const { texts, board, scale } = await this.tab.page.evaluate(async () =>
      ({ ...(await ninefold._screen()), scale: canvas.clientWidth / canvas.width }));
    return {
      texts: texts.map(({ words, at }) => ({ words, at: at.map((it) => it * scale) })),
      tile: (...place) => place.map((it, axis) => (board.first[axis] + it * board.tile) * scale),
    };
  }

  /** Where the foremost text that matches is, or nothing. A string must be the whole text, apart from icons. */
  async find(wanted) {
    const matches = (words) => (wanted.test ? wanted.test(words) : words.replace(/[\ue000-\uf8ff]/g, "").trim() === wanted);
    return (await this.screen()).texts.findLast(({ words }) => matches(words))?.at;
  }

  async read(wanted) {
    let at;
    await this.tab.until(`the words ${String(wanted).replaceAll("/", "")}`, async () => (at = await this.find(wanted)));
    return at;
  }

  async tap(...all) {
    for (const wanted of all) await this.tapAt(await this.read(wanted));
  }

  async tapTile(x, y) {
    const [at, { width, height }] = [(await this.screen()).tile(x, y), this.tab.page.viewportSize()];
    assert(at[0] > 0 && at[0] < width && at[1] > 0 && at[1] < height, `the tile ${x}, ${y} is out of sight`);
    await this.tapAt(at);
  }
}
