export { blockWord } from "../lists";
