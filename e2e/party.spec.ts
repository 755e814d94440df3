import { App, expect, mara, test } from "./support/app.ts";
import { PHONE } from "./support/browser.ts";
import { IPHONE } from "./support/faults.ts";
import { startCommand, startStaticHost } from "./support/server.ts";

async function phoneOf(browser, url, name, more = {}) {
  const app = new App(await (await browser.newContext(PHONE)).newPage());
  // Playwright's offline mode leaves open sockets alone, so the test holds the line itself.
  app.line = { cut: false, sockets: [] };
  await app.page.routeWebSocket(/relay/, (socket) =>
    app.line.cut ? socket.close() : app.line.sockets.push(socket, socket.connectToServer()),
  );
  await app.page.goto(url);
  await app.play(mara({ name, notes: "secret", ...more }));
  await app.go("Hero Points");
  return app;
}

async function setOffline(app, cut) {
  app.line.cut = cut;
  for (const socket of app.line.sockets.splice(0)) await socket.close();
  await app.expectText(cut ? "Not connected" : "Live");
}

async function gather(host, ...guests) {
  await host.tap("Start party");
  await expect(host.field("Invite")).toHaveValue(/#\/join\//);
  for (const guest of guests) await join(guest, await host.field("Invite").inputValue());
}

async function join(guest, invite) {
  await guest.tap("Join party");
  await guest.dialog().getByLabel("Invite").fill(invite);
  await guest.tap("Join");
  await expect(guest.page.getByRole("dialog")).toHaveCount(0);
}

const everyone = (phones, check) => Promise.all(phones.map(check));
const member = (app, name) => app.page.getByRole("listitem").filter({ hasText: "Lifeblood" }).filter({ hasText: name });

test("four phones share one pool through simultaneous spends, a phone offline, a gift and a relay restart", async ({
  browser,
}) => {
  test.slow();
  let server = await startCommand();
  const phones = [];
  for (const name of ["Ash", "Bran", "Cor", "Dun"])
    phones.push(await phoneOf(browser, server.url, name, { heroPoints: 0 }));
  const [ash, bran, cor, dun] = phones;
  await gather(...phones);
  await everyone(phones, (each) =>
    expect(each.page.getByRole("listitem").filter({ hasText: "Lifeblood" })).toHaveCount(4),
  );

  await test.step("one phone starts the session, and no character changes without a tap", async () => {
    await ash.tap("New game session", "Apply");
    await everyone(phones, (each) => each.expectMeter("Group pool", 4));
    await bran.expectMeter("Your points", 0);
    await bran.tap("Take my 2 points for it");
    await expect(member(ash, "Bran")).toContainText("2 Hero Points");
  });

  await test.step("simultaneous spends both count, and an undo travels", async () => {
    await everyone([bran, cor], (each) => each.tap("Spend group point"));
    await everyone(phones, (each) => each.expectMeter("Group pool", 2));
    await cor.tap("Undo");
    await everyone(phones, (each) => each.expectMeter("Group pool", 3));
  });

  await test.step("a phone that is offline spends, is sent a gift, and catches up", async () => {
    await setOffline(dun, true);
    await dun.tap("Spend group point", "Spend group point");
    await ash.tap("Spend group point", "Spend group point");
    await ash.go("Inventory");
    await ash.tap(/^Hand over/, "Dun");
    await expect(ash.button("Undo")).toBeDisabled();
    await ash.go("Hero Points");
    await ash.expectText("On its way to Dun");
    await expect(member(ash, "Dun")).toContainText("last seen");
    await setOffline(dun, false);
    await expect(dun.page.getByRole("region", { name: "Notice" })).toContainText("has sent Dun a gift");
    await everyone(phones, (each) => each.expectMeter("Group pool", -1));
    await cor.expectText("overdrawn");
    await dun.tap("Accept");
    await expect(ash.page.getByRole("main")).not.toContainText("On its way");
  });

  await test.step("the relay restarts empty, and the phones fill it", async () => {
    await server.stop();
    await bran.expectText("Not connected · as of just now");
    await bran.tap("More in the pool");
    await bran.go("Sheet");
    await bran.takeDamage(4);
    server = await startCommand(["--port", new URL(server.url).port]);
    await dun.page.reload();
    await everyone([ash, cor, dun], (each) => each.expectMeter("Group pool", 0));
    await expect(member(dun, "Bran")).toContainText("7/14");
    await expect(dun.button("Accept")).toHaveCount(0);
    expect([(await ash.exported()).rations, (await dun.exported()).rations]).toEqual([2, 4]);
  });

  await test.step("a new key drops whoever does not get it", async () => {
    const old = await ash.field("Invite").inputValue();
    await ash.tap("Party settings", /^Change the key/);
    await expect(ash.field("Invite")).not.toHaveValue(old);
    await join(cor, await ash.field("Invite").inputValue());
    await dun.tap("More in the pool", "More in the pool");
    await cor.tap("More in the pool");
    await ash.expectMeter("Group pool", 1);
    await dun.expectMeter("Group pool", 2);
    await expect(member(ash, "Dun")).toHaveCount(0);
    await dun.tap("Show my code");
    await ash.tap("Scan a code");
    await ash.field("Or paste it").fill(await dun.field("The code as text").inputValue());
    await ash.tap("Read the pasted code");
    await ash.expectDialog("made under another key");
  });

  await test.step("the key stays out of a rescue file", async () => {
    const [, key] = /join\/\w+-(\w+)/.exec(await cor.field("Invite").inputValue());
    await cor.page.goto(`${server.url}rescue.html`);
    const { json } = await cor.download("Export raw data");
    expect(json.tables.characters).toHaveLength(1);
    expect(JSON.stringify(json)).not.toContain(key);
  });
  await server.stop();
});

test("a joiner is offered the table's settings and packs, a gift can be sent back, and the Referee seats the party", async ({
  browser,
  server,
}) => {
  const ash = await phoneOf(browser, server.url, "Ash", {
    settings: { preset: "outbreak" },
    fight: { initiative: 11, round: 1 },
  });
  const bran = await phoneOf(browser, server.url, "Bran");
  await ash.menu("Homebrew");
  await ash.tap("Trait", "Put it in the pack");
  await ash.go("Hero Points");
  await gather(ash, bran);
  await bran.tap("Use them", "Take Homebrew");
  await expect(bran.page.getByText("On offer from the table")).toHaveCount(0);
  expect((await bran.exported()).settings.currency).toBe("$");

  await bran.go("Inventory");
  await bran.tap(/^Hand over/, "Ash");
  await bran.go("Hero Points");
  await ash.tap("Send back");
  await bran.expectText("Ash sent it back");
  await bran.tap("Take back");
  await expect(bran.button("Take back")).toHaveCount(0);
  expect((await bran.exported()).rations).toBe(3);

  const referee = new App(await browser.newPage(PHONE));
  await referee.page.goto(await ash.field("Invite").inputValue());
  await referee.tap("Join");
  await expect(member(referee, "Ash")).toContainText("here now");
  await referee.tap("Back");
  await referee.go("Referee");
  await referee.tap("Seat the players", /^Seat them all/);
  await expect(referee.button("Ash Player character 11")).toBeVisible();
});

/** Points one phone's camera at the other's screen, for as long as it takes to read. */
async function scan(from, to, read) {
  await to.page.evaluate(() => {
    window.lens = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    window.lens.getContext("2d").fillRect(0, 0, 640, 480);
    navigator.mediaDevices.getUserMedia = async () => window.lens.captureStream(15);
  });
  await to.tap("Scan a code");
  await expect(async () => {
    const picture = await from.dialog().getByRole("img", { name: "QR code" }).screenshot();
    await to.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = window.lens.getContext("2d");
        clearInterval(window.holding);
        window.holding = setInterval(() => pen.drawImage(image, 120, 40, 400, 400), 30);
      },
      [...picture],
    );
    await read();
  }).toPass({ intervals: [50], timeout: 45_000 });
  await from.tap("Close");
}

test("with no relay and no network, drawn codes carry the pool and a whole character", async ({ browser }) => {
  const host = await startStaticHost("dist");
  const [ash, bran] = [await phoneOf(browser, host.url, "Ash"), await phoneOf(browser, host.url, "Bran")];
  await everyone([ash, bran], (each) => each.page.waitForFunction(() => navigator.serviceWorker.controller));
  host.stop();
  await ash.tap("New game session", "More present", "More present", "Apply");
  await gather(ash, bran);
  await bran.expectText("By codes · no news yet");

  await ash.tap("Spend group point");
  await ash.expectMeter("Group pool", 2);
  await ash.tap("Show my code");
  await scan(ash, bran, () =>
    expect(bran.page.getByRole("region", { name: "Notice" }).getByText("Caught up")).toBeVisible({ timeout: 250 }),
  );
  await bran.page.reload();
  await bran.expectMeter("Group pool", 2);
  await expect(member(bran, "Ash")).toContainText("Minor Wound");

  await bran.tap("Spend group point");
  await bran.expectMeter("Group pool", 1);
  await bran.tap("Show my code");
  const code = await bran.field("The code as text").inputValue();
  for (const _twice of [1, 2]) {
    await ash.tap("Scan a code");
    await ash.field("Or paste it").fill(code);
    await ash.tap("Read the pasted code");
    await ash.expectMeter("Group pool", 1);
  }
  await bran.tap("Close");

  await ash.tap("Menu", "Share or copy", "Show a code");
  await bran.menu("Characters");
  await scan(ash, bran, () =>
    expect(bran.page.getByRole("heading", { level: 1, name: "Ash" })).toBeVisible({ timeout: 250 }),
  );
  expect((await bran.exported()).notes).toBe("secret");
});

test("an invite opened in iOS Safari says to copy it, and joins nothing", async ({ browser, server }) => {
  const page = await browser.newPage({ ...PHONE, userAgent: IPHONE });
  await page.goto(`${server.url}#/join/${"a".repeat(12)}-${"b".repeat(32)}`);
  await expect(page.getByText("Copy, then open the app")).toBeVisible();
  await expect(page.getByRole("button", { name: "Join", exact: true })).toHaveCount(0);
});
