/** Presses twice before the page can draw, as on a slow tablet. */
export const pressTwice = (locator) =>
  locator.click({ trial: true }).then(() =>
    locator.evaluate((element) => {
      element.click();
      element.click();
    }),
  );
