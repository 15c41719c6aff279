const { Wordle } = require("../dist/wordle.cjs");

module.exports = Object.assign(Wordle, { default: Wordle, Wordle });
