// The canvas on a phone. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, onlyIn } from "./browser.js";

const site = await launch();
after(site.close);

test("the canvas keeps inside a phone's safe areas as it turns, at two pixels to the point", onlyIn("chromium"), async (t) => {
  const tab = await site.visitor({ viewport: { width: 760, height: 340 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });
  t.after(() => tab.page.context().close());
  await tab.open(site.address);
  const browser = await tab.page.context().newCDPSession(tab.page);
  const place = () => tab.frames().then(() => tab.page.evaluate(() => [canvas.offsetLeft, canvas.offsetTop, canvas.width, canvas.height]));
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, right: 44, bottom: 20 } });
  assert.deepEqual(await place(), [44, 0, 2 * 672, 2 * 320]);
  await tab.page.setViewportSize({ width: 390, height: 720 });
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 30 } });
  assert.deepEqual([await place(), tab.errors], [[0, 40, 2 * 390, 2 * 650], []]);
});
