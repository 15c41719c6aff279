const { Wordle, WordleSolver } = require("../dist/compat.cjs");

module.exports = Object.assign(WordleSolver, { default: WordleSolver, WordleSolver, Wordle });
