/** The text of game.css, which package/build.js puts in. */
declare const GAME_STYLE: string;
