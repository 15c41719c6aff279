import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { DESKTOP } from "./support/devices";
import { guess, openGame, scoredTiles, tilesOf, typedRow } from "./support/game";
import { openPractice } from "./support/practice";

const key = (page, name) => page.locator(`[data-key="${name}"]`);

const message = (page) => page.locator("main [role=alert]");

/** The system's IME, as the browser hears it. */
async function openIme(page) {
  const cdp = await page.context().newCDPSession(page);
  return {
    send: (method, parameters) => cdp.send(method, parameters),
    async compose(...steps) {
      for (const text of steps) {
        const end = text.length;
        await cdp.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
      }
    },
    commit: (text) => cdp.send("Input.insertText", { text }),
  };
}

async function press(page, ...names) {
  for (const name of names) await key(page, name).click();
}

test("the 50音 keys type voiced and small kana, and show what is known", async ({ page }) => {
  await openPractice(page, "ja", "しゅっぱつ");
  await press(page, ..."しゆ小くた゛あ", "backspace", "い");
  await expect(typedRow(page)).toHaveText("しゅくだい");
  // A physical Enter submits the row, and does not press the last key again.
  await page.keyboard.press("Enter");
  await expect(scoredTiles(page)).toHaveText([..."しゅくだい"]);
  await expect(typedRow(page)).toHaveText("");
  await expect(key(page, "し")).toHaveAttribute("data-look", "correct");
  await expect(key(page, "た")).toHaveAccessibleName("た; だ, not in the word");
});

test("a touch types once, two thumbs may overlap, and a finger that slides off types nothing", async ({
  page,
}) => {
  await openGame(page, "/play/ja");
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const on = async (name, id) => {
    const { x, y, width, height } = await key(page, name).boundingBox();
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  await key(page, "あ").tap();

  const [left, right] = [await on("い", 1), await on("り", 2)];
  await touch("touchStart", left);
  await touch("touchStart", left, right);
  await touch("touchEnd", left);
  await touch("touchEnd", right);

  await touch("touchStart", await on("つ", 3));
  await touch("touchMove", await on("ほ", 3));
  await touch("touchEnd");
  await expect(page.locator("[data-down]")).toHaveCount(0);
  await expect(typedRow(page)).toHaveText("あいり");
});

test("the flick keys type by direction", async ({ page }) => {
  await openGame(page, "/play/ja");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Flick" }).check();
  await page.keyboard.press("Escape");
  const flick = async (name, dx, dy) => {
    const box = await key(page, name).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy);
    await page.mouse.up();
  };
  await flick("あ", 0, 0);
  await flick("ら", -30, 0);
  await press(page, "か", "゛");
  await flick("た", 0, 30);
  await flick("あ", 0, -30);
  await expect(typedRow(page)).toHaveText("ありがとう");
});

test("a hint is explained on a tap, and each row is read out once", async ({ page }) => {
  await openPractice(page, "ja", "しゅんぶん");
  await guess(page, "しゅっぱつ");
  await expect(page.locator("main > [role=status]")).toHaveText(
    "Guess 1: し, correct; ゅ, correct; っ, not in the word; ぱ, not in the word, same row; つ, not in the word",
  );
  await scoredTiles(page).nth(3).click();
  await expect(page.getByRole("dialog")).toContainText(
    "Same row: the kana here is another of は ひ ふ へ ほ",
  );
  await page.reload();
  await expect(scoredTiles(page)).toHaveCount(5);
  await expect(page.locator("main > [role=status]")).toBeEmpty();
});

test("the row and the keys remember the hints, unless that is turned off", async ({ page }) => {
  await openPractice(page, "ja", "しゅんぶん");
  await guess(page, "しゅっぱつ");
  const known = () =>
    typedRow(page)
      .locator(".tile")
      .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.known ?? "").join());
  expect(await known()).toBe("し,ゅ,,h–,");
  await press(page, ..."あいう");
  expect(await known()).toBe(",,,h–,");
  await press(page, "backspace", "backspace", "backspace");
  // Now every kana is known, and the row still does not spell them.
  await guess(page, "しんぶんし", "しゅんかん");
  expect(await known()).toBe("し,ゅ,ん,h–,ん");
  await expect(key(page, "ま")).toHaveAttribute("data-look", "absent");
  await expect(key(page, "ふ")).not.toHaveAttribute("data-look");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("switch", { name: /Remember the hints/ }).uncheck();
  expect(await known()).toBe(",,,,");
  await expect(key(page, "ま")).not.toHaveAttribute("data-look");
  await page.getByRole("switch", { name: /Katakana/ }).check();
  await expect(scoredTiles(page)).toHaveText([..."シュッパツシンブンシシュンカン"]);
});

test("the three marks differ in shape or lightness, not in hue alone", async ({ page }) => {
  await openPractice(page, "en", "crane");
  await guess(page, "cynic");
  await guess(page, "carts");
  const look = (mark) =>
    page
      .locator(`[data-mark=${mark}]`)
      .first()
      .evaluate((tile) => {
        const { backgroundColor, borderRadius } = getComputedStyle(tile);
        const [r, g, b] = backgroundColor.match(/\d+/g);
        return `${0.3 * r + 0.59 * g + 0.11 * b > 128 ? "light" : "dark"} ${borderRadius === "50%" ? "circle" : "square"}`;
      });
  expect([await look("correct"), await look("present"), await look("absent")]).toEqual([
    "dark square",
    "light circle",
    "light square",
  ]);
});

test.describe("with a physical keyboard", () => {
  test.use(DESKTOP);

  test("romaji becomes kana as it is typed", async ({ page }) => {
    await openPractice(page, "ja", "ありがとう");
    await page.keyboard.type("syuk");
    await expect(typedRow(page)).toHaveText("しゅk");
    await page.keyboard.type("udai\ntoshokan\nKONNICHIHA\n");
    await expect(scoredTiles(page)).toHaveText([..."しゅくだいとしょかんこんにちは"]);
  });

  for (const mode of ["", "/practice"]) {
    test(`the list decides ambiguous romaji in /play/ja${mode}`, async ({ page }) => {
      // Neither word is an answer, so the game goes on.
      await openGame(page, `/play/ja${mode}`);
      await page.keyboard.type("annyuo");
      await page.keyboard.press("Backspace");
      await page.keyboard.type("i\n");
      await expect(scoredTiles(page)).toHaveText([..."アンニュイ"]);
      await expect(message(page)).toHaveText("あんゆい was taken as あんにゅい.");

      await page.keyboard.type("juurii\n");
      await message(page).getByRole("button", { name: "じゅーりー" }).click();
      await page.keyboard.press("Enter");
      await expect(scoredTiles(page)).toHaveText(tilesOf("あんにゅい", "じゅーりー"));
    });
  }

  test("the list decides ambiguous romaji on the solver's page", async ({ page }) => {
    await page.goto("/solver?list=ja");
    const field = page.getByRole("textbox");
    for (const typed of ["annyui", "juurii"]) {
      await field.fill(typed);
      await field.press("Enter");
    }
    await page.getByRole("button", { name: "じゅーりー" }).click();
    await expect(page.locator("main [data-mark]")).toHaveText([..."あんにゅいじゅーりー"]);
  });

  test("a word that is too long is refused, and its start is not played", async ({ page }) => {
    await openPractice(page, "ja", "ありがとう");
    const clear = async () => {
      for (let i = 0; i < 6; i++) await page.keyboard.press("Backspace");
    };
    for (const typed of ["toukyouto", "sandoicchi"]) {
      await page.keyboard.type(`${typed}\n`);
      await expect(message(page)).toContainText("exactly 5 letters");
      await clear();
    }
    await page.keyboard.type("densh\n");
    await expect(message(page)).toContainText("“sh” isn’t a kana yet");
    await clear();

    const ime = await openIme(page);
    for (const [reading, written, said] of [
      ["ひこうき", "飛行機", "飛行機 is too short"],
      ["とうきょう", "東京都", "東京都 is too long"],
      ["はーと", "❤️", "isn’t a letter"],
    ]) {
      await ime.compose(reading, written);
      await expect(typedRow(page)).toHaveText(reading);
      await ime.commit(written);
      await expect(message(page)).toContainText(said);
      await expect(typedRow(page)).not.toContainText("❤");
      await page.keyboard.press("Enter");
      await clear();
    }
    await page.keyboard.type("kinyobi\n");
    await expect(scoredTiles(page)).toHaveText([..."きんようび"]);
  });

  test("with nn always ん, the romaji that is shown still types its word", async ({ page }) => {
    await page.addInitScript(() =>
      localStorage.setItem("itsumoji.v1.preferences", '{"imeStyle":true}'),
    );
    await openGame(page, "/play/ja-4");
    await page.keyboard.type("zannen\n");
    await expect(message(page).getByRole("button")).toHaveText(["ざんねん", "ざんえん"]);
    await openPractice(page, "ja", "ありがとう");
    await page.keyboard.type("konnyaku\n");
    await expect(scoredTiles(page)).toHaveText(tilesOf("こんにゃく"));
  });

  test("the Enter that confirms an IME composition does not submit the row", async ({ page }) => {
    await openPractice(page, "ja", "ありがとう");
    const { compose, commit, send } = await openIme(page);
    await compose("しゅくだい");
    await expect(typedRow(page)).toHaveText("しゅくだい");
    await compose("宿題");
    await send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await commit("宿題");
    await expect(typedRow(page)).toHaveText("しゅくだい");
    await expect(scoredTiles(page)).toHaveCount(0);
    await page.keyboard.press("Enter");
    await expect(scoredTiles(page)).toHaveCount(5);
  });

  test("a word that an IME predicts is looked up, and the on-screen Enter commits first", async ({
    page,
  }) => {
    await openPractice(page, "ja", "しゅんぶん");
    const ime = await openIme(page);
    await ime.compose("しゅく", "宿題");
    await ime.commit("宿題");
    await expect(typedRow(page)).toHaveText("しゅくだい");
    await page.keyboard.press("Enter");

    await ime.compose("ありがとう");
    await press(page, "enter");
    await ime.compose("としょ", "図書館");
    await press(page, "enter");
    await expect(scoredTiles(page)).toHaveText([..."しゅくだいありがとうとしょかん"]);

    await ime.compose("ね", "猫");
    await ime.commit("猫");
    await expect(message(page)).toContainText("猫 is too short");
  });

  test("offline, an answer's kanji are still read, and Enter repeats why others are not", async ({
    page,
    context,
  }) => {
    await openPractice(page, "ja", "ありがとう");
    await context.setOffline(true);
    const ime = await openIme(page);
    await ime.compose("しゅく", "宿題");
    await ime.commit("宿題");
    await page.keyboard.press("Enter");
    await expect(scoredTiles(page)).toHaveText([..."しゅくだい"]);

    await ime.compose("ね", "猫");
    await ime.commit("猫");
    await expect(message(page)).toContainText("Confirm it in kana");
    await page.keyboard.press("Enter");
    await expect(message(page)).toContainText("Confirm it in kana");
  });

  test("a pasted word is folded, and one that is too long is refused whole", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openGame(page, "/play/ja");
    const paste = async (text) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("ControlOrMeta+V");
    };
    await paste(" ﾊﾝﾊﾞｰｸﾞ\n");
    await expect(typedRow(page)).toHaveText("はんばーぐ");
    await paste("ありがとうございます");
    await expect(page.locator("main [role=alert]")).toContainText("exactly 5 letters");
    await expect(typedRow(page)).toHaveText("はんばーぐ");
  });
});
