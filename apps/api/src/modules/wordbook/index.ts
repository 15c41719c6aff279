export { storedCards } from "./pages";
