export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const suggestions = (page) =>
  page.locator('[data-advice][aria-busy="false"] [data-suggestion]');
export const numberIn = async (locator) => Number((await locator.innerText()).replace(/\D/g, ""));
