import * as core from "../core";
import * as argument from "./arguments";
import { mapTexts } from "./map-texts";
import { mapCells } from "./ranges";

/**
 * Makes text safe to put in a web address, by turning spaces and symbols into codes such as %20.
 * @customfunction ENCODE
 * @helpurl {{SITE}}/help.html#encode
 * @param text Any text, or a range of it.
 */
export function encode(text: unknown[][]): unknown[][] {
  // A value to put in a link may well be the number 0, so here that is not taken for an empty cell.
  return mapCells(text, (cell) => core.encode(argument.text(cell)));
}

/**
 * Turns codes such as %20 back into the characters they stand for.
 * @customfunction DECODE
 * @helpurl {{SITE}}/help.html#decode
 * @param text Any text, or a range of it.
 * @param plus_is_space TRUE to turn each + into a space as well.
 */
export function decode(text: unknown[][], plus_is_space?: boolean): unknown[][] {
  return mapTexts(text, argument.flag("plus_is_space", plus_is_space) ? core.decodeForm : core.decode);
}
