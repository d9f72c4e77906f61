export const RULES_FOR_ALL = `- **One cell or a range.** Give a whole column, as in \`=URL.DOMAIN(A2:A5000)\`, and the results spill down. That is much faster than filling a formula down. Inside an Excel table, which cannot spill, use one formula a row.
- **Two ranges** combine as in Excel's own formulas: equal shapes pair up, and a column against a row gives a grid.
- **A cell that is not a web address** gives empty text and never stops the other rows. [URL.CHECK](#check) says why. A cell that holds an error gives that error, in its own row; \`#REF!\` and \`#NAME?\`, which an add-in may not return, become \`#VALUE!\`. An error in a list fails the whole formula.
- **A wrong argument** gives \`#VALUE!\`. Hover over the cell's error mark to see what is allowed.
- **A list** is a range, or text with commas between the entries. Keywords ignore case.
- **Nothing is fetched.** No formula opens a link or sends a cell anywhere.`;
