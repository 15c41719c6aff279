export { decodeText } from "./decode-text";
export { ENCODINGS, encodingNamed } from "./encodings";
